// How the whole day's weather is drawn on the Timeline.
import { readFileSync } from "node:fs";

import {
  button,
  copyLink,
  drag,
  expect,
  expectAccessible,
  exportFromMenu,
  field,
  importFile,
  open,
  pixels,
  root,
  stormbook,
  test,
  type,
} from "./support/notebook.js";

const FILE = `${root}tests/data/day/open-world.json`;
const native = (...words) => JSON.parse(stormbook("timeline", ...words, "--format", "json"));
const row = (page, channel) => page.locator(`main [data-channel="${channel}"]`);
const readout = (page, channel) => row(page, channel).locator(".readout b");
const rows = (page) =>
  page.locator(".plot-row:not(.strip)").evaluateAll((all) => all.map(({ dataset }) => dataset.channel));

async function openDay(page, file = FILE) {
  await open(page, "#page=timeline");
  await importFile(page, file);
  await row(page, "day-and-night").waitFor();
}

/** Where a share of the way along a row is on the screen. */
async function along(page, channel, share) {
  const { x, width } = await page.locator(".track").boundingBox();
  const { y, height } = await row(page, channel).boundingBox();
  return [x + width * share, y + height / 2];
}

/** The colours of the backdrop at some shares of the way along the plots. */
const backdrop = (page, shares) =>
  page.locator(".nights canvas").evaluate((canvas, shares) => {
    const at = (share) =>
      canvas.getContext("2d").getImageData(34 + (canvas.width - 42) * share, 9, 1, 1).data;
    return shares.map((share) => [...at(share)]);
  }, shares);

for (const colorScheme of ["light", "dark"]) {
  test(`in ${colorScheme}, night is darker than day until the days crowd in`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await openDay(page);
    // Of 480 minutes, the first noon is at 8 and the first midnight at 32.
    const shades = async () => (await backdrop(page, [8 / 480, 32 / 480])).map(([red]) => red);
    await expect
      .poll(async () => (await shades()).reduce((noon, midnight) => noon - midnight))
      .toBeGreaterThan(10);
    await expectAccessible(page);
    await button(page, "100 h").click();
    await expect.poll(shades).toEqual([0, 0]);
  });
}

test("the cursor reads the time of day, the drivers and the place behind", async ({ page }) => {
  await openDay(page);
  await field(page, "behind").selectOption("Pass");
  await page.locator(".stack").focus();
  await page.keyboard.press("Home");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(row(page, "time")).toHaveText("0:12:00Day 1, 14:00");
  const [valley, pass] = ["valley", "pass"].map(
    (place) => native(FILE, "--place", place, "--every", "720").weather[1],
  );
  const number = async (locator) => Number((await locator.innerText()).split(" ").at(-1));
  expect(await number(readout(page, "temperature"))).toBeCloseTo(valley.temperature, 1);
  expect(await number(readout(page, "windFrom"))).toBeCloseTo(valley.windFrom, 0);
  expect(await number(row(page, "temperature").locator(".value-behind"))).toBeCloseTo(pass.temperature, 1);
  await expect(page.locator('[data-driver="altitude"]')).toHaveText("Altitude200 m");
  await expect(page.locator('[data-driver="breeze"] b')).toHaveText(/^-?0\.\d+$/);
  await expect(row(page, "time")).toBeInViewport();
  await expect(row(page, "wind-arrows")).toBeVisible();
});

test("a channel has a row while it moves, and keeps it through a zoom and a drag", async ({ page }) => {
  // No storm comes in half an hour.
  await open(page, "#page=timeline&timeline.hours=0.5");
  await expect.poll(() => rows(page)).toEqual(["intensity", "surge"]);
  await expect(page.locator('.nights, [data-channel="day-and-night"], [name="behind"]')).toHaveCount(0);
  await drag(page, "timeline.tideMetres", 0.25, -0.1, { release: false });
  await expect(readout(page, "surge")).toHaveText("0");
  await page.mouse.up();
  await expect.poll(() => rows(page)).toEqual(["intensity"]);

  await button(page, "10 h").click();
  const all = ["intensity", "sky", "cumulus", "rain", "lightning", "wind", "fog", "surge", "rip"];
  await expect.poll(() => rows(page)).toEqual(all);
  await page.locator(".stack").focus();
  for (const key of ["Home", "+", "+", "+", "+"]) await page.keyboard.press(key);
  await expect(row(page, "storms")).toHaveText("0 storms");
  expect(await rows(page)).toEqual(all);
});

