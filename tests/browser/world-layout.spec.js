// The world's pages at the widths where they have come apart before.
import { cutOff } from "./support/cut-off.js";
import { button, expect, metric, open, test } from "./support/notebook.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() =>
    Object.assign(WebGL2RenderingContext.prototype, { drawElements() {}, drawArrays() {} }),
  ),
);

test("a planet's rain, a flood and the areas' skies are whole at each width", async ({ page }) => {
  const expectWhole = async () => {
    for (const width of [360, 768, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      expect.soft(await cutOff(page), `${await page.title()} at ${width} px`).toEqual([]);
    }
  };
  await open(page, "#page=climate&climate.gridSize=32");
  await button(page, "Rain").click();
  await expect(metric(page, "rainMm")).toContainText("mm");
  await expectWhole();

  await open(page, "#page=island&view.seconds=1500");
  await expect(metric(page, "towersCutOff")).toContainText("of 8");
  await expectWhole();

  await open(page, "#page=regions");
  await expect(page.locator(".sky-shares b").first()).toContainText("%");
  await expectWhole();
});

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
