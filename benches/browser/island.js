// How soon the Island page follows a change. Build the site with scripts/build first.
import { benchmark, spread } from "./support.js";

const ROUNDS = 15;

/** Runs in the page: moves a slider and lets go, timing each map until it has been drawn. */
async function measure(rounds) {
  const slider = document.querySelector('[data-param="terrain.land.waterLevel"]');
  const stage = document.querySelector(".island-stage");
  const until = async (points, action) => {
    const start = performance.now();
    const arrived = new Promise((resolve) => {
      const watcher = new MutationObserver(() => stage.dataset.points === points && resolve(watcher));
      watcher.observe(stage, { attributeFilter: ["data-points"] });
    });
    action();
    (await arrived).disconnect();
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  };
  const figure = document.querySelector("[data-metric=floodedAtWorst]");
  const slide = async (value) => {
    const start = performance.now();
    const changed = new Promise((resolve) => {
      const watcher = new MutationObserver(() => resolve(watcher));
      watcher.observe(figure, { attributeFilter: ["data-value"] });
    });
    slider.value = value;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    (await changed).disconnect();
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  };
  const times = { preview: [], full: [], stall: [] };
  let [beat, longest] = [performance.now(), 0];
  setInterval(() => ([beat, longest] = [performance.now(), Math.max(longest, performance.now() - beat)]), 4);
  for (let round = 0; round < rounds; round++) {
    longest = 0;
    await until("257", () => slide(0.3));
    times.preview.push(await slide(0.35 + round / 100));
    times.full.push(await until("1025", () => slider.dispatchEvent(new Event("change", { bubbles: true }))));
    await new Promise((resolve) => setTimeout(resolve, 100));
    times.stall.push(longest);
  }
  return times;
}

await benchmark(async (open) => {
  const page = await open("");
  // WebGL in software would take the cores that a graphics card leaves free. Uploads to it are still timed.
  await page.evaluate(() => {
    Object.assign(WebGL2RenderingContext.prototype, { drawElements() {}, drawArrays() {}, clear() {} });
  });
  await page.getByRole("link", { name: "Island" }).click();
  await page.locator('[data-points="1025"]').waitFor();
  await page.locator('[data-metric=stormsOverAlarm]:not([data-value="-1"])').waitFor();
  await page.locator('[data-section="terrain.land"] > summary').click();
  const { preview, full, stall } = await page.evaluate(measure, ROUNDS);
  console.table({
    "Slider to 257 × 257 map": spread(preview),
    "Release to 1025 × 1025 map": spread(full),
    "Longest stall of the page": spread(stall),
  });
});
