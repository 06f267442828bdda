// The schedule on the Timeline page: places, the grid of odds, how often storms come, and cues.
import {
  button,
  copyLink,
  drag,
  expect,
  expectAccessible,
  exportFromMenu,
  exportJson,
  field,
  metric,
  open,
  pixels,
  root,
  stormbook,
  test,
  type,
  visit,
} from "./support/notebook.js";
import { middle, PHONE, touch } from "./support/touch.js";

const example = (file) => `${root}tests/data/own/${file}`;
const linkTo = (file) =>
  stormbook("link", example(file))
    .trim()
    .replace(/^[^#]*#v=2/, "#v=2&page=timeline");
const native = (tuning, ...words) => JSON.parse(stormbook("timeline", tuning, ...words, "--format", "json"));
const saved = async (page) => JSON.parse(await exportJson(page));
const cues = async (page) => (await saved(page)).schedule?.cues ?? [];
const flag = (page, index) => page.locator(`[data-cue="${index}"]`);
const shares = (page, row) => page.locator(`[data-odds="schedule.${row}"] .kind-share`);
const settled = (page) => expect(page.locator('main [aria-busy="true"]')).toHaveCount(0, { timeout: 30_000 });
const mean = async (page, key) => Number(await metric(page, key).getAttribute("data-value"));

/** Where a share of the way along the lane of cues is on the screen. */
async function alongLane(page, share) {
  const { x, y, width, height } = await page.locator(".cue-lane").boundingBox();
  return [x + width * share, y + height / 2];
}

test("each place has the native build's storms and figures, and travels in the link", async ({ page }) => {
  const file = example("survival.json");
  await open(page, linkTo("survival.json"));
  await expect(field(page, "place")).toHaveValue("coast");
  for (const place of ["coast", "", "highlands"]) {
    await field(page, "place").selectOption(place);
    await settled(page);
    const { storms, metrics, kinds } = native(file, "--place", place, "--timelines", "10000");
    await expect(page.locator('[data-channel="storms"]')).toHaveText(`${storms.length} storms`);
    await expect.poll(() => mean(page, "shelterShare")).toBe(metrics.shelterShare.mean);
    const rate = page.locator('[data-rate="hurricane.stormsPerHour"]');
    await expect(rate).toHaveAttribute("data-value", String(kinds[2].metrics.stormsPerHour.mean));
  }
  const table = await exportFromMenu(page, "These storms");
  expect(table.name).toContain("highlands");
  expect(table.bytes.toString()).toBe(
    stormbook("timeline", file, "--place", "highlands", "--format", "spreadsheet"),
  );
  expect(await copyLink(page)).toContain("view.place=highlands");
  await visit(page, "Storm");
  await visit(page, "Timeline");
  await page.reload();
  await expect(field(page, "place")).toHaveValue("highlands");
});

test("a storm opens as its own kind", async ({ page }) => {
  await open(page, linkTo("survival.json"));
  await page.getByText("The storms in view").click();
  await button(page, "Open 7").click();
  await expect(field(page, "seed")).toHaveValue("7");
  await expect(metric(page, "durationMinutes")).toHaveAttribute("data-value", "21");
  await expect(button(page, "Undo")).toBeDisabled();
});

test("own channels have rows, in which snow lies through a calm", async ({ page }) => {
  await open(page, linkTo("snow.json"));
  for (const off of ["rain", "lightning", "strikes", "rip"]) {
    await expect(page.locator(`[data-channel="${off}"]`)).toHaveCount(0);
  }
  await expect(metric(page, "rainShare")).toHaveCount(0);
  await expect(page.locator('[data-channel="temperature"] b')).toHaveText(/^-2\d/);
  const [x] = await alongLane(page, 250 / 600);
  await page.mouse.move(x, (await page.locator('[data-channel="snowDepth"]').boundingBox()).y + 10);
  await expect(page.locator('[data-channel="intensity"] b')).toHaveText("0");
  await expect(page.locator('[data-channel="snowDepth"] b')).toHaveText(/^(39|4[01])/);
});

test("the grid shows the shares that result, and says when a season has no weather", async ({ page }) => {
  await open(page, linkTo("survival.json"));
  await expect(shares(page, "seasons.dry")).toHaveText([/^6[23]%$/, /^3[78]%$/, "never"]);
  await expect(shares(page, "places.highlands").last()).toHaveText("never");
  const before = await pixels(page, "storms");
  await type(page, "schedule.seasons.dry.odds.drizzle.factor", "0,2");
  await expect(shares(page, "seasons.dry")).toHaveText(["25%", "75%", "never"]);
  expect(await pixels(page, "storms")).not.toBe(before);
  await type(page, "schedule.seasons.dry.odds.drizzle.factor", "0");
  await drag(page, "schedule.seasons.dry.odds.storm.factor", 0.3, 0);
  await expect(page.getByRole("status").filter({ hasText: "Dry season has no weather" })).toBeVisible();
  for (let step = 0; step < 3; step++) await button(page, "Undo").click();
  expect(await exportJson(page)).toBe(stormbook("show", example("survival.json")));
});

test("a newcomer adds seasons and a place, and Undo returns to format 1", async ({ page }) => {
  await open(page, "#page=timeline");
  await expect(page.locator(".odds")).toHaveCount(0);
  const add = async (sort, name) => {
    await button(page, `Add ${sort}`).click();
    await expect(page.locator(".odds input[type=text]:focus")).toHaveValue(new RegExp(`^${sort} \\d`, "i"));
    await page.keyboard.type(name);
    await page.keyboard.press("Enter");
    await expect(page.locator(".odds input:focus")).toHaveAccessibleName(`Name of ${name}`);
  };
  await add("season", "High summer");
  await add("season", "<b>Winter</b>");
  await add("place", "Old town");
  await expect(field(page, "place")).toHaveValue("oldTown");
  await button(page, "Move <b>Winter</b> earlier").click();
  await type(page, "schedule.places.oldTown.name", "New town");
  const { seasons, places } = (await saved(page)).schedule;
  expect([...seasons, ...places].map(({ key, name }) => [key, name])).toEqual([
    ["bWinterB", "<b>Winter</b>"],
    ["highSummer", "High summer"],
    ["oldTown", "New town"],
  ]);
  await expect(page.locator('[data-channel="seasons"] canvas')).toBeVisible();
  for (let step = 0; step < 8; step++) await button(page, "Undo").click();
  await expect(page.locator(".odds, [name=place], [data-channel=seasons]")).toHaveCount(0);
  expect((await saved(page)).formatVersion).toBe(1);
});

test("a target on a kind in a place is typed as an interval, and goes with the place", async ({ page }) => {
  await open(page, linkTo("survival.json"));
  await settled(page);
  await button(page, "Add a target on Hurricane: Comes in a session").click();
  await expect(field(page, "targets.0.kind")).toHaveValue("hurricane");
  await expect(field(page, "targets.0.place")).toHaveValue("coast");
  await expect(page.locator(".target .verdict")).toHaveText(/^met/i);
  await type(page, "targets.0.min", "every 12 h");
  await type(page, "targets.0.max", "every 8 hours");
  await expect(page.locator(".target")).toContainText("one every 8 h to 12 h");
  await expect(page.locator(".target .verdict")).toHaveText(/missed/i);
  await field(page, "targets.0.place").selectOption("highlands");
  await expect(page.locator(".target .verdict")).toHaveText(/^met/i);
  await field(page, "place").selectOption("highlands");
  await button(page, "Remove Highlands").dblclick();
  await expect(page.getByRole("status").filter({ hasText: "and with it the target" })).toBeVisible();
  await expect(field(page, "place")).toHaveValue("coast");
  await button(page, "Undo").click();
  await expect(field(page, "targets.0.place")).toHaveValue("highlands");
});

test("how often sets the calms, and says when storms are too long", async ({ page }) => {
  await open(page, "#page=timeline");
  await expect(field(page, "stormsPerHour")).toHaveValue(/^0\.4[789]$/);
  await type(page, "stormsPerHour", "1,5");
  await expect(field(page, "stormsPerHour")).toHaveValue("1.5");
  await expect(page.locator(".pace-note").first()).toHaveText("That is one every 40 min.");
  await expect.poll(() => mean(page, "stormsPerHour")).toBeCloseTo(1.5, 1);
  const longest = await field(page, "timeline.maxGapMinutes").inputValue();

  await field(page, "stormsPerHour").clear();
  await field(page, "stormsPerHour").pressSequentially("12");
  await expect(page.getByRole("alert").filter({ hasText: "Storms are too long for that" })).toBeVisible();
  await expect(field(page, "stormsPerHour")).toHaveValue("12");
  await expect(field(page, "timeline.maxGapMinutes")).toHaveValue(longest);
  await page.keyboard.press("Escape");

  await drag(page, "stormsPerHour", 0.4, 0.9);
  await expect(page.locator(".pace-note").first()).toContainText("Storms are too long for that");
  await expect(field(page, "timeline.maxGapMinutes")).toHaveValue("0");
  await button(page, "Undo").click();
  await expect(field(page, "timeline.maxGapMinutes")).toHaveValue(longest);
  await button(page, "Undo").click();
  await expect(field(page, "stormsPerHour")).toHaveValue(/^0\.4[789]$/);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a session can be as short as five minutes", async ({ page }) => {
  await open(page, linkTo("match.json"));
  await type(page, "timeline.hours", "4 min");
  await expect(page.getByRole("alert").filter({ hasText: "from 4.8 min to 100 h" })).toBeVisible();
  await type(page, "timeline.hours", "5 min");
  await expect(page.locator(".worlds h2")).toContainText("5 min each");
  await button(page, "20 min").click();
  await expect(field(page, "timeline.hours")).toHaveValue("0:20");
  await page.reload();
  await expect(field(page, "timeline.hours")).toHaveValue("0:20");
  const rows = (await exportFromMenu(page, "Weather by the minute")).bytes.toString().trim().split("\n");
  expect(rows).toHaveLength(22);
});

test("a cue is placed, dragged and changed, and outlasts Undo, a reload and a link", async ({ page }) => {
  await open(page, "#page=timeline");
  await page.mouse.dblclick(...(await alongLane(page, 0.05)));
  await expect(field(page, "schedule.cues.0.minute")).toHaveValue("30");
  expect(await cues(page)).toEqual([{ minute: 30, action: "start", kind: "storm", seed: 18974, minutes: 0 }]);

  const before = await pixels(page, "intensity");
  await page.mouse.move(...(await alongLane(page, 0.05)));
  await page.mouse.down();
  await page.mouse.move(...(await alongLane(page, 0.5)), { steps: 12 });
  await expect.poll(() => pixels(page, "intensity")).not.toBe(before);
  await page.mouse.up();
  await expect(flag(page, 0)).toHaveAccessibleName("Cue 1: Storm at 5:00:00");
  await expect(page.locator("main")).toHaveAttribute("data-page", "timeline");
  await button(page, "Undo").click();
  await expect(field(page, "schedule.cues.0.minute")).toHaveValue("30");
  await button(page, "Redo").click();

  await field(page, "schedule.cues.0.action").selectOption({ label: "Hold a calm" });
  await type(page, "schedule.cues.0.minutes", "300");
  const link = await copyLink(page);
  await page.reload();
  await expect(flag(page, 0)).toHaveAccessibleName("Cue 1: Calm, 5 h at 5:00:00");
  await expect(page.locator('[data-channel="storms"]')).toHaveText("3 storms");
  expect(native(link).storms.at(-1).endMinute).toBeLessThan(303);
});

test("a start that the next cue overtakes says so, until one of them moves", async ({ page }) => {
  await open(page, "#page=timeline");
  const warning = page.locator('[data-cue-controls="0"]').getByText("never comes in this world");
  for (const [index, minute] of ["100", "101"].entries()) {
    await expect(warning).toBeHidden();
    await button(page, "Add cue").click();
    await type(page, `schedule.cues.${index}.minute`, minute);
  }
  await expect(warning).toBeVisible();
  await expect(page.locator(".cue-flag.overtaken")).toHaveAttribute("data-cue", "0");
  await type(page, "schedule.cues.1.minute", "105");
  await expect(warning).toBeHidden();
  await button(page, "Undo").click();
  await expect(warning).toBeVisible();
});

test("the keyboard adds, moves, edits and removes a cue", async ({ page }) => {
  await open(page, "#page=timeline");
  await button(page, "Add cue").press("Enter");
  await expect(flag(page, 0)).toBeFocused();
  for (const key of ["Shift+ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await expect(field(page, "schedule.cues.0.minute")).toHaveValue("282");
  await page.keyboard.press("Enter");
  await expect(field(page, "schedule.cues.0.action")).toBeFocused();
  await type(page, "schedule.cues.0.seed", "boss");
  await expect(field(page, "schedule.cues.0.seed")).toHaveValue(/^\d+$/);
  await flag(page, 0).press("Delete");
  await expect(button(page, "Add cue")).toBeFocused();
  expect((await saved(page)).formatVersion).toBe(1);
  await page.keyboard.press("Control+z");
  await expect(flag(page, 0)).toHaveAccessibleName("Cue 1: Storm at 4:42:00");
});

test("Escape takes a drag back, and Undo in the middle of one ends it", async ({ page }) => {
  await open(page, linkTo("survival.json"));
  for (const key of ["Escape", "Control+z"]) {
    await page.mouse.move(...(await alongLane(page, 400 / 600)));
    await page.mouse.down();
    await page.mouse.move(...(await alongLane(page, 0.4)), { steps: 4 });
    await expect(flag(page, 1)).toHaveAccessibleName(/at 4:00:00/);
    await page.keyboard.press(key);
    await page.mouse.move(...(await alongLane(page, 0.3)), { steps: 4 });
    await page.mouse.up();
    expect((await cues(page)).map(({ minute }) => minute)).toEqual([32, 400, 520]);
  }
});

test("removing a kind takes its odds and cues, and Undo brings them back", async ({ page }) => {
  await open(page, linkTo("survival.json"));
  await flag(page, 2).click();
  await button(page, "Edit kind").click();
  await button(page, "Remove Hurricane").click();
  await expect(page.getByRole("status").filter({ hasText: "the cue at minute 520" })).toBeVisible();
  await expect(page.locator("[data-cue]")).toHaveCount(2);
  await expect(shares(page, "seasons.wet")).toHaveText(["45%", "55%"]);
  await button(page, "Undo").click();
  await expect(shares(page, "seasons.wet")).toHaveCount(3);
  expect(await exportJson(page)).toBe(stormbook("show", example("survival.json")));
});

for (const colorScheme of ["light", "dark"]) {
  test(`the grid and the cues are accessible in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, linkTo("survival.json"));
    await flag(page, 0).click();
    await settled(page);
    await expectAccessible(page);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags a cue, and nothing is wider than the screen", async ({ page }) => {
    await open(page, linkTo("survival.json"));
    const [x, y] = await middle(flag(page, 1));
    const { width } = await page.locator(".cue-lane").boundingBox();
    await touch(page, [x, y, -width / 3, 6]);
    await expect(flag(page, 1)).toHaveAccessibleName(/at 3:(18|2[02]):00/);
    await expect(button(page, "Show all")).toBeDisabled();
    await flag(page, 1).tap();
    await expect(field(page, "schedule.cues.1.minutes")).toBeInViewport();
    await expect(flag(page, 1)).toBeInViewport();
    await button(page, "Undo").tap();
    await expect(flag(page, 1)).toHaveAccessibleName(/at 6:40:00/);
    expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  });
});
