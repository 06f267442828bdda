// The Storm page's main job: see a storm, tune it, and read what changed.
import {
  button,
  drag,
  expect,
  expectAccessible,
  exportJson,
  field,
  metric,
  open,
  pixels,
  slider,
  stormbook,
  test,
  type,
} from "./support/notebook.js";
import { PHONE, touch } from "./support/touch.js";

const CHANNELS = ["intensity", "sky", "cumulus", "rain", "lightning", "wind", "fog", "surge"];
const allPixels = (page) => Promise.all(CHANNELS.map((channel) => pixels(page, channel)));

test("all eight plots and the player are in view at once", async ({ page }) => {
  await open(page);
  for (const channel of [...CHANNELS, "player"]) {
    await expect(page.locator(`[data-channel="${channel}"] canvas`)).toBeInViewport({ ratio: 1 });
  }
  const { summary } = JSON.parse(stormbook("storm", "--format", "json"));
  for (const [key, value] of Object.entries(summary)) {
    await expect(metric(page, key)).toHaveAttribute("data-value", String(value));
  }
});

test("a drag changes every plot, and is one undo step", async ({ page }) => {
  await open(page);
  const [before, entries] = [await allPixels(page), await page.evaluate(() => history.length)];
  await drag(page, "storm.front.bias", 0.6, 0.8, { release: false });
  (await allPixels(page)).forEach((after, index) => expect(after, CHANNELS[index]).not.toBe(before[index]));
  await page.mouse.up();
  const dragged = await field(page, "storm.front.bias").inputValue();
  expect(dragged).toMatch(/^0\.\d{1,3}$/);

  await page.keyboard.press("Control+z");
  await expect(field(page, "storm.front.bias")).toHaveValue("0.1");
  await expect(button(page, "Undo")).toBeDisabled();
  await page.keyboard.press("Control+Shift+z");
  await expect(field(page, "storm.front.bias")).toHaveValue(dragged);
  await expect(page).toHaveURL(new RegExp(`bias=${dragged}&end$`));
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("breakpoints are dragged, nudged, added and removed, and stay in order", async ({ page }) => {
  await open(page);
  const rain = async () => JSON.parse(await exportJson(page)).channels.rain;
  const handle = page.getByRole("button", { name: /^Rain point 2 at/ });
  const before = await pixels(page, "rain");
  await handle.hover();
  const { x, y } = await handle.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + 400, y - 20, { steps: 10 });
  await page.mouse.up();
  expect((await rain())[1].x).toBe(3.95);
  expect((await rain())[1].y).toBeGreaterThan(2);
  expect(await pixels(page, "rain")).not.toBe(before);

  await button(page, "Undo").click();
  await handle.press("ArrowUp");
  await expect(field(page, "channels.rain.1.y")).toHaveValue("1.05");
  await type(page, "channels.rain.1.x", "5");
  await expect(page.getByRole("alert")).toContainText("between its neighbours");

  await page.locator('[data-section="channels.rain"]').getByRole("button", { name: "Add point" }).click();
  expect((await rain()).map((point) => point.x)).toEqual([0, 1, 2, 4]);
  await button(page, "Remove Rain point 4").click();
  expect((await rain()).map((point) => point.x)).toEqual([0, 1, 2]);
});

test("numbers are read as typed, and limits are named", async ({ page }) => {
  await open(page);
  const bias = field(page, "storm.front.bias");
  for (const [typed, meant] of [
    ["0,25", "0.25"],
    ["−0.4", "-0.4"],
    [" .5 ", "0.5"],
    ["1e-2", "0.01"],
    ["2", "2"],
  ]) {
    await type(page, "storm.front.bias", typed);
    await expect(bias).toHaveValue(meant);
  }
  await bias.clear();
  await bias.pressSequentially("-0.", { delay: 30 });
  await expect(bias).toHaveValue("-0.");
  await bias.clear();
  await bias.pressSequentially("11");
  await bias.press("Enter");
  await expect(page.getByRole("alert")).toContainText("from -10 to 10");
  expect(JSON.parse(await exportJson(page)).storm.front.bias).toBe(2);

  await button(page, "Reset Front · Bias").click();
  await expect(bias).toHaveValue("0.1");
  await type(page, "storm.front.maxTicks", "1,000");
  await expect(page.getByRole("alert")).toContainText("ambiguous");
  await field(page, "storm.infancy.ticks").press("Alt+ArrowUp");
  await expect(field(page, "storm.infancy.ticks")).toHaveValue("7");
});

test("a minimum pushes its maximum, and the wheel only scrolls", async ({ page }) => {
  await open(page);
  await drag(page, "storm.front.minTicks", 0.02, 1);
  await expect(field(page, "storm.front.maxTicks")).toHaveValue("60");
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.locator(".sections").evaluate((panel) => panel.scrollTop)).toBeGreaterThan(0);
  await expect(field(page, "storm.front.minTicks")).toHaveValue("60");
});

