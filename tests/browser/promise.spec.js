// Promises: targets on the share of storms, or of sessions, that meet several conditions.
import { readFileSync } from "node:fs";

import {
  button,
  drag,
  expect,
  expectAccessible,
  exportJson,
  field,
  importFile,
  metric,
  open,
  root,
  stormbook,
  test,
  type,
  visit,
} from "./support/notebook.js";

const SLOW = { timeout: 120_000 };
const phrase = (page) => page.getByLabel("What a storm must be like");
const verdict = (page) => page.locator(".target .verdict");
const conditions = async (page) => JSON.parse(await exportJson(page)).targets[0].where;

function gameLink(name) {
  const fragment = stormbook("link", `${root}tests/data/own/${name}.json`).trim().split("#")[1];
  return `#${fragment.replace("&end", "&page=population&end")}`;
}

async function describe(page, text) {
  await phrase(page).fill(text);
  await phrase(page).press("Enter");
}

test("a promise is typed or built from rows, and Undo takes back each step", async ({ page }) => {
  await open(page, "#page=population");
  await button(page, "Add promise").click();
  await expect(button(page, "Remove condition")).toHaveCount(0);
  await describe(page, "peaks between 12 and 16 minutes, over a minute of notice");
  await expect(phrase(page)).toHaveValue("time of peak from 12 to 16 min, warning time at least 1 min");

  await type(page, "targets.0.where.0.to", "20");
  await button(page, "Add condition").first().click();
  await field(page, "targets.0.where.2.metric").selectOption("lethal");
  await field(page, "targets.0.where.2.wanted").selectOption("no");
  expect(await conditions(page)).toEqual([
    { metric: "peakMinute", min: 12, max: 20 },
    { metric: "noticeMinutes", min: 1 },
    { metric: "lethal", max: 0 },
  ]);
  await expect(verdict(page)).toHaveText("missed");
  await expectAccessible(page);

  for (let step = 0; step < 4; step++) await button(page, "Undo").click();
  await expect(phrase(page)).toHaveValue("time of peak from 12 to 16 min, warning time at least 1 min");
  await page.reload();
  await expect(field(page, "targets.0.where.0.to")).toHaveValue("16");
});

test("words that a promise can't hold leave it as it was, with no verdict and no solving", async ({
  page,
}) => {
  await open(page, gameLink("match"));
  await expect(verdict(page)).toHaveText("missed");
  for (const [text, message] of [
    ["purple", "isn't understood"],
    ["rains at some point", '"rains" is about whole sessions'],
    ["ends in rage", "A promise can't hold"],
  ]) {
    await describe(page, text);
    await expect(page.locator(".promise").getByRole("alert")).toContainText(message);
    await expect(verdict(page)).toHaveCount(0);
    await expect(button(page, "Solve")).toBeDisabled();
  }
  expect(await conditions(page)).toHaveLength(3);
  await field(page, "targets.0.metric").selectOption("lethal");
  await expect(page.locator(".promise")).toHaveCount(0);
  await expect(button(page, "Solve")).toBeEnabled();
});

test("a missed promise shows storms of its own kind that break it", async ({ page }) => {
  const promise =
    "targets=matches:share:0.9::flurry&targets.0.where.0.metric=peak.snowDepth&targets.0.where.0.min=2";
  await open(page, gameLink("snow").replace("&end", `&${promise}&end`));
  await expect(page.locator(".breach p")).toContainText("of storms fail “peak snow depth at least 2 cm”");
  await expect(page.locator(".breach .thumbnail")).toHaveCount(4);
  await page.locator(".breach .thumbnail").last().click();
  expect(Number(await metric(page, "peak.snowDepth").getAttribute("data-value"))).toBeLessThan(2);
  expect(JSON.parse(await exportJson(page)).kind).toBe("flurry");
});

test("the solver keeps a match's promise", async ({ page }) => {
  test.setTimeout(240_000);
  await open(page, gameLink("match"));
  await expect(page.locator(".breach p")).toContainText(
    "83.2% of storms fail “warning time at least 1 min”",
    SLOW,
  );
  await button(page, "Solve").click();
  await button(page, "Accept").click(SLOW);
  await expect(verdict(page)).toHaveText("met", SLOW);
  await expect(page.locator(".breach")).toHaveCount(0);
});

const sheet = (page) => page.getByRole("region", { name: "Twenty sessions" });

/** The names of the sessions on some sheets of twenty, from the first. */
async function sessionsOnSheets(page, sheets) {
  const names = [];
  for (let turn = 0; turn < sheets; turn++) {
    await expect(sheet(page)).toContainText(`Worlds ${20 * turn} to`);
    await expect(sheet(page)).toHaveAttribute("aria-busy", "false");
    names.push(
      ...(await sheet(page)
        .locator("[data-world]")
        .evaluateAll((all) => all.map((one) => one.title))),
    );
    await button(page, "Later twenty").click();
  }
  return names;
}

