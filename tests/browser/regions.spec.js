// The Regions page: edit areas, and read their weather in plots, words and charts.
import {
  button,
  copyLink,
  download,
  drag,
  expect,
  expectAccessible,
  exportFromMenu,
  field,
  open,
  pixels,
  stormbook,
  test,
  type,
} from "./support/notebook.js";

const names = (page) => page.locator(".climates h3");
const readout = (page, channel) => page.locator(`[data-channel="${channel}"] .readout b`);

async function openRegions(page, changes = "") {
  await open(page, `#page=regions${changes}`);
  await expect(page.locator(".sentence")).not.toBeEmpty();
}

test("the cursor reads the weather that the command line plays, in either scale", async ({ page }) => {
  await openRegions(page);
  await button(page, "Year").click();
  await page.locator(".conditions").getByRole("button", { name: "Temperate" }).click();
  await page.locator(".stack").press("Home");
  await page.keyboard.press("End");
  await expect(page.getByText("30 December, 23:36").first()).toBeVisible();
  const [, , , temperature, humidity, , condition] = stormbook("regions", "--format", "csv")
    .trim()
    .split("\n")
    .at(-1)
    .split(",");
  await expect(readout(page, "warm")).toHaveText(String(Math.round((temperature - 32) / 1.8)));
  await expect(readout(page, "sky")).toHaveText(String(Math.round(humidity)));
  await expect(page.locator(".conditions").last()).toContainText(condition);
  await expect(page.locator(".sentence")).toContainText("the night is");
  await expect(page.locator(".log li")).toHaveCount(6);
  await button(page, "°F").click();
  await expect(readout(page, "warm")).toHaveText(String(Math.round(temperature)));
  await expectAccessible(page);
});

test("a day, a month and a year each have their plot, and a drag changes it", async ({ page }) => {
  await openRegions(page);
  for (const step of [
    ..."Day,Later,Month,Year".split(",").map((name) => () => button(page, name).click()),
    () => drag(page, "regions.areas.0.beta", 0.66, 0.1),
  ]) {
    const before = await pixels(page, "warm");
    await step();
    await expect.poll(() => pixels(page, "warm")).not.toBe(before);
  }
  await expect(button(page, "Year")).toHaveAttribute("aria-pressed", "true");
});

test("the climate cards agree with the command line", async ({ page }) => {
  await openRegions(page);
  const { areas } = JSON.parse(stormbook("regions", "--years", "10", "--format", "json"));
  for (const [index, { conditions, year }] of areas.entries()) {
    const shares = [...conditions, year.snow, year.fog].map((share) => `${(100 * share).toFixed(1)}%`);
    await expect(page.locator(".sky-shares").nth(index).locator("b")).toHaveText(shares);
  }
});

test("areas are added, renamed and removed, and their names stay text", async ({ page }) => {
  const name = '=SUM(1), <b>"🌩"</b>';
  await openRegions(page);
  await button(page, "Add area").click();
  await field(page, "regions.areas.3.name").fill(name);
  await type(page, "regions.areas.3.continent", "2");
  await expect(page.getByText("The front over continent 2")).toBeVisible();
  await button(page, "Remove area 1").click();
  await expect(names(page)).toHaveText(["Desert", "Temperate", name]);

  const { bytes } = await exportFromMenu(page, "A year by the minute");
  expect(bytes.toString() === stormbook("regions", await copyLink(page), "--format", "spreadsheet")).toBe(
    true,
  );
  expect(bytes.includes(`"'=SUM(1), <b>""🌩""</b>",0,1,`)).toBe(true);
  await button(page, "Undo").click();
  await expect(names(page)).toHaveText(["Lakeshore", "Desert", "Temperate", name]);
});

test("the Export menu says, on this page alone, that bundles don't play areas", async ({ page }) => {
  const note = page.getByText("bundles play storms, but not these areas");
  await openRegions(page);
  await page.locator(".menu summary").click();
  await expect(note).toBeVisible();
  await page.getByRole("link", { name: "Timeline", exact: true }).click();
  await page.locator(".menu summary").click();
  await expect(page.locator(".menu").getByText("For the game", { exact: true })).toBeVisible();
  await expect(note).toBeHidden();
});