test("seeds come from numbers, words, buttons and dice", async ({ page }) => {
  await open(page, "#seed=42");
  await button(page, "Next seed").click();
  await expect(field(page, "seed")).toHaveValue("43");
  await type(page, "seed", "Thunder");
  const { seed } = JSON.parse(stormbook("storm", "--seed", "thunder", "--format", "json"));
  await expect(field(page, "seed")).toHaveValue(String(seed));
  await field(page, "seed").clear();
  await field(page, "seed").pressSequentially("2147483648");
  await field(page, "seed").press("Enter");
  await expect(page.getByRole("alert")).toContainText("0 to 2147483647");
  expect(JSON.parse(await exportJson(page)).seed).toBe(seed);
  await button(page, "Small").click();
  await expect(metric(page, "durationMinutes")).toHaveAttribute("data-value", "12");
  await button(page, "Random seed").click();
  await expect(field(page, "seed")).not.toHaveValue("208");
});

test("a preset is one undo step, and a self-defeating setting is warned of", async ({ page }) => {
  await open(page);
  await page.getByLabel("Preset").selectOption("Monsoon");
  await expect(field(page, "name")).toHaveValue("Monsoon");
  await button(page, "Undo").click();
  await expect(page.getByLabel("Preset")).toHaveValue("Original");
  await type(page, "storm.death.killPerTick", "0");
  await expect(page.getByRole("status").filter({ hasText: "may never end" })).toBeVisible();
});

test("the cursor follows mouse and keys, and a drag zooms", async ({ page }) => {
  await open(page, "#seed=208");
  const { samples } = JSON.parse(stormbook("storm", "--seed", "208", "--format", "json"));
  const readout = page.locator('[data-channel="intensity"] .readout b');
  await page.locator(".stack").press("Home");
  for (let tick = 0; tick < 4; tick++) await page.keyboard.press("ArrowRight");
  await expect(readout).toHaveText(samples[4].intensity.toFixed(2));

  const { x, y, width } = await page.locator(".track").boundingBox();
  await page.mouse.move(x + width * 0.2, y + 100);
  await expect(page.locator(".moment").first()).toHaveText("At 7.8 min");
  await page.mouse.down();
  await page.mouse.move(x + width * 0.3, y + 100, { steps: 4 });
  await page.mouse.up();
  await page.mouse.move(x + width * 0.98, y + 100);
  await expect(page.locator(".moment").first()).toHaveText("At 12 min");
  await button(page, "Show all").click();
  await expect(button(page, "Show all")).toBeDisabled();
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, "#storm.death.killPerTick=0");
    await page.getByText("How this works").first().click();
    await expect(page.locator(".note pre")).toContainText("Front: −0.4 to +0.6 a tick");
    await expectAccessible(page);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  const scrollOf = (page) => page.locator(".sections").evaluate((panel) => panel.scrollTop);
  /** There it stays in reach when a message takes the foot of the panel. */
  async function atTopOfPanel(control) {
    await control.evaluate((input) => input.scrollIntoView({ block: "start" }));
    return control.boundingBox();
  }

  test("the plots stay in sight and sharp while a finger drags", async ({ page }) => {
    await open(page);
    await slider(page, "storm.front.bias").evaluate((input) => input.scrollIntoView({ block: "center" }));
    const { x, y, width } = await slider(page, "storm.front.bias").boundingBox();
    await touch(page, [x + width * 0.6, y + 14, 50, 0]);
    await expect(field(page, "storm.front.bias")).not.toHaveValue("0.1");
    for (const channel of CHANNELS) {
      const canvas = page.locator(`[data-channel="${channel}"] canvas`);
      await expect(canvas).toBeInViewport({ ratio: 0.99 });
      expect(await canvas.evaluate((canvas) => canvas.width / canvas.clientWidth)).toBeCloseTo(2, 1);
    }
    await touch(page, [150, 400, 80, 0]);
    await expect(page.locator(".moment").first()).toContainText("At ");
  });

  test("a swipe that starts on a slider scrolls and changes nothing", async ({ page }) => {
    await open(page);
    const { x, y, width } = await atTopOfPanel(slider(page, "storm.infancy.bias"));
    const before = await scrollOf(page);
    await touch(page, [x + width * 0.1, y + 14, 4, -120]);
    await expect.poll(() => scrollOf(page)).toBeGreaterThan(before + 50);
    await expect(field(page, "storm.infancy.bias")).toHaveValue("0.125");
    await expect(button(page, "Undo")).toBeDisabled();
  });

  test("a warning that comes up under a finger lets its swipe through", async ({ page }) => {
    await open(page);
    const { x, y, width } = await atTopOfPanel(slider(page, "storm.infancy.bias"));
    const before = await scrollOf(page);
    const session = await page.context().newCDPSession(page);
    const finger = (type, up) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + width * 0.1, y: y + 14 - up }],
      });
    await finger("touchStart", 0);
    await expect(page.getByText("Storms die at birth")).toBeVisible();
    for (let up = 12; up <= 120; up += 12) await finger("touchMove", up);
    await expect.poll(() => scrollOf(page)).toBeGreaterThan(before + 50);
  });

  test("no read-out is cut short, even at its widest", async ({ page }) => {
    await open(page, "#storm.infancy.bias=-0.4");
    await expect(page.locator('[data-channel="player"]')).toContainText(/Comfort\s*100/);
    const cut = await page
      .locator(".plot-name > *")
      .evaluateAll((lines) =>
        lines.filter((line) => line.scrollWidth > line.clientWidth).map((line) => line.textContent),
      );
    expect(cut).toEqual([]);
  });
});

