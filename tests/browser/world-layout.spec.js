// The world's pages at the widths where they have come apart before.
import { button, expect, metric, open, test } from "./support/notebook.js";

/** The text of those elements that is cut off, or runs out of its box. */
const overflowing = (locator) =>
  locator.evaluateAll((all) =>
    all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.innerText),
  );

test.beforeEach(({ page }) =>
  page.addInitScript(() =>
    Object.assign(WebGL2RenderingContext.prototype, { drawElements() {}, drawArrays() {} }),
  ),
);

for (const width of [1280, 768, 360]) {
  test(`nothing is cut off or out of reach at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await open(page, "#page=climate&climate.gridSize=32");
    await button(page, "Rain").click();
    await expect(metric(page, "rainMm")).toContainText("mm");
    expect(await overflowing(page.locator("main .view, .planet-tools, .figures > * > *"))).toEqual([]);

    await open(page, "#page=island&view.seconds=1500");
    await expect(metric(page, "towersCutOff")).toContainText("of 8");
    expect(
      await overflowing(page.locator(".figures > * > *, .player > *, .map-key, .island-cards .card")),
    ).toEqual([]);

    await open(page, "#page=regions");
    await expect(page.locator(".sky-shares b").first()).toContainText("%");
    expect(await overflowing(page.locator(".sky-shares li, .climates .card"))).toEqual([]);
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test("the flood's figures are in view with the scrubber", async ({ page }) => {
    await open(page, "#page=island");
    await page.locator(".scrubber").evaluate((scrubber) => scrubber.scrollIntoView({ block: "center" }));
    await expect(metric(page, "floodedNow")).toBeInViewport({ ratio: 1 });
  });

  test("a message leaves the button that adds an area clear", async ({ page }) => {
    await open(page, "#page=climate&climate.gridSize=32");
    const add = button(page, "Add an area at the marker");
    await add.tap();
    await expect(page.getByText(/^Added/)).toBeVisible();
    const isOnTop = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    expect(await add.evaluate(isOnTop)).toBe(true);
  });
});
