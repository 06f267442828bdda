// The Timeline's world over the island.
import {
  button,
  copyLink,
  expect,
  expectAccessible,
  field,
  metric,
  open,
  root,
  stormbook,
  test,
  type,
  visit,
} from "./support/notebook.js";

const OPEN_WORLD = `${root}tests/data/day/open-world.json`;

const scene = (page) => page.locator(".scene canvas");
const clock = (page) => page.locator(".player p b");
const words = (page) => page.locator(".player > small");
const pressed = (page, name) => expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
const linkTo = (file) =>
  stormbook("link", file)
    .trim()
    .replace(/^[^#]*/, "");
const weatherOf = (tuning, ...more) =>
  JSON.parse(stormbook("timeline", tuning, ...more, "--every", "60", "--format", "json")).weather;

async function openWorld(page) {
  await open(page, linkTo(OPEN_WORLD));
  await visit(page, "Island");
  await expect(clock(page)).toHaveText("Day 1, 08:00");
}

/** The mean red, green and blue of the 3D view, once it is still. */
async function colour(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await expect(scene(page)).toHaveAttribute("aria-busy", "false");
  const picture = (await scene(page).screenshot()).toString("base64");
  return page.evaluate(async (picture) => {
    const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const sums = [0, 0, 0, 0];
    data.forEach((part, at) => (sums[at % 4] += part));
    return sums.slice(0, 3).map((sum) => (4 * sum) / data.length);
  }, picture);
}

test("the article's storm plays alone until the switch is used, and each keeps its own time", async ({
  page,
}) => {
  await open(page, "#page=island&view.seconds=90");
  await pressed(page, "A storm alone");
  await button(page, "The Timeline").click();
  await expect(clock(page)).toHaveText("Day 1, 08:00");
  await expect(field(page, "seed")).toHaveCount(0);

  const weather = weatherOf("#seed=1");
  const minute = weather.findIndex(({ surge, tide }) => surge > 3 && tide > 0.3);
  await field(page, "worldSeconds").fill(`${60 * minute}`);
  const { seaLevel, ripCurrent } = weather[minute];
  await expect(metric(page, "floodedNow")).toContainText(`sea at ${Math.round(100 * seaLevel) / 100} m`);
  expect(Number(await metric(page, "ripCurrent").getAttribute("data-value"))).toBeCloseTo(ripCurrent, 2);

  await button(page, "A storm alone").click();
  await expect(clock(page)).toHaveText("1:30");
  await button(page, "The Timeline").click();
  await expect(field(page, "worldSeconds")).toHaveValue(`${60 * minute}`);
});

/** The colours of the open world's first noon, and of the midnight and dawn after it. */
async function coloursOfADay(page, { hasSea }) {
  await page.setViewportSize({ width: 420, height: 700 });
  await openWorld(page);
  await page.getByRole("checkbox", { name: "Sea", exact: true }).setChecked(hasSea);
  await page.locator('[data-points="1025"]').waitFor({ state: "attached" });
  const at = async (name) => (await button(page, name).click(), colour(page));
  const noon = await at("Noon");
  await expect(clock(page)).toHaveText("Day 1, 12:00");
  const midnight = await at("Midnight");
  const dawn = await at("Dawn");
  await expect(clock(page)).toHaveText("Day 2, 06:00");
  return { noon, midnight, dawn };
}

test("the sun rises and sets, and a second visit to a moment looks the same", async ({ page }) => {
  const { noon, midnight, dawn } = await coloursOfADay(page, { hasSea: true });
  expect(midnight[1]).toBeLessThan(0.5 * noon[1]);
  expect(midnight[1]).toBeGreaterThan(25);
  expect(dawn[0] / dawn[2]).toBeGreaterThan(1.3 * (noon[0] / noon[2]));
  await field(page, "worldSeconds").fill("480");
  expect(await colour(page)).toEqual(noon);
});

test("night and dawn fall on the plain of a game without a sea", async ({ page }) => {
  const { noon, midnight, dawn } = await coloursOfADay(page, { hasSea: false });
  expect(midnight[1]).toBeLessThan(0.5 * noon[1]);
  expect(midnight[1]).toBeGreaterThan(25);
  // Red against green, since against blue the yellow plain would count as a red light.
  expect(dawn[0] / dawn[1]).toBeGreaterThan(1.2 * (noon[0] / noon[1]));
  await field(page, "worldSeconds").fill("480");
  expect(await colour(page)).toEqual(noon);
});

test("snow falls on the heights while it rains at the shore, and the rise moves the line", async ({
  page,
}) => {
  await openWorld(page);
  const [valley, pass] = ["valley", "pass"].map((place) => weatherOf(OPEN_WORLD, "--place", place));
  const minute = valley.findIndex(
    (now, at) => now.rain > 0.5 && now.snowfall === 0 && pass[at].rainfall === 0,
  );
  await field(page, "worldSeconds").fill(`${60 * minute}`);
  const note = page.locator(".altitudes");
  await expect(note).toContainText("200 m at the shore");
  await expect(note).toContainText("to 1800 m at the summit");
  await expect(note).toContainText(/Snow falls (and lies )?above \d+ m/);
  await expect(words(page)).toContainText("snowfall 0 ");
  await expectAccessible(page);

  await type(page, "rise", "10");
  await expect(note).toContainText("There is no snow now.");
  await page.getByLabel("Place", { exact: true }).selectOption("pass");
  await expect(note).toContainText("everywhere");
  await expect(page).toHaveURL(/view\.place=pass/);
  await page.reload();
  await expect(note).toContainText("to 1810 m at the summit");
});

test("a moment of the Timeline opens over the island, and outlasts a reload and a link", async ({ page }) => {
  await open(page, linkTo(OPEN_WORLD));
  await visit(page, "Timeline");
  await page.getByLabel("Place", { exact: true }).selectOption("pass");
  const track = await page.locator(".track").boundingBox();
  const row = await page.locator('[data-channel="wind"] canvas').boundingBox();
  await page.mouse.move(track.x + track.width * 0.625, row.y + 10);
  await button(page, "Over the land").click();
  await expect(clock(page)).toContainText("Day 7");
  const seconds = await field(page, "worldSeconds").inputValue();
  expect(Math.abs(seconds - 5 * 3600)).toBeLessThan(60);
  const shown = await words(page).innerText();

  const link = await copyLink(page);
  for (const again of [() => page.reload(), () => page.goto("about:blank").then(() => page.goto(link))]) {
    await again();
    await expect(words(page)).toHaveText(shown);
    await expect(page.getByLabel("Place", { exact: true })).toHaveValue("pass");
  }
});

test("late in a hundred hours it has the clock's weather, follows a slider and plays on", async ({
  page,
}) => {
  await page.setViewportSize({ width: 800, height: 600 });
  const tuning = "#timeline.hours=100";
  const weather = weatherOf(tuning);
  const minute = weather.findLastIndex(({ rain }, at) => rain > 1 && at < 5900);
  await open(page, `${tuning}&page=island&view.world=true`);
  await expect(clock(page)).toHaveText("Day 1, 08:00");
  await field(page, "worldSeconds").fill(`${60 * minute}`);
  await expect(words(page)).toContainText(`rain ${Math.round(10 * weather[minute].rain) / 10} `);

  await type(page, "timeline.tideMetres", "3");
  const sea = weather[minute].surge + 3 * weather[minute].tide;
  await expect(metric(page, "floodedNow")).toContainText(`sea at ${Math.round(100 * sea) / 100} m`);
  await button(page, "Play").click();
  await expect
    .poll(async () => Number(await field(page, "worldSeconds").inputValue()))
    .toBeGreaterThan(60 * minute + 5);
});
