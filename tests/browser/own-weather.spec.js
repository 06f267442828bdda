// A game's own weather, built on the page: kinds, stages, handles and own channels.
import {
  button,
  copyLink,
  drag,
  expect,
  expectAccessible,
  exportFromMenu,
  exportJson,
  field,
  importFile,
  library,
  metric,
  open,
  pixels,
  stormbook,
  test,
  type,
  visit,
} from "./support/notebook.js";
import { middle, PHONE, touch } from "./support/touch.js";

const handle = (page, stage) => page.locator(`[data-handle="${stage}"]`);
const row = (page, channel) => page.locator(`main [data-channel="${channel}"]`);
const tab = (page, name) => page.getByRole("tab", { name, exact: true });
const tuning = async (page) => JSON.parse(await exportJson(page));
const stormOf = (link) => JSON.parse(stormbook("storm", link, "--format", "json"));
const preset = (page, name) => page.getByLabel("Preset").selectOption(name);

async function add(page, what, from, name = "") {
  await button(page, `Add ${what}`).click();
  await page.getByRole("dialog").getByRole("textbox").fill(name);
  await page.getByRole("dialog").getByRole("button", { name: from, exact: true }).click();
}

async function dragHandle(page, stage, across, down) {
  const [x, y] = await middle(handle(page, stage));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across, y + down, { steps: 10 });
  await page.mouse.up();
}

async function addStage(page, name, values) {
  await button(page, "Add stage").click();
  await expect(page.getByRole("textbox", { name: /^Name of Stage/ })).toBeFocused();
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
  const stage = page.getByRole("group", { name, exact: true });
  for (const [key, value] of Object.entries(values)) {
    await stage.locator(`[name$=".${key}"]`).fill(String(value));
    await page.keyboard.press("Enter");
  }
}

test("a hurricane with a calm eye is built from the default page, and sent by link", async ({ page }) => {
  await open(page);
  await add(page, "kind", "Squall", "Hurricane");
  await expect(tab(page, "Hurricane")).toHaveAttribute("aria-selected", "true");
  await dragHandle(page, "brood", 200, -30);
  await addStage(page, "Clearing", { minTicks: 3, maxTicks: 3, level: 0.3 });
  await addStage(page, "Eye", { minTicks: 6, spread: 0.03 });
  await addStage(page, "Back wall", { level: 4.5 });
  await type(page, "kinds.hurricane.gains.wind.gain", "2");

  const link = await copyLink(page);
  expect(link).toContain("#v=2&");
  const { samples } = stormOf(link);
  const during = (stage) =>
    samples.filter((sample) => sample.stage === stage).map((sample) => sample.intensity);
  expect(Math.max(...during("eye"))).toBeLessThan(0.7);
  expect(Math.max(...during("rage"))).toBeGreaterThan(2.5);
  expect(Math.max(...during("backWall"))).toBeGreaterThan(3);

  const sent = await exportJson(page);
  await page.goto("about:blank");
  await page.goto(link);
  expect(await exportJson(page)).toBe(sent);
  await expectAccessible(page);
});

test("a blizzard's snow builds and melts, and its cold kills", async ({ page }) => {
  await open(page);
  await add(page, "kind", "Blizzard");
  await add(page, "channel", "Snow depth");
  for (const name of ["Rain", "Lightning", "Surge"]) await button(page, `Switch off ${name}`).click();
  await expect(metric(page, "lethal")).toHaveAttribute("data-value", "false");
  await type(page, "ownChannels.temperature.exposure", "-0.2");
  await expect(metric(page, "lethal")).toHaveAttribute("data-value", "true");

  await expect(row(page, "rain")).toHaveCount(0);
  await expect(metric(page, "peakSurgeMetres")).toHaveCount(0);
  await expect(row(page, "snowDepth").locator("canvas")).toBeInViewport({ ratio: 1 });
  const { samples, summary } = stormOf(await copyLink(page));
  expect(summary["peak.snowDepth"]).toBeGreaterThan(20);
  expect(samples.at(-1).snowDepth).toBeLessThan(2);
  for (const key of ["peak.snowDepth", "lowest.temperature", "noticeMinutes", "shelterMinutes"]) {
    await expect(metric(page, key)).toHaveAttribute("data-value", String(summary[key]));
  }
  const table = (await exportFromMenu(page, "This storm")).bytes.toString();
  expect(table.split("\n")[0]).toContain("snowDepth");
});

