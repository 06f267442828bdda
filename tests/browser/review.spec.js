// A review from its first snapshot to its report, and a newcomer's first five minutes.
import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import {
  button,
  copyLink,
  download,
  drag,
  drop,
  expect,
  expectAccessible,
  exportFromMenu,
  exportJson,
  field,
  importFile,
  library,
  metric,
  open,
  slider,
  stormbook,
  test,
  type,
  visit,
} from "./support/notebook.js";
import { PHONE } from "./support/touch.js";

const HOSTILE = '<img src=x> "=SUM(1)" 🌀';
const saved = (page, name) =>
  download(page, () => page.locator("main").getByRole("button", { name }).click());
const columns = (page) => page.locator(".side-by-side thead th");
const stored = async (page) => Object.values(await library(page)).join();

async function keep(page, name, reason) {
  await field(page, "snapshot.name").fill(name);
  await field(page, "snapshot.reason").fill(reason);
  await button(page, "Keep snapshot").dblclick();
}

async function pinNote(page, share, text) {
  await button(page, "Add note").click();
  const { x, y, width } = await page.locator('[data-channel="rain"] canvas').boundingBox();
  await page.mouse.click(x + share * width, y + 10);
  await field(page, "note").fill(text);
  await page.keyboard.press("Enter");
}

test("three candidates go from first snapshot to report, and open whole in a fresh profile", async ({
  page,
  browser,
  site,
}) => {
  test.slow();
  await open(page, "#targets=lethal:share::0.1");
  await pinNote(page, 0.6, HOSTILE);
  await expect(button(page, "Star this storm")).toHaveAttribute("aria-pressed", "true");
  await visit(page, "Review");
  await keep(page, "Today", "Too deadly");
  await type(page, "storm.front.maxTicks", "10");
  await expect(columns(page)).toHaveText(["Today", "Now"]);
  await keep(page, "Short front", "Less time to build");
  await page.getByLabel("Preset").selectOption("Gentle");
  await keep(page, HOSTILE, HOSTILE);
  await expect(columns(page)).toHaveText(["Today", "Short front", HOSTILE]);
  await expect(page.locator(".side-by-side")).toHaveAttribute("aria-busy", "false");
  const row = (name) => page.locator(".side-by-side tr").filter({ hasText: name }).first().locator("td");
  await expect(row("Front · Longest")).toHaveText(["24 ticks", "10 ticks", "18 ticks"]);
  await expect(row("Lethal outside")).toHaveText([/missed/, /missed/, /met/]);
  await expect(row("Seed 18974 ★").first()).toContainText("40.8 min, lethal");
  await expectAccessible(page);

  await button(page, "Baseline: Today").click();
  await button(page, "Go back to Short front").click();
  await expect(field(page, "storm.front.bias")).toHaveValue("0.1");
  const [notebook, report] = [await saved(page, "Save notebook"), await saved(page, "Save report")];
  expect(await exportJson(page)).not.toContain("Too deadly");
  expect(await copyLink(page)).not.toContain("deadly");

  const folder = await mkdtemp(join(tmpdir(), "stormbook-"));
  const file = join(folder, notebook.name);
  await writeFile(file, notebook.bytes);
  stormbook("export", "report", file, "--out", folder, "--base", site);
  const withoutLink = (html) => html.toString().replace(/href="[^"]*"/, "");
  expect(withoutLink(await readFile(join(folder, "report.html")))).toBe(withoutLink(report.bytes));
  expect(report.bytes.toString()).toContain("<td>Short front (after)</td>");

  const fresh = await (await browser.newContext({ baseURL: site })).newPage();
  await open(fresh, "#page=review");
  await importFile(fresh, file);
  await expect(columns(fresh)).toHaveText(["Today", "Short front", HOSTILE]);
  await fresh.reload();
  await expect(fresh.locator(".starred li")).toContainText(HOSTILE);
  expect((await saved(fresh, "Save notebook")).bytes.toString()).toBe(notebook.bytes.toString());
  await fresh.context().close();
});

