// How long a change of page, or a key in a field, holds the page up. Run scripts/build, then: node benches/browser/pages.js
import { atTheLimits } from "../../tests/browser/support/limits.js";
import { field, importFile, root } from "../../tests/browser/support/notebook.js";
import { benchmark } from "./support.js";

const TUNINGS = {
  default: null,
  "large-game.json": `${root}tests/data/own/large-game.json`,
  "at the limits": atTheLimits(),
};
const PAGES = ["population", "timeline", "review", "island", "lightning", "climate", "regions", "storm"];
const ROUNDS = 3;
/** How long the page is watched, which takes in the first replies of its workers. */
const WATCH_MS = 2500;

/** In the page: the longest that a timer had to wait, from now until some time after an element is there. */
async function longestStall([selector, watchMs]) {
  let [longest, last, end] = [0, performance.now(), Infinity];
  while (last < end) {
    await new Promise((resolve) => setTimeout(resolve, 4));
    const now = performance.now();
    [longest, last] = [Math.max(longest, now - last), now];
    if (end === Infinity && document.querySelector(selector)) end = now + watchMs;
  }
  return longest;
}

/** The longest stall that an action brings, and the elements that there are after it. */
async function measure(page, selector, action) {
  const [stall] = await Promise.all([page.evaluate(longestStall, [selector, WATCH_MS]), action()]);
  return { stall, elements: await page.evaluate(() => document.querySelectorAll("*").length) };
}

/** Follows a page's link, whether or not that is in a menu. */
const follow = (page, name) =>
  page
    .locator(`header a[href*="page=${name}"]`)
    .first()
    .evaluate((link) => link.click());

/** Goes round all pages, and presses a key in a field of the Timeline. */
async function* round(page) {
  for (const name of PAGES) {
    const main = `main[data-page=${name}]`;
    yield [name, await measure(page, main, () => follow(page, name))];
    if (name !== "timeline") continue;
    const calm = field(page, "timeline.maxGapMinutes");
    await calm.focus();
    yield ["a key on the timeline", await measure(page, main, () => page.keyboard.press("ArrowUp"))];
  }
}

await benchmark(async (open) => {
  const rows = {};
  for (const [tuning, file] of Object.entries(TUNINGS)) {
    const page = await open("#seed=1");
    // A graphics card would do the island's drawing.
    await page.evaluate(() =>
      Object.assign(WebGL2RenderingContext.prototype, { drawElements() {}, drawArrays() {} }),
    );
    if (file) await measure(page, ".kinds", () => importFile(page, file));
    const stalls = {};
    for (let count = 0; count < ROUNDS; count++) {
      for await (const [step, { stall, elements }] of round(page)) {
        (stalls[step] ??= []).push(Math.round(stall));
        const sorted = stalls[step].toSorted((left, right) => left - right);
        rows[`${tuning}, ${step}`] = { "median ms": sorted[count >> 1], "worst ms": sorted[count], elements };
      }
    }
    await page.close();
  }
  console.log("The goal is 200 ms for the large game, and 1,000 ms at the limits.");
  console.table(rows);
});