test("handles shape the article's storm in format 1, one undo step a drag", async ({ page }) => {
  await open(page);
  await handle(page, "front").click();
  await expect(button(page, "Undo")).toBeDisabled();

  const before = await pixels(page, "intensity");
  await dragHandle(page, "front", 90, -25);
  const { formatVersion, storm } = await tuning(page);
  expect(formatVersion).toBe(1);
  expect(storm.front.maxTicks).toBeGreaterThan(26);
  expect(await pixels(page, "intensity")).not.toBe(before);
  await button(page, "Undo").click();
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(field(page, "storm.front.maxTicks")).toHaveValue("24");

  const [x, y] = await middle(handle(page, "front"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y - 20, { steps: 5 });
  const [left, top] = await middle(handle(page, "front"));
  expect(Math.hypot(left - x - 60, top - y + 20)).toBeLessThan(9);
  await page.keyboard.press("Escape");
  await page.mouse.move(x + 90, y);
  await page.mouse.up();
  await expect(field(page, "storm.front.maxTicks")).toHaveValue("24");
  expect(await library(page)).toEqual({});
});

test("keys move a handle, and add and remove its stage", async ({ page }) => {
  await open(page);
  await handle(page, "front").press("ArrowRight");
  await expect(field(page, "storm.front.minTicks")).toHaveValue("2");
  await page.keyboard.press("Shift+ArrowUp");
  await expect(handle(page, "front")).toHaveAccessibleName("Front ends at 11.7 min, level 3");
  await page.keyboard.press("Enter");
  await expect(handle(page, "stage4")).toBeFocused();
  expect((await tuning(page)).kinds[0].stages.map(({ key }) => key)).toEqual([
    "infancy",
    "front",
    "stage4",
    "culmination",
  ]);
  await handle(page, "stage4").press("Delete");
  expect((await tuning(page)).formatVersion).toBe(1);
});

test("a double-click adds a stage where it falls, but shows all while zoomed", async ({ page }) => {
  await open(page);
  const { x, y, width, height } = await row(page, "intensity").locator("canvas").boundingBox();
  const point = [x + 0.4 * width, y + 0.25 * height];
  await button(page, "Zoom in").click();
  await page.mouse.dblclick(...point);
  await expect(button(page, "Show all")).toBeDisabled();
  await expect(button(page, "Undo")).toBeDisabled();
  await page.mouse.dblclick(...point);
  await expect(handle(page, "stage4")).toHaveAccessibleName(/^Stage 4 ends at 1[89]\S* min, level [34]/);
  await button(page, "Undo").click();
  expect(await exportJson(page)).toBe(stormbook("show"));
});

test("kinds and stages are copied, renamed, moved and removed, and names stay text", async ({ page }) => {
  await open(page);
  await preset(page, "Add Hurricane");
  await expect(page.getByRole("status").first()).toContainText("added as a kind");
  await button(page, "Edit kind").click();
  await button(page, "Copy Hurricane").click();
  const name = '<b>"Kat" & =SUM(1) 🌀';
  await type(page, "kinds.hurricane2.name", name);
  await button(page, `Move ${name} earlier`).click();
  await expect(page.getByRole("tab")).toHaveText(["Storm", name, "Hurricane"]);

  await page.getByRole("group", { name: "Eye", exact: true }).locator("summary").click();
  await button(page, "Copy Eye").click();
  await button(page, "Move Eye earlier").click();
  await button(page, "Wanders").click();
  await expect(field(page, "kinds.hurricane2.stages.eye.aim")).toHaveValue("0");
  await button(page, "Remove Eye").dblclick();
  const keys = (await tuning(page)).kinds[1].stages.map(({ key }) => key);
  expect(keys).toEqual(["approach", "eyeWall", "clearing", "eye2", "closing", "backWall"]);

  await button(page, `Remove ${name}`).dblclick();
  await expect(page.getByRole("tab")).toHaveText(["Storm", "Hurricane"]);
  await tab(page, "Storm").press("ArrowRight");
  await expect(tab(page, "Hurricane")).toBeFocused();
  await button(page, "Remove Hurricane").click();
  expect(await exportJson(page)).toBe(stormbook("show"));
});

test("removing a channel says what used it, and is one undo step", async ({ page }) => {
  await open(page);
  await preset(page, "Blizzard");
  await expect(page.getByRole("status").first()).toContainText("replaced the weather");
  const before = await exportJson(page);
  await page.locator('[data-section="ownChannels.temperature"] .item-head').click();
  await expect(page.locator(".item-tools")).toContainText("the channel Chill");
  await button(page, "Remove Temperature").click();
  await expect(page.getByRole("status").first()).toContainText(
    "influence 2 of Snow depth and the channel Chill",
  );
  await expect(row(page, "chill")).toHaveCount(0);
  await button(page, "Undo").click();
  expect(await exportJson(page)).toBe(before);
  await expect(row(page, "chill")).toHaveCount(1);
});

test("a renamed and moved channel keeps its figures and its target, beside a baseline that lacks it", async ({
  page,
}) => {
  await open(page, "#page=population");
  await button(page, "Pin baseline").click();
  await preset(page, "Add Blizzard");
  await button(page, "Add target").click();
  await field(page, "targets.0.metric").selectOption("peak.snowDepth");
  await visit(page, "Storm");
  const depth = metric(page, "peak.snowDepth");
  const before = await depth.getAttribute("data-value");
  await page.locator('[data-section="ownChannels.snowDepth"] .item-head').click();
  await type(page, "ownChannels.snowDepth.name", "Drifts");
  await type(page, "ownChannels.snowDepth.unit", "ells");
  await button(page, "Move Drifts later").click();
  await expect(row(page, "snowDepth")).toContainText(/Drifts.*ells/);
  await expect(depth).toHaveAttribute("data-value", before);
  await expect(page.locator(".summary")).toContainText("Peak drifts");

  await visit(page, "Timeline");
  // A channel has a row there only if it moves, and this world's first blizzard comes late.
  await button(page, "100 h").click();
  await expect(row(page, "snowDepth")).toContainText(/Drifts.*ells/);
  await button(page, "Undo").click();
  await visit(page, "Population");
  await expect(metric(page, "peak.snowDepth")).toContainText(/Peak drifts.*ells/);
  await expect(field(page, "targets.0.metric").locator(":checked")).toContainText("Peak drifts");
  await expect(page.locator(".target .reading")).toContainText("ells");
  for (let step = 0; step < 3; step++) await button(page, "Undo").click();
  await expect(metric(page, "peak.snowDepth")).toContainText(/Peak snow depth.*cm/);
  await expect(page.locator(".target .reading")).toContainText("cm");
});

test("an own channel's terms, sort and curve are edited", async ({ page }) => {
  await open(page);
  await add(page, "channel", "Follower", "Dread");
  const traces = new Set([await pixels(page, "dread")]);
  const changesTrace = async (action) => {
    await action();
    await expect.poll(async () => traces.has(await pixels(page, "dread"))).toBe(false);
    traces.add(await pixels(page, "dread"));
  };
  await changesTrace(() => field(page, "ownChannels.dread.terms.0.source").selectOption("Wind"));
  await changesTrace(() => drag(page, "ownChannels.dread.terms.0.curve.1.y", 0.25, 0.7));
  await changesTrace(() => button(page, "Add influence").click());
  await changesTrace(() => field(page, "ownChannels.dread.terms.1.change").selectOption("Change in"));
  await changesTrace(() => field(page, "ownChannels.dread.terms.1.times").selectOption("× Rain"));
  await button(page, "Remove Dread influence 1").click();
  const [term, ...rest] = (await tuning(page)).ownChannels[0].terms;
  expect([term.source, term.change, term.times, rest]).toEqual(["intensity", true, "rain", []]);
  await expect(field(page, "ownChannels.dread.terms.0.times")).toHaveValue("rain");
  await expectAccessible(page);
});

test("the kind on show is the same on every page, and choosing it is no work", async ({ page }) => {
  await open(page);
  await preset(page, "Add Blizzard");
  const link = await copyLink(page);
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await tab(page, "Storm").click();
  await visit(page, "Population");
  await expect(tab(page, "Storm")).toHaveAttribute("aria-selected", "true");
  await tab(page, "Blizzard").click();
  const { metrics } = JSON.parse(stormbook("population", link, "--format", "json"));
  await expect(metric(page, "peak.snowDepth")).toHaveAttribute(
    "data-value",
    String(metrics["peak.snowDepth"].p50),
  );
  await expect(metric(page, "endStage.whiteout")).toHaveCount(0);
  await page.getByRole("searchbox").fill("snow depth over 40 cm");
  await page.keyboard.press("Enter");
  await page.locator(".thumbnail").first().click();
  await expect(page.locator("main")).toHaveAttribute("data-page", "storm");
  expect(Number(await metric(page, "peak.snowDepth").getAttribute("data-value"))).toBeGreaterThan(40);
  await visit(page, "Island");
  await expect(tab(page, "Blizzard")).toHaveAttribute("aria-selected", "true");
  await expect(page.locator(".player")).toContainText("snow depth");
  expect(await library(page)).toEqual({});
});

test("Back, an import and Undo take a half-typed name's controls away safely", async ({ page }) => {
  await open(page);
  await visit(page, "Population");
  await visit(page, "Storm");
  await preset(page, "Add Sandstorm");
  await button(page, "Add stage").click();
  await expect(page.getByRole("textbox", { name: /^Name of Stage/ })).toBeFocused();
  await page.keyboard.type("Half");
  await expect(handle(page, "half")).toBeVisible();
  await page.goBack();
  await expect(page.locator("main")).toHaveAttribute("data-page", "population");
  await page.goForward();
  await drag(page, "ownChannels.dust.max", 0.7, 0.9, { release: false });
  await importFile(page, { seed: 5 });
  await expect(row(page, "dust")).toHaveCount(0);
  await page.mouse.up();
  await button(page, "Undo").click();
  await page.reload();
  await expect(tab(page, "Sandstorm")).toBeVisible();
  await expect(handle(page, "half")).toBeVisible();
});

test("the page says which kinds have a channel, and what goes on without rain", async ({ page }) => {
  await open(page);
  const news = page.getByRole("status").first();
  await preset(page, "Add Blizzard");
  await add(page, "kind", "Squall");
  await expect(news).toContainText(
    "It goes without Snowfall, Temperature, Snow depth, Visibility and Chill.",
  );
  await expect(metric(page, "peak.snowDepth")).toHaveAttribute("data-value", "0");
  await expect(page.locator('[data-section="ownChannels.snowDepth"]')).toContainText("For Blizzard only.");
  await button(page, "Give it every channel").click();
  await expect(metric(page, "peak.snowDepth")).not.toHaveAttribute("data-value", "0");

  await button(page, "Add channel").click();
  await expect(button(page, "Dust")).toContainText("For Squall only");
  await field(page, "forKinds").selectOption("Every kind");
  await button(page, "Dust").click();
  await expect(news).toContainText("Dust has been added for every kind.");

  await type(page, "kinds.squall.gains.rain.gain", "0");
  await button(page, "Set Lightning and Surge to 0 too").click();
  await expect(metric(page, "peakSurgeMetres")).toHaveAttribute("data-value", "0");
  await expect(page.locator(".followers")).toHaveCount(0);
});

test("another tick comes with an offer to keep the storms as they were", async ({ page }) => {
  await open(page);
  await add(page, "kind", "Squall");
  const keep = button(page, "Keep the storms as they were");
  await drag(page, "storm.tickSeconds", 0.3, 0.6);
  await expect(keep).toBeVisible();
  await button(page, "Undo").click();
  await expect(keep).toBeHidden();

  await type(page, "storm.tickSeconds", "20");
  await type(page, "storm.tickSeconds", "2");
  await keep.click();
  await expect(field(page, "kinds.squall.stages.brood.minTicks")).toHaveValue("72");
  expect(Number(await metric(page, "peakWind").getAttribute("data-value"))).toBeLessThan(2.5);
  await button(page, "Undo").click();
  await expect(field(page, "kinds.squall.stages.brood.minTicks")).toHaveValue("4");
  await expect(field(page, "storm.tickSeconds")).toHaveValue("2");
});

test("rows fold, and one is made tall", async ({ page }) => {
  await open(page);
  const height = async (channel) => (await row(page, channel).boundingBox()).height;
  const usual = await height("rain");
  const press = async (channel, name) => {
    await row(page, channel)
      .locator(".row-sizes")
      .hover({ position: { x: 10, y: 10 } });
    await button(page, name).click();
  };
  await press("wind", "Make Wind tall");
  await press("rain", "Make Rain tall");
  await press("fog", "Fold Fog");
  await visit(page, "Lightning");
  await visit(page, "Storm");
  expect(await height("rain")).toBeGreaterThan(3 * usual);
  expect(await height("wind")).toBeLessThan(usual);
  expect(await height("fog")).toBe(24);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags a handle, and a double tap adds a stage", async ({ page }) => {
    await open(page);
    await touch(page, [...(await middle(handle(page, "front"))), 40, -10]);
    await expect(field(page, "storm.front.maxTicks")).not.toHaveValue("24");
    const { x, y, width } = await row(page, "intensity").locator("canvas").boundingBox();
    await page.touchscreen.tap(x + 0.8 * width, y + 15);
    await page.touchscreen.tap(x + 0.8 * width, y + 15);
    await expect(handle(page, "stage4")).toBeVisible();
    await add(page, "kind", "Hurricane");
    await expect(row(page, "surge")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});

test("a target is on a kind or an own channel, and each storm's notice is offered before the average", async ({
  page,
}) => {
  await open(page, "#page=population");
  await preset(page, "Add Blizzard");
  await button(page, "Add target").click();
  await expect(field(page, "targets.0.kind")).toHaveValue("blizzard");
  const offered = await field(page, "targets.0.metric")
    .locator("option")
    .evaluateAll((all) => all.map(({ value }) => value));
  expect(offered.filter((key) => /notice|warning/.test(key))).toEqual(["noticeMinutes", "warningMinutes"]);
  await field(page, "targets.0.metric").selectOption("peak.snowDepth");
  await field(page, "targets.0.max").fill("");
  await type(page, "targets.0.min", "50 cm");
  await expect(page.locator(".target .verdict")).toHaveText("missed");
  await button(page, "Solve").click();
  await button(page, "Accept").click({ timeout: 80_000 });
  await expect(page.locator(".target .verdict")).toHaveText("met");
});
