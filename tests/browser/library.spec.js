// The designer's own work is kept, whatever else they open.
import { readFileSync } from "node:fs";

import {
  button,
  copyLink,
  download,
  expect,
  expectAccessible,
  exportFromMenu,
  field,
  importFile,
  library,
  open,
  paste,
  root,
  test,
  type,
  visit,
} from "./support/notebook.js";

const BIAS = "storm.front.bias";
const rows = (page) => page.getByRole("dialog").getByRole("listitem");
const row = (page, name) => rows(page).filter({ has: page.getByText(name, { exact: true }) });
const links = async (page) => Object.values(await library(page)).join("\n");

/** Names and tunes, and gives the library as that leaves it. */
async function makeOwn(page, fragment = "") {
  await open(page, fragment);
  await type(page, "name", "Mine");
  await type(page, BIAS, "0.2");
  expect(await links(page)).toMatch(/^\d+ #v=1&seed=\d+&name=Mine&storm.front.bias=0.2&end$/);
  return library(page);
}

const OPENINGS = {
  "an import": (page) => importFile(page, { seed: 5, storm: { front: { bias: 0.35 } } }),
  "a pasted link": (page) => paste(page, "#v=1&seed=5&storm.front.bias=0.35&end"),
  "a preset": (page) => page.getByLabel("Preset").selectOption("Short and sharp"),
};
for (const [name, openOther] of Object.entries(OPENINGS)) {
  test(`Undo and Redo across ${name} leave own work as it was`, async ({ page }) => {
    const kept = await makeOwn(page);
    await openOther(page);
    await expect(field(page, BIAS)).toHaveValue("0.35");
    await button(page, "Undo").click();
    await expect(page).toHaveURL(/bias=0.2&/);
    await button(page, "Redo").click();
    await expect(page).toHaveURL(/bias=0.35&/);
    await page.reload();
    await expect(field(page, BIAS)).toHaveValue("0.35");
    expect(await library(page)).toEqual(kept);
  });
}

test("looking at files, presets and seeds displaces nothing and adds nothing", async ({ page }) => {
  await makeOwn(page);
  await button(page, "Next seed").click();
  const kept = await library(page);
  for (let seed = 1; seed <= 9; seed++) {
    await importFile(page, { seed });
    await expect(field(page, "seed")).toHaveValue(String(seed));
    await page.getByLabel("Preset").selectOption(seed % 2 ? "Gentle" : "Monsoon");
    await button(page, "Next seed").click();
  }
  expect(await library(page)).toEqual(kept);
});

for (const name of ["Regions", "Climate", "Lightning"]) {
  test(`a preset on ${name} leaves own work as it was`, async ({ page }) => {
    const kept = await makeOwn(page);
    await visit(page, name);
    const before = await copyLink(page);
    await page.getByLabel("Preset").selectOption({ index: 1 });
    expect(await copyLink(page)).not.toBe(before);
    await page.reload();
    expect(await library(page)).toEqual(kept);
  });
}

test("Back from a link returns to the own tuning that the plain address opened", async ({ page }) => {
  await makeOwn(page);
  await open(page);
  await page.goto("./#seed=3");
  await expect(field(page, "name")).toHaveValue("Original");
  await page.goBack();
  await expect(field(page, "name")).toHaveValue("Mine");
  await type(page, BIAS, "0.25");
  expect(await links(page)).toMatch(/^.*bias=0.25&end$/);
});

test("an immediate reload shows what was on show, and speaks of no link", async ({ page }) => {
  await makeOwn(page);
  await button(page, "Next seed").click({ clickCount: 2 });
  await page.reload();
  await expect(field(page, "seed")).toHaveValue("18976");
  await field(page, BIAS).fill("0.21");
  await page.reload();
  await expect(field(page, BIAS)).toHaveValue("0.21");
  await page.getByLabel("Preset").selectOption("Gentle");
  await page.reload();
  await expect(page.getByLabel("Preset")).toHaveValue("Gentle");
  await expect(page.locator(".message")).toHaveCount(0);
  expect(await links(page)).toMatch(/^.*bias=0.21&end$/);
});

test("two tabs on one tuning follow each other, in one row", async ({ page, context }) => {
  await makeOwn(page);
  const other = await context.newPage();
  await open(other);
  await type(page, BIAS, "0.3");
  await expect(field(other, BIAS)).toHaveValue("0.3");
  await type(other, "storm.front.spread", "0.4");
  await expect(field(page, "storm.front.spread")).toHaveValue("0.4");
  await button(page, "My tunings").click();
  await expect(rows(page)).toHaveText([/Bias 0.3.*Spread 0.4.*on show/]);
});

test("both seeds are there when a tuning is opened again, and so is a tuning that Undo has passed", async ({
  page,
}) => {
  await makeOwn(page);
  await type(page, "seed", "4242");
  await visit(page, "Timeline");
  await type(page, "worldSeed", "777");
  await visit(page, "Storm");
  await paste(page, "#v=1&seed=5&end");
  await expect(field(page, "seed")).toHaveValue("5");
  await type(page, "name", "Two");
  await button(page, "My tunings").click();
  await row(page, "Mine").locator(".entry").click();
  expect(await copyLink(page)).toMatch(/seed=4242&.*worldSeed=777/);
  await type(page, BIAS, "0.3");
  for (let step = 0; step < 3; step++) await button(page, "Undo").click();
  await page.reload();
  await button(page, "My tunings").click();
  await expect(rows(page).locator("b")).toHaveText(["Mine", "Two"]);
});

test("the browser is asked to keep the list, and Save all carries it to another", async ({
  page,
  browser,
  site,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => !(window.isAsked = true)));
  await open(page);
  expect(await page.evaluate(() => window.isAsked)).toBeUndefined();
  await makeOwn(page);
  expect(await page.evaluate(() => window.isAsked)).toBe(true);
  await button(page, "Star this storm").click();
  await page.getByLabel("Preset").selectOption("Gentle");
  await type(page, BIAS, "0.07");
  await button(page, "My tunings").click();
  await expect(page.getByRole("dialog")).toContainText(
    "2 tunings have no copy outside this browser. It may clear",
  );
  const { name, bytes } = await download(page, () => button(page, "Save all").click());
  await expect(page.getByRole("dialog")).toContainText("All are saved in files");

  const fresh = await (await browser.newContext({ baseURL: site })).newPage();
  await open(fresh);
  await fresh
    .locator("header input[type=file]")
    .setInputFiles({ name, mimeType: "application/json", buffer: bytes });
  await expect(rows(fresh)).toHaveText([/^Mine \(copy\).*1 star/, /^Mine[^ ].*1 star/]);
  expect(await library(fresh)).toEqual(await library(page));
  await fresh.context().close();
});

