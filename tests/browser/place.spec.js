// A page keeps its place, and what decides its figures travels in its link.
import { button, copyLink, expect, field, open, stormbook, test, type, visit } from "./support/notebook.js";

const pressed = (page, name) => expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
const zoomed = (page) => expect(button(page, "Show all")).toBeEnabled();

/** For each page: how to move away from its first view, and how to see that it is still there. */
const PLACES = {
  Storm: [
    async (page) => {
      await button(page, "Zoom in").click();
      await page.getByLabel("Bands").uncheck();
    },
    async (page) => {
      await zoomed(page);
      await expect(page.getByLabel("Bands")).not.toBeChecked();
    },
  ],
  Population: [
    (page) => button(page, "10,000").click(),
    (page) => expect(page.locator("[data-storms]")).toHaveAttribute("data-storms", "10000"),
  ],
  Timeline: [(page) => button(page, "Zoom in").click(), zoomed],
  Island: [
    async (page) => {
      await button(page, "Peak").click();
      await button(page, "At its worst").click();
    },
    async (page) => {
      await pressed(page, "Peak");
      await pressed(page, "At its worst");
    },
  ],
  Climate: [(page) => button(page, "Rain").click(), (page) => pressed(page, "Rain")],
  Regions: [
    async (page) => {
      await button(page, "°F").click();
      await button(page, "Day").click();
      await page.locator(".conditions button").nth(1).click();
    },
    async (page) => {
      await pressed(page, "°F");
      await pressed(page, "Day");
      await expect(page.locator(".conditions button").nth(1)).toHaveAttribute("aria-pressed", "true");
    },
  ],
};

for (const [name, [move, isThere]] of Object.entries(PLACES)) {
  test(`${name} keeps its place over a visit and a reload, and in its link`, async ({ page, browser }) => {
    await open(page, `#page=${name}`);
    expect(await copyLink(page)).not.toContain("view.");
    await move(page);
    await visit(page, "Lightning");
    await visit(page, name);
    await isThere(page);
    await page.reload();
    await isThere(page);
    await expect(button(page, "Undo")).toBeDisabled();

    const link = await copyLink(page);
    expect(link).toMatch(/#v=1&.*view\..*&end$/);
    expect(stormbook("show", link)).toBe(stormbook("show"));
    const teammate = await browser.newPage();
    await teammate.goto(link);
    await isThere(teammate);
    await teammate.close();
  });
}

test("opening a storm is looking: Back finds the page as it was, and Undo the last edit", async ({
  page,
}) => {
  await open(page, "#page=population");
  await type(page, "storm.front.bias", "0.2");
  await page.locator('[data-storms="100000"]').waitFor();
  const scatter = page.locator(".scatter .pickable");
  await scatter.scrollIntoViewIfNeeded();
  await scatter.press("ArrowRight");
  const scrolled = () => page.locator("main").evaluate((main) => main.scrollTop);
  const left = await scrolled();
  expect(left).toBeGreaterThan(0);
  await scatter.press("Enter");
  await expect(field(page, "seed")).toHaveValue("0");

  await page.goBack();
  await expect.poll(scrolled).toBe(left);
  expect(await copyLink(page)).toContain("seed=18974&");
  await page.goForward();
  await expect(field(page, "seed")).toHaveValue("0");
  await button(page, "Undo").click();
  await expect(field(page, "storm.front.bias")).toHaveValue("0.1");
  await expect(field(page, "seed")).toHaveValue("0");
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a double-click over a storm on a zoomed Timeline shows all, and a click opens it", async ({ page }) => {
  const zoomedOnFirstStorm = "#page=timeline&view.zoom=5700to6300";
  await page.addInitScript(() => {
    const [{ setTimeout, clearTimeout }, timers] = [window, (window.timers = new Set())];
    window.setTimeout = (run, delay) => {
      const timer = setTimeout(() => (timers.delete(timer), run()), delay);
      timers.add(timer);
      return timer;
    };
    window.clearTimeout = (timer) => (timers.delete(timer), clearTimeout(timer));
  });
  await open(page, zoomedOnFirstStorm);
  await page.locator('[data-channel="rain"] canvas').dblclick();
  await expect(button(page, "Show all")).toBeDisabled();
  // A single click would have opened the storm from a timer.
  await page.waitForFunction(() => window.timers.size === 0);
  await expect(page.locator("main")).toHaveAttribute("data-page", "timeline");
  await open(page, zoomedOnFirstStorm);
  await page.locator('[data-channel="rain"] canvas').click();
  await expect(field(page, "seed")).toHaveValue("2128791350");
});