test("snapshots outlast an import, a refused notebook, Undo and a reload", async ({ page }) => {
  await open(page, "#page=review");
  await keep(page, "First", "");
  await importFile(page, { storm: { front: { bias: 0.2 } } });
  await expect(columns(page)).toHaveText(["First", "Now"]);
  await importFile(page, { format: "stormbook-notebook", tuning: {}, snapshots: [{ link: "#v=1&seed=" }] });
  await expect(page.getByRole("alert")).toContainText("snapshots.0.link");
  await page.reload();
  await expect(columns(page)).toHaveText(["First", "Now"]);

  await button(page, "Go back to First").click();
  await expect(field(page, "snapshots.1.reason")).toHaveValue("Kept on going back to First");
  await button(page, "Delete First").dblclick();
  await expect(page.locator(".snapshot")).toHaveCount(1);
  await button(page, "Undo").click();
  await type(page, "snapshots.0.name", "Renamed");
  expect(await stored(page)).toContain("name=Renamed");
  await page.goto("./");
  await visit(page, "Review");
  await expect(columns(page)).toHaveText(["Renamed", "Snapshot 2"]);
});

test("a teammate's file joins the review, which stays one row with our brief", async ({ page }) => {
  await open(page, "#page=review&name=Ours&notes=Why&targets=lethal:share::0.1&locked=storm.death");
  await keep(page, "Today", "");
  const ours = await exportJson(page);
  await drop(page, { name: "Theirs", notes: "Softer", storm: { front: { bias: 0.02 } } });
  await expect(button(page, "Open it on its own")).toBeVisible();
  await keep(page, "", "");
  await expect(field(page, "snapshots.1.reason")).toHaveValue("Softer");
  await page.getByLabel("Preset").selectOption("Monsoon");
  await keep(page, "Wet", "");
  await button(page, "Go back to Today").click();
  await expect(columns(page)).toHaveText(["Today", "Theirs", "Wet"]);
  expect(await exportJson(page)).toBe(ours);
  await button(page, "My tunings").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/^Ours.*3 snapshots/]);
});

test("a full review says what gives way, and what to do", async ({ page }) => {
  const snapshots = Array.from({ length: 31 }, (_, index) => ({
    name: `S${index}`,
    compared: index < 4,
    link: "#seed=1",
  }));
  await open(page, "#page=review");
  await importFile(page, { format: "stormbook-notebook", tuning: {}, snapshots });
  await expect(page.locator(".snapshot")).toHaveCount(31);
  await keep(page, "Last", "");
  await expect(page.getByText("takes the place of S0")).toBeVisible();
  await type(page, "storm.front.bias", "0.3");
  await button(page, "Go back to S1").click();
  await expect(page.getByRole("alert")).toContainText("Delete a snapshot first");
  await button(page, "Go back anyway").click();
  await expect(field(page, "storm.front.bias")).toHaveValue("0.1");
});

test("text that is being typed outlives Back, a reload and a click beside the dialog", async ({ page }) => {
  await open(page);
  await visit(page, "Review");
  await keep(page, "First", "");
  await field(page, "snapshot.reason").fill("Half a thought");
  await field(page, "snapshots.0.reason").pressSequentially("Before Back");
  await page.goBack();
  await page.goForward();
  await field(page, "snapshots.0.name").fill("");
  await field(page, "snapshots.0.name").pressSequentially("Before a reload");
  await page.reload();
  await expect(field(page, "snapshots.0.name")).toHaveValue("Before a reload");
  await expect(field(page, "snapshots.0.reason")).toHaveValue("Before Back");
  await expect(field(page, "snapshot.reason")).toHaveValue("Half a thought");

  await visit(page, "Storm");
  const note = page.getByRole("button", { name: /^Note at/ });
  await pinNote(page, 0.5, "Dark");
  for (const [leave, text] of [
    [() => page.mouse.click(5, 5), "Dark!"],
    [() => page.keyboard.press("Escape"), "Dark!"],
    [() => page.reload(), "Dark!!"],
  ]) {
    await note.click();
    await field(page, "note").press("End");
    await field(page, "note").press("!");
    await leave();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(note).toHaveText(text);
  }
});

test("a note is changed and removed, and belongs to its own storm", async ({ page }) => {
  await open(page);
  await button(page, "Add note").click();
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("Enter");
  await field(page, "note").fill("Dark");
  await page.keyboard.press("Enter");
  const note = page.getByRole("button", { name: /^Note at/ });
  await expect(note).toHaveAccessibleName("Note at 5.4 min: Dark");
  await button(page, "Next seed").click();
  await expect(note).toHaveCount(0);
  await button(page, "Previous seed").click();
  await note.click();
  await button(page, "Remove note").click();
  await expect(note).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(note).toHaveText("Dark");
});