test("what version 0.1 stored opens whole, on its seeds", async ({ page }) => {
  const sample = (name) => readFileSync(`${root}tests/lasting/${name}`, "utf8");
  await open(page);
  await page.evaluate(
    (stored) => Object.assign(localStorage, stored),
    JSON.parse(sample("storage/0.1.json")).local,
  );
  await page.goto("about:blank");
  await open(page);
  expect((await exportFromMenu(page, "Save notebook")).bytes.toString()).toBe(
    sample("notebooks/1-with-format-2.json"),
  );
  await button(page, "My tunings").click();
  await expect(rows(page)).toHaveText([/^Survival coast.*2 snapshots · 1 star/, /^Calmer fronts/]);
});

test("a tuning is opened, renamed, duplicated, deleted and put back", async ({ page }) => {
  await makeOwn(page);
  await page.getByLabel("Preset").selectOption("Gentle");
  await button(page, "My tunings").click();
  await button(page, "Keep it").click();
  await expect(rows(page)).toHaveCount(2);
  await expectAccessible(page);

  await button(rows(page).last(), "Rename").click();
  await page.getByLabel("New name").fill("<b>First</b>");
  await page.keyboard.press("Enter");
  await button(row(page, "<b>First</b>"), "Duplicate").click();
  const kept = await library(page);
  await button(rows(page).first(), "Delete").dblclick();
  await expect(rows(page)).toHaveText([/^Mine/, /^<b>First<\/b>Front/]);
  await button(page, "Undo delete").click();
  expect(await library(page)).toEqual(kept);

  await row(page, "<b>First</b> copy").locator(".entry").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(field(page, "name")).toHaveValue("<b>First</b> copy");
  expect(await library(page)).toEqual(kept);
});

test("the eight links of the first release's store are all there", async ({ page }) => {
  const names = [..."ABCDEFGH"];
  await open(page);
  const recent = names.map((name) => `#v=1&seed=1&name=${name}&end`).join("\n");
  await page.evaluate((recent) => localStorage.setItem("stormbook.recent", recent), recent);
  await page.goto("about:blank");
  await open(page);
  await expect(field(page, "name")).toHaveValue("A");
  await button(page, "My tunings").click();
  await expect(rows(page).locator("b")).toHaveText(names);
});

test("full storage is said with a way to save, and the work is stored once there is room", async ({
  page,
}) => {
  await open(page);
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; size /= 2) {
      try {
        for (;;) localStorage.setItem(`filler${count++}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await type(page, BIAS, "0.2");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await visit(page, "Review");
  await button(page, "Keep snapshot").click();
  const questions = [];
  page.on("dialog", (dialog) => (questions.push(dialog.type()), dialog.accept()));
  await page.reload();
  expect(questions).toEqual(["beforeunload"]);
  const { bytes } = await download(page, () => button(page, "Save the file").click());
  expect(JSON.parse(bytes)).toMatchObject({
    tuning: { storm: { front: { bias: 0.2 } } },
    snapshots: [{ name: "Snapshot 1" }],
  });
  await visit(page, "Storm");
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await button(page, "Next seed").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await links(page)).toContain("bias=0.2&");
});

test("blocked storage is said, and the address still holds the tuning", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await open(page);
  await type(page, BIAS, "0.2");
  await expect(page.getByRole("alert")).toContainText("storage is blocked");
  await expect(page).toHaveURL(/bias=0.2&/);
  await page.reload();
  await expect(field(page, BIAS)).toHaveValue("0.2");
});

test("the last edit survives a reload from a slow host", async ({ page, site }) => {
  await open(page, "#seed=3");
  // The host must be slower than the pause between two writes of the address.
  await page.route(site, (route) => setTimeout(() => route.continue(), 800));
  await field(page, "storm.front.bias").fill("0.2");
  await field(page, "storm.front.bias").fill("0.3");
  await page.reload();
  await expect(field(page, "storm.front.bias")).toHaveValue("0.3");
});
