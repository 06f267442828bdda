// From a slider's move to painted plots, beside uPlot drawing the same picture; and the page's size.
import { kilobytes, root, STORM_PAGE_FILES } from "../../tests/browser/support/site.js";
import { benchmark, spread } from "./support.js";

const MOVES = 300;
/** A shared machine has slow minutes, so each case is timed several times, in turn with the others. */
const ROUNDS = 3;

/**
 * Runs in the page. Makes one move a frame, and times each from the frame's start until a message that
 * is posted then arrives, which is after the frame's scripts, layout and paint.
 */
async function timeMoves(count) {
  const [times, gaps] = [[], []];
  let previous;
  for (let index = 0; index < count; index++) {
    const frame = await new Promise(requestAnimationFrame);
    const start = performance.now();
    window.move(index);
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    times.push(performance.now() - start);
    gaps.push(frame - (previous ?? frame));
    previous = frame;
  }
  return { times, framesPerSecond: (1000 * (count - 1)) / gaps.reduce((sum, gap) => sum + gap) };
}

function moveSlider(selector) {
  const slider = document.querySelector(selector);
  window.move = (index) => {
    slider.value = 0.05 + 0.005 * (index % 40);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  };
}

await benchmark(async (open) => {
  const rounds = {};
  for (const deviceScaleFactor of Array(ROUNDS).fill([1, 2]).flat()) {
    const page = await open("", { deviceScaleFactor });
    const measure = async (name) => {
      await page.evaluate(timeMoves, 30);
      (rounds[`${name}, ratio ${deviceScaleFactor}`] ??= []).push(await page.evaluate(timeMoves, MOVES));
    };
    await page.locator(".bands[data-current=true]").waitFor();
    await page.evaluate(moveSlider, '[data-param="storm.front.bias"]');
    await measure("Stormbook with bands");
    await page.getByLabel("Bands").uncheck();
    await measure("Stormbook");
    if (deviceScaleFactor === 1) {
      await page.getByLabel("Bands").check();
      await page.locator("header input[type=file]").setInputFiles(`${root}tests/data/own/snow.json`);
      await page.locator('main [data-channel="snowDepth"]').waitFor();
      await page.evaluate(moveSlider, '[data-param^="kinds."][data-param$=".spread"]');
      await measure("snow.json with bands");
    }
    await page.goto("about:blank");
    await page.addScriptTag({ path: `${root}node_modules/uplot/dist/uPlot.iife.min.js` });
    await page.addStyleTag({ path: `${root}node_modules/uplot/dist/uPlot.min.css` });
    await page.addScriptTag({ path: `${root}benches/peers/uplot-same-picture.js` });
    await measure("uPlot");
    await page.close();
  }
  const row = (taken) => ({
    ...spread(taken.flatMap(({ times }) => times)),
    "worst round's p95": Math.max(...taken.map(({ times }) => spread(times)["p95 ms"])),
    "frames/s": Math.round(taken.reduce((sum, round) => sum + round.framesPerSecond, 0) / ROUNDS),
  });
  console.table(Object.fromEntries(Object.entries(rounds).map(([name, taken]) => [name, row(taken)])));
});

const parts = {
  "The Storm page, less the worker": STORM_PAGE_FILES,
  "The other pages": /(split|chunk)_(?!manual).*wasm$/,
  "The manual": /split_manual/,
  "The worker": /^worker/,
};
const size = ([name, files]) => [name, { "gzipped KB": Math.round(kilobytes(files)) }];
console.table(Object.fromEntries(Object.entries(parts).map(size)));