test("no areas, and a beta of 0, are sane", async ({ page }) => {
  await openRegions(page, "&regions.areas=Still:1:60:50:10:0");
  await expect(page.locator(".sky-shares b").first()).toHaveText("100.0%");
  await button(page, "Remove area 1").click();
  await expect(page.getByText("There are no areas.")).toBeVisible();
  await page.getByLabel("Preset").selectOption("Two continents");
  await expect(names(page)).toHaveCount(5);
  await expect(page.locator("main")).not.toContainText("NaN");
});

test("too many areas, and too long a table, are refused", async ({ page }) => {
  await openRegions(page, `&regions.calendar.dayMinutes=120&regions.areas=${Array(64).fill("Moor")}`);
  await button(page, "Add area").click();
  await expect(page.getByText("may hold at most 64 items")).toBeVisible();
  await page.locator(".menu summary").click();
  await page.getByRole("button", { name: "A year by the minute" }).click();
  await expect(page.getByText("the page saves at most 2,000,000")).toBeVisible();
  const advice = await page.getByRole("alert").innerText();
  const { name } = await download(page, () => button(page, "Save the tuning").click());
  expect(advice).toContain(`stormbook regions ${name} --format csv`);
});

test("an area keeps its own defaults when one before it is removed", async ({ page }) => {
  await open(page, "#page=regions&view.degrees=F");
  await button(page, "Remove area 1").click();
  const temperature = field(page, "regions.areas.0.baseTemperature");
  await expect(temperature).toHaveValue("92");
  await expect(page.locator(".area .control.changed")).toHaveCount(0);
  await temperature.fill("70");
  await page.locator(".area .control.changed .reset button").click();
  await expect(temperature).toHaveValue("92");
});

test("the selection stays with its area, and a preset of rules leaves own areas alone", async ({ page }) => {
  await openRegions(page, "&regions.areas=Moor,Fen,Dale,Tor");
  const selected = page.locator('.area [aria-expanded="true"]');
  await page.locator(".area").getByRole("button", { name: "Dale" }).click();
  await button(page, "Remove area 1").click();
  await expect(selected).toContainText("Dale");
  await button(page, "Undo").click();
  await expect(selected).toContainText("Dale");
  for (const preset of ["Real time", "Original"]) {
    await page.getByLabel("Preset").selectOption(preset);
    await expect(field(page, "regions.calendar.dayMinutes")).toHaveValue(
      preset === "Original" ? "60" : "1440",
    );
    await expect(names(page)).toHaveText(["Moor", "Fen", "Dale", "Tor"]);
  }
});

test("a name that is empty or taken is not kept", async ({ page }) => {
  await openRegions(page);
  const name = field(page, "regions.areas.0.name");
  await name.fill("");
  await expect(page.getByRole("alert")).toContainText("needs a name");
  await name.pressSequentially("desert ");
  await expect(page.getByRole("alert")).toContainText("Another area has this name. It is still “Lakeshore”.");
  await expect(names(page).first()).toHaveText("Lakeshore");
  await name.pressSequentially("rim");
  await expect(names(page).first()).toHaveText("desert rim");
  await button(page, "Undo").click();
  await expect(name).toHaveValue("Lakeshore");
});

test("with °C on, the controls are in °C and the file stays in °F", async ({ page }) => {
  await openRegions(page, "&view.degrees=C");
  await expect(field(page, "regions.sky.freezing")).toHaveValue("0");
  await expect(page.locator(".control", { hasText: "°F" })).toHaveCount(0);
  await type(page, "regions.areas.0.baseTemperature", "20");
  await type(page, "regions.seasons.byMonth.1.y", "10");
  expect(await copyLink(page)).toMatch(/Lakeshore:1:68:.*,7:18,/);
  await page.locator(".area .control.changed .reset button").click();
  await button(page, "°F").click();
  await expect(field(page, "regions.areas.0.baseTemperature")).toHaveValue("58");
});
