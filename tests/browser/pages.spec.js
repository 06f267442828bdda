// What holds on every page, at both sizes and in both themes.
import { button, expect, expectAccessible, open, test } from "./support/notebook.js";

const PAGES = ["Storm", "Population", "Timeline", "Review", "Island", "Lightning", "Climate", "Regions"];

/** Runs in the page. Names whatever sticks out sideways, other than within a strip that scrolls. */
function cutOff() {
  const scrolls = (element) =>
    element && (getComputedStyle(element).overflowX === "auto" || scrolls(element.parentElement));
  return [...document.querySelectorAll(".app :is(button, input, select, canvas, table, h2, p)")]
    .filter((element) => element.checkVisibility() && element.getBoundingClientRect().right > innerWidth + 1)
    .filter((element) => !scrolls(element.parentElement))
    .map((element) => element.outerHTML.slice(0, 80));
}

for (const [setting, options] of Object.entries({
  "desktop, light": {},
  "phone, dark": { viewport: { width: 360, height: 740 }, colorScheme: "dark", hasTouch: true },
})) {
  test.describe(setting, () => {
    test.use(options);

    for (const name of PAGES) {
      test(`${name} says what it is for, fits, and is accessible`, async ({ page }) => {
        await open(page);
        await page.getByRole("link", { name, exact: true }).press("Enter");
        await expect(page.locator("h1")).toContainText(name);
        await expect(page.locator(".view-title p")).toHaveText(/^\w.{30,}\.$/);
        await expect(page.locator("main .stale")).toHaveCount(0, { timeout: 60_000 });
        for (const action of ["Copy link", "Export JSON", "Undo", "Redo"]) {
          await expect(button(page, action)).toBeInViewport({ ratio: 1 });
        }
        expect(await page.evaluate(cutOff)).toEqual([]);
        await expectAccessible(page);
      });
    }
  });
}