test("figures and the address catch up with a slider that is still held", async ({ page }) => {
  await open(page);
  await drag(page, "storm.front.bias", 0.6, 0.2, { release: false });
  const bias = await slider(page, "storm.front.bias").inputValue();
  await expect(field(page, "storm.front.bias")).toHaveValue(bias);
  const { summary } = JSON.parse(stormbook("storm", `#storm.front.bias=${bias}`, "--format", "json"));
  await expect(metric(page, "durationMinutes").locator("b")).toHaveText(
    `${Number(summary.durationMinutes.toFixed(1))} min`,
  );
  await expect(page).toHaveURL(new RegExp(`storm.front.bias=${bias}&`));
});

test("the plots follow the screen's pixel ratio and theme as they change", async ({ page }) => {
  await open(page);
  const canvas = page.locator("[data-channel=rain] canvas");
  const ratio = () => canvas.evaluate((canvas) => Math.round(canvas.width / canvas.clientWidth));
  const session = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [2, 3, 1]) {
    const screen = { width: 1440 - deviceScaleFactor, height: 900, deviceScaleFactor, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", screen);
    await expect.poll(ratio).toBe(deviceScaleFactor);
  }
  await page.getByLabel("Bands").uncheck();
  const light = await pixels(page, "rain");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => pixels(page, "rain")).not.toBe(light);
});

test("a drag that pauses shows its storm's size, and Escape gives it up", async ({ page }) => {
  await open(page);
  const length = await field(page, "howLong").inputValue();
  await drag(page, "storm.front.bias", 0.6, 0.9, { release: false });
  await expect(field(page, "howLong")).not.toHaveValue(length);

  await page.keyboard.press("Escape");
  const { x, y, height } = await slider(page, "storm.front.bias").boundingBox();
  await page.mouse.move(x + 20, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await expect(field(page, "storm.front.bias")).toHaveValue("0.1");
  await expect(slider(page, "storm.front.bias")).toHaveValue("0.1");
  await expect(field(page, "howLong")).toHaveValue(length);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a row that a drag doesn't bear on is not drawn again", async ({ page }) => {
  await open(page, "#view.bands=false");
  await page.locator(".bands[data-current=true]").waitFor();
  await page.evaluate(() => {
    window.wiped = new Set();
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...corners) {
      window.wiped.add(this.canvas.closest("[data-channel]")?.dataset.channel);
      clearRect.apply(this, corners);
    };
  });
  await drag(page, "channels.surge.gain", 0.3, 0.5);
  await expect.poll(() => page.evaluate(() => [...window.wiped].filter(Boolean))).toEqual(["surge"]);
});
