// Fingers, on the plots and maps of every page. Sliders are in storm.spec.js.
import { button, expect, field, metric, open, test } from "./support/notebook.js";
import { middle, PHONE, touch } from "./support/touch.js";

test.use(PHONE);

const scrolled = (page) => page.locator("main").evaluate((main) => main.scrollTop);

test("a pinch zooms the plots, and the lethal figure is in sight", async ({ page }) => {
  await open(page);
  await expect(metric(page, "lethal")).toBeInViewport({ ratio: 0.95 });
  const [x, y] = await middle(page.locator("[data-channel=rain] canvas"));
  await expect(button(page, "Show all")).toBeDisabled();
  await touch(page, [x - 20, y, -50, 0], [x + 20, y, 50, 0]);
  await expect(button(page, "Show all")).toBeEnabled();
});

test("a first tap reads a bar, and a second opens one of its storms", async ({ page }) => {
  await open(page, "#page=population");
  await page.locator('[data-storms="100000"]').waitFor();
  const [x, y] = await middle(metric(page, "durationMinutes").locator("canvas"));
  await page.touchscreen.tap(x - 40, y);
  await expect(metric(page, "durationMinutes")).toContainText("of storms");
  await page.touchscreen.tap(x - 40, y);
  await expect(page.locator("main")).toHaveAttribute("data-page", "storm");
});

test("a swipe from the island's scrubber scrolls and keeps the time, and a slide sets it", async ({
  page,
}) => {
  await open(page, "#page=island");
  const time = field(page, "stormSeconds");
  const [start, peak] = [await middle(time), await time.inputValue()];
  const before = await scrolled(page);
  await touch(page, [...start, 0, -80]);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(before);
  await expect(time).toHaveValue(peak);
  await expect(async () => {
    await touch(page, [...(await middle(time)), 40, 0]);
    expect(await time.inputValue()).not.toBe(peak);
  }).toPass();
});

test("a tap on the climate map reads the place, and a button adds the area", async ({ page }) => {
  await open(page, "#page=climate");
  await expect(metric(page, "position")).toContainText("°");
  const before = await metric(page, "position").textContent();
  const [x, y] = await middle(page.locator("[data-channel=map]"));
  await page.touchscreen.tap(x + 60, y - 30);
  await expect(metric(page, "position")).not.toHaveText(before);
  await expect(metric(page, "position")).toBeInViewport();
  await button(page, "Add an area at the marker").tap();
  await button(page, "Open Regions").tap();
  await expect(page.locator(".area")).toHaveCount(4);
});
