// The Timeline page, and the bundles that carry its weather into a game.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";

import {
  button,
  drag,
  expect,
  expectAccessible,
  exportFromMenu,
  field,
  metric,
  open,
  pixels,
  stormbook,
  test,
  type,
} from "./support/notebook.js";

const ROWS = ["storms", "sky", "intensity", "rain", "wind", "lightning", "strikes", "surge", "rip"];
const native = (...words) => JSON.parse(stormbook("timeline", ...words, "--format", "json"));
const name = (page, channel) => page.locator(`[data-channel="${channel}"] .plot-name`);
const settled = (page) => expect(page.locator(".worlds")).toHaveAttribute("aria-busy", "false");
const mean = async (page, key) => Number(await metric(page, key).getAttribute("data-value"));

/** Where a share of the way along the plots is on the screen. */
async function along(page, share) {
  const { x, y, width, height } = await page.locator(".track").boundingBox();
  return [x + width * share, y + height / 3];
}

test("the plots and figures are in view, and have the native build's bits", async ({ page }) => {
  const link = "#page=timeline&worldSeed=7&storm.front.bias=0.15&timeline.tidePeriodMinutes=47";
  await open(page, link);
  await settled(page);
  const { figures, metrics } = native(link, "--timelines", "10000");
  for (const channel of ROWS) {
    await expect(page.locator(`[data-channel="${channel}"] canvas`)).toBeInViewport({ ratio: 1 });
  }
  expect(Object.keys(metrics)).toHaveLength(11);
  await expect(page.locator(".worlds .figure")).toHaveCount(8);
  await expect(page.locator(".worlds .figure").last()).toBeInViewport();
  await page.getByText("How many storms a session has").click();
  for (const [key, spread] of Object.entries(metrics)) {
    const card = page.locator(".card", { has: metric(page, key) });
    expect(await mean(page, key)).toBe(spread.mean);
    expect(Number(await card.locator("[data-world-value]").getAttribute("data-world-value"))).toBe(
      figures[key],
    );
  }
  const saved = async (entry) => (await exportFromMenu(page, entry)).bytes.toString();
  expect(await saved("These storms")).toBe(stormbook("timeline", link, "--format", "spreadsheet"));
  expect(await saved("Weather by the minute")).toBe(
    stormbook("timeline", link, "--every", "60", "--format", "spreadsheet"),
  );
});

test("zoom, pan, open a storm, and come back to the same view", async ({ page }) => {
  await open(page, "#page=timeline");
  await expect(name(page, "storms")).toHaveText(`${native().storms.length} storms`);
  await page.mouse.click(...(await along(page, 0.05)));
  await expect(page.locator("main")).toHaveAttribute("data-page", "timeline");

  // Hours 1 to 2.5 hold the first storm. One view further on is the second.
  const sweep = async (from, to) => {
    await page.mouse.move(...(await along(page, from)));
    await page.mouse.down();
    await page.mouse.move(...(await along(page, to)), { steps: 5 });
    await page.mouse.up();
  };
  await sweep(0.1, 0.25);
  await expect(name(page, "strikes")).toHaveText("1 strike");
  await sweep(0.99, 0.01);
  await expect(name(page, "strikes")).toHaveText("167 strikes");

  await page.mouse.move(...(await along(page, 0.55)));
  await expect(page.locator(".storm-caption")).toContainText("Storm 2069445710 at 3:03");
  await page.mouse.click(...(await along(page, 0.55)));
  await expect(field(page, "seed")).toHaveValue("2069445710");
  await page.getByRole("link", { name: "Timeline" }).click();
  await expect(name(page, "strikes")).toHaveText("167 strikes");
});

test("the keyboard reads the weather and opens a storm", async ({ page }) => {
  await open(page, "#page=timeline&timeline.hours=2&timeline.minGapMinutes=1&timeline.maxGapMinutes=1");
  await page.locator(".stack").focus();
  await page.keyboard.press("Home");
  await expect(page.locator(".stack [aria-live]")).toContainText("0:00:00, calm");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(page.locator(".stack [aria-live]")).toContainText("0:03:00, infancy");
  await page.keyboard.press("Enter");
  await expect(field(page, "seed")).toHaveValue("2128791350");
});

test("shorter calms show in plots and figures while the slider is still held", async ({ page }) => {
  await open(page, "#page=timeline");
  await settled(page);
  const [before, rate] = [await pixels(page, "rain"), await mean(page, "stormsPerHour")];
  await drag(page, "timeline.maxGapMinutes", 0.56, 0.05, { release: false });
  await expect.poll(() => mean(page, "stormsPerHour")).toBeGreaterThan(2 * rate);
  expect(await pixels(page, "rain")).not.toBe(before);
  await page.mouse.up();
  await expect(page.locator(".worlds")).toHaveAttribute("data-worlds", "10000");
});

test("a change redraws a zoomed view", async ({ page }) => {
  await open(page, "#page=timeline");
  await button(page, "Zoom in").click();
  const before = await pixels(page, "surge");
  await type(page, "timeline.tidePeriodMinutes", "90");
  await expect.poll(() => pixels(page, "surge")).not.toBe(before);
  await expect(button(page, "Show all")).toBeEnabled();
});

