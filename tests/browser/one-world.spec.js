// A place from the planet has the same storm, at the same minute, on every page that shows it.
import { button, copyLink, expect, field, open, stormbook, test, visit } from "./support/notebook.js";

async function addRainforest(page) {
  await open(page, "#page=climate");
  await page.locator('.planet[aria-busy="false"]').waitFor();
  const { x, y, width, height } = await page.locator(".surface.map").boundingBox();
  await page.mouse.click(x + ((77 + 180) / 360) * width, y + ((90 - 5) / 180) * height);
  await button(page, "Open Regions").click();
}

/** Moves the mouse to a share of the way along a plot's time axis. */
async function pointAt(page, channel, share) {
  const track = await page.locator(".track").boundingBox();
  const row = await page.locator(`[data-channel="${channel}"] canvas`).boundingBox();
  await page.mouse.move(track.x + track.width * share, row.y + 10);
}

test("a click on the planet leads to its storm in Regions, on the Timeline and over the island", async ({
  page,
}) => {
  await addRainforest(page);
  const link = await copyLink(page);
  const { place, name } = JSON.parse(stormbook("show", link)).regions.areas[3];
  const played = JSON.parse(
    stormbook("timeline", link, "--place", place, "--every", "60", "--format", "json"),
  );
  const minute = played.weather.findIndex(({ rain }) => rain > 4);
  const storm = played.storms.find(({ endMinute }) => endMinute > minute);
  const { rain } = played.weather[minute];

  await expect(page.locator(".words h2").first()).toContainText(name);
  await pointAt(page, "warm", minute / 600);
  // A click pins the minute, so the way to the buttons may cross other minutes.
  await page.mouse.down();
  await page.mouse.up();
  await pointAt(page, "wind", 0);
  await page.locator(".words h2").first().hover();
  await expect(page.locator(".overhead")).toContainText(`${storm.seed}`);
  await expect(page.locator(".sentence")).toContainText(/pour/i);

  await button(page, "Over the island").click();
  await expect(page.getByText(`Seen from the area ${name}`)).toBeVisible();
  await expect(field(page, "worldSeconds")).toHaveValue(`${60 * minute}`);
  await expect(page.locator(".player > small")).toContainText(`rain ${Math.round(10 * rain) / 10}`);

  await page.goBack();
  await button(page, "On the Timeline").click();
  await expect(page.getByLabel("Place", { exact: true })).toHaveValue(place);
  await expect(page.locator(".moment-pin")).toBeVisible();
  await expect(page.locator(".odds-foot")).toContainText(name);
  const from = Math.max(0, minute - 60);
  await pointAt(page, "rain", (minute - from) / (minute + 60 - from));
  const shown = async () => Number(await page.locator('[data-channel="rain"] .readout b').innerText());
  await expect.poll(async () => Math.abs((await shown()) - rain)).toBeLessThan(0.15);

  await button(page, "Undo").click();
  await visit(page, "Regions");
  await expect(page.locator(".climates h3")).toHaveCount(3);
});

test("one switch gives every area the world's storms, and without them the file is format 1 again", async ({
  page,
}) => {
  await open(page, "#page=regions");
  const shown = async () => JSON.parse(stormbook("show", await copyLink(page)));
  await field(page, "areaStorms").check();
  expect((await shown()).regions.areas.map(({ place }) => place)).toEqual(["*", "*", "*"]);
  await page.reload();
  await expect(field(page, "areaStorms")).toBeChecked();
  await field(page, "areaStorms").uncheck();
  expect((await shown()).formatVersion).toBe(1);
  await button(page, "Undo").click();
  await expect(field(page, "areaStorms")).toBeChecked();
});
