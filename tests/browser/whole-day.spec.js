// Making the whole day's weather on the Timeline page.
import {
  button,
  copyLink,
  drag,
  expect,
  expectAccessible,
  exportJson,
  field,
  importFile,
  open,
  root,
  slider,
  stormbook,
  test,
  type,
  visit,
} from "./support/notebook.js";

const OPEN_WORLD = `${root}tests/data/day/open-world.json`;
const saved = async (page) => JSON.parse(await exportJson(page));
const rows = (page) => page.locator("[data-thing] > details > summary");
const row = (page, name) => rows(page).filter({ hasText: name });
const section = (page, name) => page.locator(".section > summary", { hasText: name });

async function add(page, name) {
  await button(page, "Add").click();
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

/** Each minute of a link's weather in a place, as the command line plays it. */
function minutes(link, place) {
  const table = stormbook("timeline", link, "--place", place, "--every", "60", "--format", "csv");
  const [head, ...lines] = table.trim().split(/\r?\n/);
  const columns = head.split(",");
  return lines.map((line) => Object.fromEntries(line.split(",").map((cell, at) => [columns[at], +cell])));
}

test("misty dawns, afternoon thunder, a veering breeze and snow on a pass, sent by a link", async ({
  page,
}) => {
  await open(page);
  await visit(page, "Timeline");
  for (const name of ["Dawn mist", "Afternoon thunder", "Breeze", "Wind direction", "Snow line"]) {
    await add(page, name);
  }
  await expect(field(page, "place")).toHaveValue("pass");
  await section(page, "The day").click();
  await type(page, "schedule.startHour", "4:30");
  await row(page, "Breeze").click();
  await type(page, "fair.wind.0.wind.0.to", "0.3");
  await row(page, "Snow line").click();
  await type(page, "snowLine.pass.height", "2200");
  const summaries = [
    "Breeze0.03 to 0.3, over 4 min",
    "Dawn mistup to 0.7 at 6:00",
    "Wind direction180 to 360°, over 40 min",
    "Temperatureby season, hour and altitude",
    "Snow linesnow below 0.5 °C",
    "Afternoon thunderfrom 11:00 to 18:00",
  ];
  await expect(rows(page)).toHaveText(summaries);
  await expect(section(page, "The day")).toContainText("1 h, from 4:30 in spring");
  await expectAccessible(page);

  const link = await copyLink(page);
  expect(link.length).toBeLessThan(2000);
  const [pass, valley] = ["pass", "valley"].map((place) => minutes(link, place));
  const calm = valley.filter(({ intensity }) => intensity === 0);
  const misty = calm.filter(({ fog }) => fog > 0.1);
  expect(misty.length).toBeGreaterThan(20);
  expect(misty.filter(({ hour }) => hour < 3 || hour > 9)).toEqual([]);
  expect(calm.every(({ wind }) => wind >= 0.03)).toBe(true);
  expect(new Set(calm.map(({ windFrom }) => Math.round(windFrom / 45))).size).toBeGreaterThan(2);
  expect(pass.some(({ snowfall }, at) => snowfall > 0.3 && valley[at].rainfall > 0.6)).toBe(true);
  const { storms } = JSON.parse(stormbook("timeline", link, "--format", "json"));
  const thunder = storms.filter(({ kind }) => kind === "afternoonThunder");
  expect(thunder.length).toBeGreaterThan(1);
  expect(thunder.map(({ startMinute }) => (4.5 + startMinute * 0.4) % 24 > 11)).not.toContain(false);

  const file = await exportJson(page);
  await page.reload();
  await expect(rows(page)).toHaveText(summaries);
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(rows(page)).toHaveText(summaries);
  expect(await exportJson(page)).toBe(file);
});

test("each addition and removal is one undo step, and removing all gives format 1 again", async ({
  page,
}) => {
  await open(page, "#page=timeline");
  const original = await exportJson(page);
  await add(page, "Snow line");
  await expect(page.getByRole("status").filter({ hasText: "Snow line" })).toContainText("the place Pass");
  await button(page, "Undo").click();
  await expect(rows(page)).toHaveCount(0);
  await button(page, "Redo").click();
  await add(page, "Passing clouds");
  await add(page, "Afternoon thunder");
  await expect(page.locator(".no-storm .kind-share").first()).toHaveText(/^[678]\d%$/);
  for (const name of ["Temperature", "Afternoon thunder", "Passing clouds"]) {
    await row(page, name).click();
    await button(page, `Remove ${name} from the day`).click();
  }
  await expect(button(page, "Add")).toBeFocused();
  expect(await exportJson(page)).toBe(original);
  await button(page, "Undo").click();
  await expect(rows(page)).toHaveText([/^Passing clouds/]);
});

test("a file that was written by hand opens to plain sliders, and to curves whose ends stay level", async ({
  page,
}) => {
  await open(page, "#page=timeline");
  await importFile(page, OPEN_WORLD);
  await expect(rows(page)).toHaveCount(7);
  const heights = ({ curve }) => curve.map(({ y }) => y);

  // On the way to 11, the summer is for a moment as cold as the winter.
  await row(page, "Temperature").click();
  await page.getByRole("textbox", { name: "Temperature · In summer" }).selectText();
  await page.keyboard.type("11");
  await page.keyboard.press("Enter");
  expect(heights((await saved(page)).ownChannels[0].terms[0])).toEqual([3.5, 11, 1, 3.5]);

  await row(page, "Dawn mist").click();
  await page.getByRole("button", { name: /^Fog between storms point 1 at/ }).press("Shift+ArrowUp");
  const [first, , last] = heights((await saved(page)).fairWeather[3].terms[0]);
  expect([first > 0, last]).toEqual([true, first]);

  await section(page, "Odds after a storm").click();
  await type(page, "kinds.shower.after.thunder.factor", "2");
  await section(page, "This place").click();
  await type(page, "schedule.places.valley.levels.breeze.level", "-0.5");
  await type(page, "schedule.places.valley.gains.rain.gain", "1.5");
  const { kinds, schedule } = await saved(page);
  expect(kinds[0].after).toEqual([{ key: "thunder", factor: 2 }]);
  expect(schedule.places[0]).toMatchObject({
    levels: [{ level: -0.5 }],
    gains: [{ key: "rain", gain: 1.5 }],
  });
  await expectAccessible(page);
});

test("a driver of one's own is named, read by a term and removed with it", async ({ page }) => {
  await open(page, "#page=timeline");
  await add(page, "Wind by the hour");
  await page.locator(".fold > summary", { hasText: "Drivers" }).click();
  await button(page, "Add driver").click();
  await expect(field(page, "drivers.driver1.name")).toBeFocused();
  await page.keyboard.type("Sea <b>air</b>");
  await page.keyboard.press("Enter");
  await page.locator(".fold > summary", { hasText: "What it reads" }).click();
  await field(page, "fairWeather.wind.terms.0.source").selectOption("seaBAirB");
  await expect(rows(page)).toHaveText(["Sea <b>air</b>0 to 0.3, over 10 min"]);
  await button(page, "Remove Sea <b>air</b>").click();
  await expect(rows(page)).toHaveCount(0);
  expect((await saved(page)).formatVersion).toBe(1);
});

test("a head start takes the place of an opening calm, which a drag back to 0 gives back", async ({
  page,
}) => {
  await open(page, "#page=timeline&schedule.openingCalmMinutes=20");
  await drag(page, "schedule.leadMinutes", 0.03, 0.5, { release: false });
  const { x, y, height } = await slider(page, "schedule.leadMinutes").boundingBox();
  await expect(field(page, "schedule.openingCalmMinutes")).toHaveValue("0");
  await page.mouse.move(x - 20, y + height / 2);
  await page.mouse.up();
  await expect(field(page, "schedule.openingCalmMinutes")).toHaveValue("20");
});

test("a channel that has the key hour gives it up, and the page says so", async ({ page }) => {
  const channel =
    "ownChannels=hour&ownChannels.hour.terms.0.source=rain&ownChannels.hour.terms.0.curve=0:0,5:9";
  await open(page, `#v=2&page=timeline&${channel}&end`);
  await add(page, "Breeze");
  await expect(page.getByRole("status").filter({ hasText: "ownHour" })).toBeVisible();
  await button(page, "Undo").click();
  await type(page, "schedule.fairWeight", "2");
  expect(await saved(page)).toMatchObject({ ownChannels: [{ key: "ownHour" }], schedule: { fairWeight: 2 } });
});

test("the Storm page has a typical hour only once something goes by the hour", async ({ page }) => {
  const typical = page.locator('[name*=".typical"]');
  await open(page);
  await expect(typical).toHaveCount(0);
  await visit(page, "Timeline");
  await add(page, "Dawn mist");
  await visit(page, "Storm");
  await expect(typical).toHaveCount(1);
  await drag(page, "kinds.storm.typicalHour", 0.5, 0.25);
  expect((await saved(page)).kinds[0].typicalHour).toBeLessThan(7);
});
