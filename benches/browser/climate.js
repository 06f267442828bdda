// The planet and the areas on one Chromium worker, with the rain beside the same method in NumPy.
import { execFileSync } from "node:child_process";

import { root } from "../../tests/browser/support/site.js";
import { benchmark, spread } from "./support.js";

const ROUNDS = 7;

/** Runs in the page. Times jobs on a worker of its own, each job with one value changed from the last. */
async function timeJobs({ rounds }) {
  const worker = new Worker("worker-loader.js");
  const reply = () => new Promise((resolve) => (worker.onmessage = resolve));
  await reply();
  // A job as the page sends it, in postcard's format.
  const number = (value) => (value < 128 ? [value] : [128 | (value & 127), ...number(value >> 7)]);
  const text = (value) => [...number(value.length), ...new TextEncoder().encode(value)];
  const time = async (job) => {
    const times = [];
    for (let round = 0; round <= rounds; round++) {
      const start = performance.now();
      worker.postMessage(new Uint8Array(job(round).flat()));
      await reply();
      times.push(performance.now() - start);
    }
    return times.slice(1);
  };
  const planet = (change) =>
    time((round) => [text("read place"), text(`#${change(round)}`), Array(8).fill(0)]);
  const tenAreas = `#regions.areas=${[..."ABCDEFGHIJ"].map((name) => `${name}:1:62:55:10:100:false:false:*`).join(",")}`;
  const [wholeYear, fahrenheit] = [[0, 0xe0, 0xa8, 0x01], 0];
  return {
    "A whole planet": await planet((round) => `worldSeed=${round}`),
    "Rain, with new wind noise": await planet((round) => `climate.windNoise.sizeKm=${1500 + round}`),
    Rain: await planet((round) => `climate.rain.stepHours=${14 + round / 100}`),
    "After a rain curve moves": await planet((round) => `climate.rain.fraction.1.y=${0.4 + round / 100}`),
    "A year of 10 areas, plotted": await time(() => [
      text("plot areas"),
      text(tenAreas),
      wholeYear,
      fahrenheit,
    ]),
  };
}

/** Runs in the page. Holds a slider, and times each move until the frame after its planet is drawn. */
async function timeDrag() {
  const slider = document.querySelector('[data-param="climate.land.share"]');
  const figure = document.querySelector('[data-metric="landShare"]');
  slider.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "mouse" }));
  const times = [];
  for (let share = 31; share <= 60; share++) {
    const start = performance.now();
    slider.value = share / 100;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(figure, { attributes: true });
    });
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
  }
  return times;
}

const peer = ["bench", "--quiet", "--bench", "climate", "--", "--peer"];
const numpy = Number(execFileSync("cargo", peer, { cwd: root, encoding: "utf8" }));

await benchmark(async (open) => {
  const page = await open("#page=climate");
  await page.locator('.planet[aria-busy="false"]').waitFor();
  const times = {
    ...(await page.evaluate(timeJobs, { rounds: ROUNDS })),
    "A drag": await page.evaluate(timeDrag),
  };
  const rows = Object.fromEntries(Object.entries(times).map(([name, found]) => [name, spread(found)]));
  console.table({ ...rows, "Rain in NumPy": { "median ms": Number(numpy.toFixed(1)) } });

  // Once it is loaded, wasm-bindgen's entry point returns the module's exports.
  const memories = page
    .workers()
    .map((worker) => worker.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)"));
  const megabytes = Math.max(...(await Promise.all(memories))) / 1e6;
  console.log(`The largest worker holds ${megabytes.toFixed(0)} MB.`);

  const goals = {
    "rain takes under a second": rows["Rain, with new wind noise"]["median ms"] < 1000,
    "rain is ahead of NumPy": rows.Rain["median ms"] < numpy,
    "a coarse planet follows a drag within 100 ms": rows["A drag"]["p95 ms"] < 100,
    "a planet takes at most 200 MB": megabytes <= 200,
    "a year of 10 areas takes under 200 ms": rows["A year of 10 areas, plotted"]["median ms"] < 200,
  };
  for (const [goal, met] of Object.entries(goals)) console.log(`${met ? "met   " : "MISSED"}  ${goal}`);
  if (Object.values(goals).includes(false)) process.exitCode = 1;
});