test("a designer asks for a storm every half hour, and gets it", async ({ page }) => {
  await open(page, "#page=timeline");
  await button(page, "Add target").click();
  await expect(field(page, "targets.0.metric")).toHaveValue("stormsPerHour");
  await type(page, "targets.0.max", "2.1");
  await type(page, "targets.0.min", "1.9");
  await expect(page.locator(".target .verdict")).toHaveText(/missed/i);
  await button(page, "Solve").click();
  await button(page, "Accept").click({ timeout: 60_000 });
  await expect(page.locator(".target .verdict")).toHaveText(/^met/i);
  await expect.poll(() => mean(page, "stormsPerHour")).toBeCloseTo(2, 0);
});

test("a bar opens one of its worlds", async ({ page }) => {
  await open(page, "#page=timeline");
  await settled(page);
  const card = page.locator(".card", { has: metric(page, "highestWaterMetres") });
  const { width } = await card.locator("canvas").boundingBox();
  await card.locator("canvas").click({ position: { x: width - 3, y: 20 } });
  await expect(field(page, "worldSeed")).not.toHaveValue("1");
  const highest = Number(await card.locator("[data-world-value]").getAttribute("data-world-value"));
  expect(highest).toBeGreaterThan(native("--timelines", "10000").metrics.highestWaterMetres.p95);
});

test("hours past the limit are refused, and a crowded timeline says so", async ({ page }) => {
  await open(page, "#page=timeline");
  await button(page, "100 h").click();
  const storms = `${native("--hours", "100").storms.length} storms`;
  for (const hours of ["101", "-1", "NaN"]) {
    await type(page, "timeline.hours", hours);
    await expect(
      page.getByRole("alert").filter({ hasText: /from 0.08 to 100|must be a number/ }),
    ).toBeVisible();
    await expect(name(page, "storms")).toHaveText(storms);
  }
  const crowded =
    "timeline.minGapMinutes=0&timeline.maxGapMinutes=0&storm.tickSeconds=1&storm.infancy.bias=-1";
  await open(page, `#page=timeline&timeline.hours=100&${crowded}`);
  await expect(page.locator(".storm-caption")).toContainText("more than 100000 storms");
});

for (const colorScheme of ["light", "dark"]) {
  test(`it is accessible in ${colorScheme}, and its table opens a storm`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, "#page=timeline");
    await settled(page);
    await page.getByText("The storms in view").click();
    await expect(page.locator("tbody tr")).toHaveCount(native().storms.length);
    await expectAccessible(page);
    await button(page, "Open 1826975539").click();
    await expect(field(page, "seed")).toHaveValue("1826975539");
  });
}

for (const [engine, generator] of Object.entries({
  Unreal: "storm.hpp",
  Unity: "Storm.cs",
  Godot: "storm.gd",
})) {
  test(`the ${engine} zip holds what the command line writes`, async ({ page }, { outputDir }) => {
    const link = `#page=timeline&name=${encodeURIComponent('../*/ "Tempête"')}&storm.front.bias=0.13`;
    await open(page, link);
    const zip = await exportFromMenu(page, engine);
    expect(zip.name).toBe(`stormbook-tempête-${engine.toLowerCase()}.zip`);
    await mkdir(outputDir, { recursive: true });
    await writeFile(`${outputDir}/bundle.zip`, zip.bytes);
    execFileSync("python3", ["-m", "zipfile", "--extract", "bundle.zip", "page"], { cwd: outputDir });
    stormbook("export", engine, link, "--out", `${outputDir}/native`);

    const contents = async (folder) => {
      const names = (await readdir(folder, { recursive: true })).filter((name) =>
        statSync(`${folder}/${name}`).isFile(),
      );
      const entry = async (name) => [name, await readFile(`${folder}/${name}`, "utf8")];
      return Object.fromEntries(await Promise.all(names.map(entry)));
    };
    const files = await contents(`${outputDir}/page`);
    expect(Object.keys(files)).toEqual(expect.arrayContaining([generator, "tuning.json", "README.md"]));
    expect(files).toEqual(await contents(`${outputDir}/native`));
    expect(files[`.stormbook-${engine.toLowerCase()}.manifest`]).toContain(`  ${generator}\n`);
  });
}

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Asia/Tokyo" });

  test("a zip's files have the present time, by the local clock and in UTC", async ({ page }) => {
    await open(page);
    const before = Date.now();
    const { bytes } = await exportFromMenu(page, "Unreal");
    // The first entry's header: a DOS time and date, and after its name the extended timestamp.
    const [time, date] = [bytes.readUInt16LE(10), bytes.readUInt16LE(12)];
    const day = Date.UTC(1980 + (date >> 9), ((date >> 5) & 15) - 1, date & 31);
    const local = day + 1000 * (3600 * ((time >> 11) - 9) + 60 * ((time >> 5) & 63) + 2 * (time & 31));
    const utc = 1000 * bytes.readUInt32LE(30 + bytes.readUInt16LE(26) + 5);
    for (const dated of [local, utc]) {
      expect(dated).toBeGreaterThan(before - 2000);
      expect(dated).toBeLessThanOrEqual(Date.now());
    }
  });
});
