// The habits of controls: units, ranges, names, keys, and nothing left over from before.
import {
  button,
  expect,
  exportJson,
  field,
  importFile,
  open,
  paste,
  pixels,
  root,
  slider,
  test,
  type,
} from "./support/notebook.js";

const tuning = async (page) => JSON.parse(await exportJson(page));
const ring = (page, stage) => page.locator(`[data-handle="${stage}"]`);
const stages = (page) => page.locator('[data-section="storm"]');

async function add(page, what, card) {
  await button(page, `Add ${what}`).click();
  await page.getByRole("dialog").getByRole("button", { name: card }).first().click();
}

test("a hurricane is made rare where it was added, and its odds take a spreadsheet's block", async ({
  page,
}) => {
  await open(page);
  await add(page, "kind", "Hurricane");
  await expect(field(page, "howCommon")).toBeInViewport();
  await expect(stages(page)).not.toHaveClass(/changed/);
  await type(page, "howCommon", "1 in 20");
  await expect(page.locator(".commonness")).toContainText("Rare: about 1 storm in 20.");
  await button(page, "Odds by season and place").click();
  await expect(page.locator(".odds")).toBeInViewport();
  await expect(page.locator(".odds .kind-share")).toHaveText(["95%", "5%"]);

  await field(page, "kinds.storm.weight").focus();
  await paste(page, "Storm\tHurricane\r\n9\t1\r\n0\t2 h\r\n");
  await expect(page.locator(".odds .kind-share")).toHaveText(["90%", "10%"]);
  await expect(field(page, "kinds.hurricane.earliestMinutes")).toHaveValue("120");
  await button(page, "Undo").click();
  await expect(field(page, "howCommon")).toHaveValue("5");
  await expect(page.locator(".message")).toHaveCount(0);

  await type(page, "stormsPerHour", "every 90 min");
  await expect(page.locator(".pace-note").first()).toHaveText("That is one every 90 min.");
});

test("an own channel's sliders and curve follow its range, and it can be copied", async ({ page }) => {
  await open(page);
  await button(page, "Add channel").click();
  await page.getByRole("dialog").getByRole("textbox").fill("Pression à terre");
  await page.locator(".gallery button").first().click();
  const own = "ownChannels.pressionATerre";
  await type(page, `${own}.min`, "950");
  await type(page, `${own}.max`, "1020");
  const span = (path) => slider(page, path).evaluate(({ min, value, max }) => [min, value, max].map(Number));
  const [low, value, high] = await span(`${own}.max`);
  expect([low > 800, value, high < 1200]).toEqual([true, 1020, true]);
  await button(page, "Scale them to the new range").click();
  await expect.poll(() => span(`${own}.terms.0.curve.0.y`)).toEqual([950, 950, 1020]);
  await button(page, "Undo").click();
  await expect.poll(() => span(`${own}.terms.0.curve.0.y`)).toEqual([0, 0, 1020]);
  await expect(button(page, "Scale them to the new range")).toBeVisible();

  await page.locator(`[data-section="${own}"] .item-head`).click();
  await button(page, "Copy Pression à terre").click();
  await type(page, `${own}.name`, "Rain");
  await expect(field(page, `${own}.name`)).toHaveValue("Rain 2");
  const [first, copy] = (await tuning(page)).ownChannels;
  expect(copy).toEqual({ ...first, key: "pressionATerre2", name: "Pression à terre 2" });
});

test("another tick, Undo and a reload leave nothing stale", async ({ page }) => {
  await open(page, "#view.bands=false&view.zoom=12.6to20");
  await page.locator(".stack").press("ArrowRight");
  await expect(page.locator(".moment").first()).toHaveText("At 12.6 min");
  await type(page, "storm.tickSeconds", "1 min");
  await expect(page.locator(".moment").first()).toHaveText("At 13 min");
  await button(page, "Undo").click();
  await page.locator(".stack").press("Escape");
  await button(page, "Show all").click();

  const before = await pixels(page, "rain");
  await type(page, "storm.infancy.ticks", "30");
  await expect.poll(() => pixels(page, "rain")).not.toBe(before);
  await button(page, "Undo").click();
  await expect.poll(async () => (await pixels(page, "rain")) === before).toBe(true);

  // The second zoom comes while the address is resting from the first.
  await button(page, "Zoom in").click();
  await Promise.all([
    page.waitForEvent("load"),
    button(page, "Zoom in").evaluate((zoom) => {
      zoom.click();
      location.reload();
    }),
  ]);
  await expect(page).toHaveURL(/view.zoom=18.75to31.25/);
});

test("keys choose no preset unasked, and a ring keeps or hands on the focus", async ({ page }) => {
  await open(page, "#view.zoom=9to12");
  await page.getByLabel("Preset").press("ArrowDown");
  await expect(page.locator("#preset:open")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(page.getByLabel("Preset")).toHaveValue("Original");

  await ring(page, "front").press("Shift+ArrowRight");
  await expect(page).not.toHaveURL(/zoom=9to12/);
  await expect(ring(page, "front")).toBeFocused();
  await button(page, "Show all").click();
  await ring(page, "culmination").press("Delete");
  await expect(ring(page, "front")).toBeFocused();
  await expect(button(page, "Reset Storm · Front · Longest")).toBeVisible();
  await expect(page.locator(".message")).toContainText("Removed Culmination");
  await page.keyboard.press("Control+z");
  await expect(page.locator(".message")).toHaveCount(0);
});

test("a file is spoken of in the page's words, and one with no name is not called Original", async ({
  page,
}) => {
  await open(page);
  await importFile(page, `${root}examples/games/snow.json`);
  await expect(page.locator(".message")).toContainText("Channels and Player, and some of Timeline.");
  await importFile(page, { storm: { tickSeconds: 20 } });
  await expect(field(page, "name")).toHaveValue("Untitled");
});
