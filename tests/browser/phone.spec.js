// The notebook on small screens.
import { button, expect, open, test, visit } from "./support/notebook.js";

test.use({ hasTouch: true, isMobile: true });

const PAGES = ["Storm", "Population", "Timeline", "Review", "Island", "Lightning", "Climate", "Regions"];

for (const [width, height] of [
  [390, 720],
  [360, 640],
  [320, 568],
]) {
  test(`it fits ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, "#name=Calmer%20fronts&notes=For%20the%20coast");
    const inFull = { ratio: 1 };
    for (const name of PAGES) await expect(page.getByRole("link", { name })).toBeInViewport(inFull);
    await expect(button(page, "Copy link")).toBeInViewport(inFull);
    await expect(page.getByRole("img", { name: "Minutes" })).toBeInViewport({ ratio: 0.9 });
    await expect(page.locator("h1")).toContainText("Calmer fronts For the coast");
    await expect(page.locator("h1")).toHaveCSS("opacity", "1");

    await button(page, "Copy link").click();
    const [message, plots] = await Promise.all(
      [".message", ".stack"].map((part) => page.locator(part).boundingBox()),
    );
    expect(message.y).toBeGreaterThanOrEqual(plots.y + plots.height - 1);
    const controls = await page.locator(".controls").boundingBox();
    expect(message.y).toBeGreaterThanOrEqual(controls.y + controls.height - 1);

    // What fits the narrowest fits the others.
    for (const name of width === 320 ? PAGES : []) {
      await visit(page, name);
      const widths = () =>
        [document.documentElement, document.querySelector("main")].map((part) => part.scrollWidth);
      expect(await page.evaluate(widths), name).toEqual([width, width]);
    }
  });
}

test("a tap unfolds the notes beside the title", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open(page, `#notes=${encodeURIComponent("Calmer fronts for the coast. ".repeat(4).trim())}`);
  const notes = page.locator("h1").getByRole("button");
  const isCut = () => notes.evaluate((line) => line.scrollWidth > line.clientWidth);
  expect(await isCut()).toBe(true);
  await notes.tap();
  await expect.poll(isCut).toBe(false);
});

test("nothing invites iOS to zoom, to select a plot or to grey out a file", async ({ page }) => {
  await open(page, "#page=island");
  for (const selector of ["input.number", "select", "textarea"]) {
    await expect(page.locator(selector).first()).toHaveCSS("font-size", "16px");
  }
  await expect(page.locator("input[accept]")).toHaveCount(0);
  const styles = (await page.locator("style").allTextContents()).join();
  expect(styles.match(/-webkit-user-select/g).length * 2).toBe(styles.match(/user-select/g).length);
});
