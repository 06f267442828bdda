// One choice of °C or °F holds on every page, and never changes what a game receives.
import { button, copyLink, expect, exportJson, field, open, test, type, visit } from "./support/notebook.js";

const temperatureOf = async (page) =>
  JSON.parse(await exportJson(page)).ownChannels.find(({ key }) => key === "temperature");

test("°F holds over pages, a new visit and a link, and what is added comes in it", async ({
  page,
  browser,
}) => {
  await open(page, "#page=climate&climate.gridSize=32");
  await button(page, "°F").click();
  await expect(field(page, "climate.rain.evaporation.1.x")).toHaveValue("32");
  await type(page, "climate.windNoise.warmAbove", "86");
  expect(await copyLink(page)).toContain("warmAbove=30&");
  await expect(page.locator(".controls")).not.toContainText("°C");
  await expect(page.locator('[data-metric="meanTemperatureC"]')).toContainText("°F");
  await visit(page, "Regions");
  await expect(field(page, "regions.sky.freezing")).toHaveValue("32");

  const later = await page.context().newPage();
  await open(later, "#page=timeline");
  await later.locator("[data-add-thing]").click();
  await button(later, "Snow line").click();
  await expect(later.locator('[data-thing="snowLine"]')).toContainText("snow below 32.9 °F");
  await expect(later.locator(".aside")).toHaveCount(0);

  const teammate = await browser.newPage();
  await teammate.goto(await copyLink(page));
  await expect(button(teammate, "°F")).toHaveAttribute("aria-pressed", "true");
  await teammate.close();
});

test("a game's own temperature keeps its scale, and says so, until it is converted", async ({ page }) => {
  await open(page);
  await expect(button(page, "°F")).toHaveCount(0);
  await page.getByLabel("Preset").selectOption("Blizzard");
  const before = await temperatureOf(page);
  await button(page, "°F").click();
  await expect(page.locator(".aside")).toContainText("Temperature is in °C, because");
  expect(await temperatureOf(page)).toEqual(before);

  await button(page, "Give the game °F").click();
  await expect(page.locator(".aside")).toHaveCount(0);
  await expect(page.getByLabel("Preset")).toHaveValue("Blizzard");
  expect(await temperatureOf(page)).toMatchObject({ unit: "°F", max: 50 });
  await button(page, "Undo").click();
  expect(await temperatureOf(page)).toEqual(before);
});
