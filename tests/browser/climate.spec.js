// The Climate page: see a planet, tune it, read a place and hand it to the Regions page.
import { readFileSync } from "node:fs";

import {
  button,
  drag,
  expect,
  expectAccessible,
  exportFromMenu,
  exportJson,
  field,
  metric,
  open,
  pixels,
  stormbook,
  test,
  type,
} from "./support/notebook.js";

const SMALL = "#page=climate&climate.gridSize=64";
const refined = (page) => page.locator('.planet[aria-busy="false"]').waitFor();
const value = async (page, key) => Number(await metric(page, key).getAttribute("data-value"));

async function openPlanet(page, changes = "") {
  await open(page, SMALL + changes);
  await refined(page);
}

/** The pixel of the flat map at a latitude and longitude. */
async function onMap(page, latitude, longitude) {
  const { x, y, width, height } = await page.locator(".surface.map").boundingBox();
  return [x + ((longitude + 180) / 360) * width, y + ((90 - latitude) / 180) * height];
}

test("each map has its own picture and legend, flat and on the globe", async ({ page }) => {
  await openPlanet(page);
  expect(await value(page, "moistureFallen")).toBeGreaterThan(0.9);
  const seen = [await pixels(page, "map"), await pixels(page, "globe")];
  const legends = {
    Height: /6000m$/,
    Wind: /m\/s$/,
    Temperature: /°C$/,
    Evaporation: /mm per year$/,
    Rain: /mm per year$/,
  };
  for (const [name, legend] of Object.entries(legends)) {
    await button(page, name).click();
    await refined(page);
    await expect(page.locator(".planet .key")).toHaveText(legend);
    seen.push(await pixels(page, "map"), await pixels(page, "globe"));
  }
  expect(new Set(seen).size).toBe(12);
  await expectAccessible(page);
});

test("a coarse planet follows a drag and then refines, and a rain curve keeps the continents", async ({
  page,
}) => {
  await openPlanet(page);
  await drag(page, "climate.land.share", 0.3, 0.7, { release: false });
  await expect.poll(() => value(page, "landShare")).toBeGreaterThan(0.65);
  await expect(metric(page, "gridSize")).toHaveAttribute("data-value", "48");
  await page.mouse.up();
  await expect(metric(page, "gridSize")).toHaveAttribute("data-value", "64");

  await type(page, "climate.rain.fraction.3.y", "0.2");
  await refined(page);
  await expect(metric(page, "gridSize")).toContainText("only the rain remade");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect.poll(() => value(page, "landShare")).toBeCloseTo(0.3, 1);
});

test("the streaks switch turns the wind noise off on the rain map", async ({ page }) => {
  await openPlanet(page);
  await button(page, "Rain").click();
  await refined(page);
  const noisy = await pixels(page, "map");
  await button(page, "Switch wind noise off, to see streaks").click();
  await refined(page);
  await expect(field(page, "climate.windNoise.enabled")).not.toBeChecked();
  expect(await pixels(page, "map")).not.toBe(noisy);
});

test("the globe turns by drag and by itself, and a drag adds no area", async ({ page }) => {
  await openPlanet(page);
  const [before, { x, y }] = [await pixels(page, "globe"), await page.locator(".globe").boundingBox()];
  await page.mouse.move(x + 100, y + 150);
  await page.mouse.down();
  await page.mouse.move(x + 220, y + 170, { steps: 3 });
  await page.mouse.up();
  const dragged = await pixels(page, "globe");
  expect(dragged).not.toBe(before);
  await button(page, "Spin").click();
  await expect.poll(() => pixels(page, "globe")).not.toBe(dragged);
  await expect(button(page, "Undo")).toBeDisabled();
  await page.getByRole("link", { name: "Storm", exact: true }).click();
});

test("a place is read under the pointer, and a click makes it an area", async ({ page }) => {
  await openPlanet(page);
  await page.mouse.move(...(await onMap(page, -22, -140)));
  await expect(metric(page, "position")).toContainText(/2[12]°S 14[01]°W\s*Desert/);
  await page.mouse.click(...(await onMap(page, -22, -140)));
  await button(page, "Open Regions").click();
  await expect(page.locator(".climates h3").last()).toContainText("Desert 2");
  const area = JSON.parse(await exportJson(page)).regions.areas[3];
  expect(area.southern).toBe(true);
  expect(area.baseHumidity).toBeLessThan(30);
});

test("the keyboard moves the pointer and adds an area", async ({ page }) => {
  await openPlanet(page);
  await page.locator(".surface.map").press("Shift+ArrowUp");
  await page.keyboard.press("ArrowLeft");
  await expect(metric(page, "position")).toHaveAttribute("data-value", "10,-2");
  await page.keyboard.press("Enter");
  await expect(page.getByText(/Added \w+ 10°N 2°W/)).toBeVisible();
});

test("planets without sea or land are sane, and a grid past the limit is refused", async ({ page }) => {
  await openPlanet(page, "&climate.land.share=1");
  await expect(metric(page, "moistureFallen")).toContainText("nothing evaporates");
  await expect(page.locator("main")).not.toContainText("NaN");
  await type(page, "climate.land.share", "0");
  await expect(metric(page, "landRainMm")).toContainText("there is no land");
  await type(page, "climate.gridSize", "5000");
  await expect(page.getByText("must be from 8 to 512")).toBeVisible();
  await page.getByLabel("Preset").selectOption("Archipelago");
  await expect(field(page, "climate.land.share")).toHaveValue("0.18");
});

test("the page exports the files that the native build does", async ({ page }, testInfo) => {
  await openPlanet(page, "&worldSeed=7");
  const folder = testInfo.outputPath("climate");
  stormbook("export", "climate", `${SMALL}&worldSeed=7`, "--out", folder);
  const table = await exportFromMenu(page, "Climate table");
  expect(table.bytes.toString() === `\ufeff${readFileSync(`${folder}/climate.csv`)}`).toBe(true);
  // The zip stores its files as they are.
  const zip = await exportFromMenu(page, "16-bit maps");
  for (const name of ["height.png", "temperature.png", "rain.png", "wind.png", "scales.json"]) {
    expect(zip.bytes.includes(readFileSync(`${folder}/${name}`)), name).toBe(true);
  }
});

const areas = async (page) => JSON.parse(await exportJson(page)).regions.areas;

test("a place is added once, far places get fronts of their own, and Undo takes the message too", async ({
  page,
}) => {
  await openPlanet(page);
  await page.locator(".surface.map").focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(page.getByText(/Added \w+ 0°N 0°E/)).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.getByText("is an area already")).toBeVisible();
  await page.mouse.click(...(await onMap(page, 50, 120)));
  await expect(page.getByText(/Added/)).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByText(/Added/)).toHaveCount(0);
  await button(page, "Redo").click();
  expect((await areas(page)).map(({ continent }) => continent)).toEqual([1, 1, 1, 2, 3]);
});

test("a click is dropped if Undo comes before its area", async ({ page }) => {
  await openPlanet(page);
  await type(page, "climate.land.share", "0.5");
  await page.locator(".surface.map").evaluate((map) => {
    map.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    document.querySelector('[aria-label="Undo"]').click();
  });
  await expect(page.getByText("No area was added")).toBeVisible();
  expect(await areas(page)).toHaveLength(3);
});

test("the read-out follows a globe that spins under a still pointer", async ({ page }) => {
  await openPlanet(page);
  await button(page, "Spin").click();
  await page.locator(".globe").hover();
  const seen = new Set();
  await expect.poll(async () => seen.add(await metric(page, "position").innerText()).size).toBeGreaterThan(3);
});