test("what is behind is a place or the baseline, and travels in the link", async ({ page }) => {
  await openDay(page);
  const temperature = () => pixels(page, "temperature");
  const behind = field(page, "behind");
  await behind.selectOption("Pass");
  await button(page, "Pin baseline").click();
  await expect(behind).toHaveValue("Baseline");
  await type(page, "timeline.maxGapMinutes", "60");
  const overBaseline = await temperature();
  await behind.selectOption("Nothing");
  await expect.poll(temperature).not.toBe(overBaseline);

  await behind.selectOption("Pass");
  await field(page, "place").selectOption("pass");
  await expect(behind).toHaveValue("valley");
  expect(await copyLink(page)).toContain("view.behind=valley");
  await page.reload();
  await expect(behind).toHaveValue("valley");
  const { name, bytes } = await exportFromMenu(page, "This timeline");
  expect(name).toBe("stormbook-open-world-pass-world-1-timeline.svg");
  expect(bytes.toString()).toContain("Dashed: Valley");
});

test("a storm that began before play is named, listed and opened", async ({ page }) => {
  const link = "#v=3&page=timeline&schedule.leadMinutes=100&timeline.hours=1&end";
  const [first] = native(link).storms;
  expect(first.startMinute).toBeLessThan(0);
  await open(page, link);
  await page.getByText("The storms in view").click();
  await expect(page.locator(".storm-list td").first()).toHaveText(/^[\d.]+ min before play$/);
  await row(page, "storms").scrollIntoViewIfNeeded();
  await page.mouse.move(...(await along(page, "storms", 0.01)));
  await expect(page.locator(".storm-caption")).toContainText("before play");
  await page.mouse.click(...(await along(page, "storms", 0.01)));
  await expect(field(page, "seed")).toHaveValue(String(first.seed));
});

test("the Island opens at the marked moment, even one within a storm", async ({ page }) => {
  await openDay(page);
  await field(page, "place").selectOption("pass");
  const { startMinute, endMinute } = native(FILE, "--place", "pass").storms[2];
  await page.mouse.click(...(await along(page, "time", (startMinute + endMinute) / 2 / 480)));
  await page.mouse.move(...(await along(page, "intensity", 0.99)));
  await button(page, "Over the land").click();
  await page.locator("main[data-page=island]").waitFor();
  const view = new URLSearchParams(await copyLink(page));
  expect(view.get("view.place")).toBe("pass");
  expect(view.get("view.time") / 60).toBeGreaterThan(startMinute);
  expect(view.get("view.time") / 60).toBeLessThan(endMinute);
});

test("a session with too many ticks for the page is played by a worker", async ({ page }) => {
  const tuning = JSON.parse(readFileSync(FILE, "utf8"));
  Object.assign(tuning.storm, { tickSeconds: 1 });
  Object.assign(tuning.schedule, { leadMinutes: 1000 });
  // While its workers can't load, only what the page works out itself can show.
  let letWorkersLoad;
  const allowed = new Promise((resolve) => (letWorkersLoad = resolve));
  await page.context().route(/worker/, (route) => allowed.then(() => route.continue()));
  await openDay(page, tuning);
  await expect(page.locator(".timeline")).toHaveAttribute("aria-busy", "true");
  await type(page, "timeline.hours", "2");
  await expect(row(page, "temperature")).toHaveCount(0);
  letWorkersLoad();

  await expect(page.locator(".timeline")).toHaveAttribute("aria-busy", "false", { timeout: 30_000 });
  const { storms, weather } = native(await copyLink(page), "--place", "valley", "--every", "7200");
  await expect(row(page, "storms")).toHaveText(`${storms.length} storms`);
  await page.locator(".stack").focus();
  await page.keyboard.press("End");
  await expect
    .poll(async () => Number(await readout(page, "temperature").innerText()))
    .toBeCloseTo(weather[1].temperature, 1);
});