test("the sheet of twenty follows a drag, stars a storm and opens one", async ({ page }) => {
  await open(page);
  await button(page, "20 storms").click();
  const pictures = () =>
    page.locator(".sheet canvas").evaluateAll((all) => all.map((one) => one.toDataURL()));
  await expect(page.locator(".sheet canvas").last()).toBeInViewport({ ratio: 1 });
  const before = await pictures();
  await drag(page, "storm.infancy.bias", 0.62, 0.8, { release: false });
  expect((await pictures()).filter((picture, index) => picture !== before[index])).toHaveLength(20);
  await page.mouse.up();
  await button(page, "Later twenty").click();
  await button(page, "Star seed 23").click();
  await page.getByRole("button", { name: /^Open seed 23/ }).click();
  await expect(field(page, "seed")).toHaveValue("23");
  await expect(button(page, "Star this storm")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator('[data-channel="surge"]')).toBeInViewport();
  await visit(page, "Population");
  await expect(page.locator(".sheet canvas").first()).toBeInViewport({ ratio: 1 });
});

test("the plots are the same drawing from the page and the command line", async ({ page }) => {
  await open(page);
  await button(page, "Pin baseline").click();
  await page.getByLabel("Preset").selectOption("Blizzard");
  const folder = await mkdtemp(join(tmpdir(), "stormbook-"));
  stormbook("export", "plots", await copyLink(page), "--out", folder);
  const { bytes } = await exportFromMenu(page, "Plots as a drawing");
  expect(bytes.toString()).toBe(await readFile(join(folder, "plots.svg"), "utf8"));
});

const helpOf = (page, path) =>
  slider(page, path).evaluate((input) => {
    const { display, content } = getComputedStyle(input.closest(".control"), "::after");
    return display === "none" ? "" : content;
  });

test("a control says what it does beside itself, and lights what it bears on", async ({ page }) => {
  await open(page);
  const lit = () =>
    page.locator(".plot-row.lit").evaluateAll((rows) => rows.map((row) => row.dataset.channel));
  await slider(page, "storm.front.spread").hover();
  expect(await helpOf(page, "storm.front.spread")).toContain("How far luck moves each step");
  await expect(page.locator(".lit-stage")).toBeVisible();
  await slider(page, "channels.wind.gustGain").hover();
  await expect.poll(lit).toEqual(["wind", "player"]);
  await page.locator("h1").hover();
  await expect.poll(lit).toEqual([]);
});

test("fields take sums and units, and a length may be a time", async ({ page }) => {
  await open(page);
  for (const [path, typed, meant] of [
    ["storm.front.bias", "1/8", "0.125"],
    ["storm.front.maxTicks", "6 min", "10"],
    ["storm.front.maxTicks", "2*9 ticks", "18"],
    ["storm.tickSeconds", "90/3 s", "30"],
  ]) {
    await type(page, path, typed);
    await expect(field(page, path)).toHaveValue(meant);
  }
});

test("Small, Medium and Large are typical of a tuning of one's own", async ({ page }) => {
  await open(page);
  await page.getByLabel("Preset").selectOption("Hurricane");
  const peaks = [];
  for (const name of ["Small", "Medium", "Large"]) {
    await button(page, name).click();
    await expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
    peaks.push(Number(await metric(page, "peakIntensity").getAttribute("data-value")));
  }
  expect(peaks).toEqual(peaks.toSorted());
  await expect(field(page, "seed")).not.toHaveValue("18974");
});

test("a ready game opens from the first screen, and says what to try", async ({ page }) => {
  await open(page);
  await type(page, "storm.front.bias", "0.2");
  await button(page, "Ready games").click();
  await page.getByRole("button", { name: /^Survival coast/ }).click();
  await expect(page.getByRole("tab")).toHaveText(["Drizzle", "Thunderstorm", "Hurricane"]);
  await expect(page.getByRole("status").first()).toContainText("Drag the ring");
  expect(await stored(page)).toContain("bias=0.2");
});

test.describe("at 1366×768", () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  test("every plot and the time axis are in view", async ({ page }) => {
    await open(page);
    for (const canvas of await page.locator(".stack canvas").all())
      await expect(canvas).toBeInViewport({ ratio: 1 });
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a touch shows what a control does", async ({ page }) => {
    await open(page);
    await slider(page, "storm.tickSeconds").tap();
    expect(await helpOf(page, "storm.tickSeconds")).toContain("The time from one step");
  });
});