test("a race's promises are typed and solved, and the Timeline's own sessions keep them", async ({
  page,
}) => {
  test.setTimeout(240_000);
  const { targets, ...race } = JSON.parse(readFileSync(`${root}examples/games/race.json`, "utf8"));
  await open(page, "#page=timeline");
  await importFile(page, race);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Thirty-minute race");
  await button(page, "Add promise").click();
  await type(page, "targets.0.where", "it rains in three races out of ten, never in the first five minutes");
  await button(page, "Add promise").click();
  await type(page, "targets.2.where", "wet track at the end in at most 12% of races");
  await expect(field(page, "targets.1.where")).toHaveValue(
    "In at most 0.2% of sessions, it rains in the first 5 min",
  );
  expect(JSON.parse(await exportJson(page)).targets).toEqual(targets);
  await expect(verdict(page)).toHaveText(["missed", "missed", "missed"]);
  await expect(page.locator(".breach .thumbnail")).toHaveCount(12);
  await expectAccessible(page);

  await button(page, "Solve").click();
  await expect(page.locator(".proposal .example.sessions")).toHaveCount(4, SLOW);
  await button(page, "Accept").click();
  await button(page, "20 sessions").click();
  const sessions = await sessionsOnSheets(page, 15);
  const [wet, early, late] = [1, 2, 3].map((number) =>
    sessions.filter((name) => name.includes(`promise ${number}`)),
  );
  // Of 300, with room for three standard errors.
  expect(Math.abs(wet.length - 90)).toBeLessThan(30);
  expect(early.length).toBeLessThan(4);
  expect(late.length).toBeLessThan(54);
});

test("a promise brings its state, is about the place on show, and its worlds open there", async ({
  page,
}) => {
  await open(page, gameLink("survival").replace("page=population", "page=timeline"));
  await field(page, "place").selectOption("highlands");
  await button(page, "Add promise").click();
  await type(page, "targets.0.where", "lethal");
  await expect(page.locator(".promise").getByRole("alert")).toContainText("is a figure of one storm");
  await type(page, "targets.0.where", "dry for the first hour");
  await expect(page.getByRole("status").first()).toContainText("Added the state Raining");
  await expect(field(page, "targets.0.where")).toHaveValue(
    /^In at most 5% of sessions in Highlands, it rains/,
  );
  await button(page, "Undo").click();
  expect(JSON.parse(await exportJson(page)).states).toBeUndefined();
  await button(page, "Redo").click();
  await type(page, "targets.0.where.0.figure", "2 h");
  await expect(field(page, "targets.0.where")).toHaveValue(/rains in the first 2 h$/);

  await button(page, "20 sessions").click();
  await expect(sheet(page).locator(".breaks").first()).toBeVisible();
  const picture = () =>
    sheet(page)
      .locator("canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await drag(page, "timeline.maxGapMinutes", 0.5, 0.9, { release: false });
  await expect.poll(picture).not.toBe(before);
  await page.mouse.up();

  await field(page, "place").selectOption("coast");
  await visit(page, "Population");
  await expect(page.locator(".breach")).not.toHaveClass(/stale/);
  const world = page.locator(".breach .thumbnail").last();
  const seed = await world.getAttribute("data-world");
  await world.click();
  await expect(field(page, "worldSeed")).toHaveValue(seed);
  await expect(field(page, "place")).toHaveValue("highlands");
  await expect(page.locator(".timeline")).toBeVisible();
});

test("the sheet of sessions is in the link, and another game opens on its plots", async ({ page }) => {
  await open(page, "#page=timeline");
  await button(page, "20 sessions").click();
  await expect(page).toHaveURL(/view\.sessions=true/);
  await page.reload();
  await expect(sheet(page)).toBeVisible();
  await visit(page, "Storm");
  await button(page, "Ready games").click();
  await page.getByRole("button", { name: /^Thirty-minute race/ }).click();
  await expect(page.locator(".timeline")).toBeVisible();
  await expect(sheet(page)).toHaveCount(0);
});

test("an average is typed as a promise is, and becomes a target", async ({ page }) => {
  await open(page, "#page=timeline");
  await button(page, "Add promise").click();
  await type(page, "targets.0.where", "it rains 20% of the time");
  await expect(page.locator(".target-sentence")).toHaveText(/rains for 19 to 21% of the time on average$/);
  await expect(field(page, "targets.0.metric")).toHaveValue("share.raining");
  await expect(verdict(page)).toHaveCount(1);
  await expect(button(page, "Solve")).toBeEnabled();
  await button(page, "Undo").click();
  await expect(field(page, "targets.0.where")).toHaveValue(/there is at least one storm$/);
});
