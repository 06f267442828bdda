// The population kernel in Chromium, beside the same model in plain JavaScript.
import { readFileSync } from "node:fs";

import { root } from "../../tests/browser/support/site.js";
import { benchmark, spread } from "./support.js";

const ROUNDS = 7;
const peerSource = readFileSync(`${root}benches/peers/storm.mjs`, "utf8");
const tuning = JSON.parse(readFileSync(`${root}tests/data/default-tuning.json`));

/** Runs in the page. Keeps the first job that simulates a chunk, less its two last numbers, which are the seeds. */
function overhearJob() {
  const { postMessage } = Worker.prototype;
  const withoutLastNumber = (bytes) =>
    bytes.slice(0, bytes.slice(0, -1).findLastIndex((byte) => byte < 128) + 1);
  Worker.prototype.postMessage = function (bytes, ...rest) {
    if (String.fromCharCode(...bytes.slice(1, 9)) === "simulate") {
      window.simulation ??= withoutLastNumber(withoutLastNumber([...bytes]));
    }
    postMessage.call(this, bytes, ...rest);
  };
}

/** Runs in the page. The kernel's time includes the messages to and from its workers; the peer has none. */
async function kernelRates({ peerSource, tuning, rounds }) {
  const [storms, chunk] = [400_000, 20_000];
  const peer = await import(URL.createObjectURL(new Blob([peerSource], { type: "text/javascript" })));
  const workers = [new Worker("worker-loader.js"), new Worker("worker-loader.js")];
  const waiting = new Map(workers.map((worker) => [worker, []]));
  const reply = (worker) => new Promise((resolve, reject) => waiting.get(worker).push({ resolve, reject }));
  for (const worker of workers) {
    worker.onmessage = ({ data }) =>
      waiting.get(worker).shift()[data.startsWith?.("failed") ? "reject" : "resolve"](data);
  }
  await Promise.all(workers.map(reply));
  // A job as the page sends it, in postcard's format.
  const number = (value) => (value < 128 ? [value] : [128 | (value & 127), ...number(value >> 7)]);
  const text = (value) => [value.length, ...new TextEncoder().encode(value)];
  const [one, other] = workers.map((worker) => (first) => {
    worker.postMessage(new Uint8Array([window.simulation, number(first), number(first + chunk)].flat()));
    return reply(worker);
  });
  // This job makes every figure of every storm too, but sends back only a mean and not every storm.
  const inPlace = () => {
    const job = [text("check"), text("#targets=durationMinutes:mean:1:"), number(chunk)];
    workers[0].postMessage(new Uint8Array(job.flat()));
    return reply(workers[0]);
  };
  // Each worker has its next chunk in hand, so that it is timed and not the wait for the page.
  const teams = {
    peer: [(first) => peer.summarise(tuning, first, chunk)],
    kernel: [inPlace, inPlace],
    one: [one, one],
    two: [one, other, one, other],
  };
  const best = { peer: 0, kernel: 0, one: 0, two: 0 };
  for (let round = 0; round < rounds; round++) {
    for (const [name, team] of Object.entries(teams)) {
      const start = performance.now();
      let next = 0;
      const work = async (run) => {
        while (next < storms) await run((next += chunk) - chunk);
      };
      await Promise.all(team.map(work));
      best[name] = Math.max(best[name], (1000 * storms) / (performance.now() - start));
    }
  }
  return best;
}

/** Runs in the page. Sets a control, and gives the milliseconds until a selector matches afresh. */
async function timeUntil({ control, value, selector }) {
  const field = document.querySelector(control);
  const start = performance.now();
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((resolve) => {
    let stale = false;
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) stale = true;
      else if (stale) resolve(observer.disconnect());
    });
    observer.observe(document.body, { subtree: true, attributes: true });
  });
  return performance.now() - start;
}

/** A slider is dragged and never let go; a field is typed in. */
async function times(page, count, selector, { dragged = false } = {}) {
  const found = [];
  await page.locator(selector).waitFor();
  for (let index = 0; index < count; index++) {
    if (!dragged) await page.locator(".influences:not(.stale)").waitFor();
    const control = `[${dragged ? "data-param" : "name"}="storm.front.spread"]`;
    found.push(await page.evaluate(timeUntil, { control, value: index % 2 ? 0.505 : 0.495, selector }));
  }
  return found;
}

await benchmark(async (open) => {
  let page = await open("");
  await page.evaluate(overhearJob);
  await page.getByRole("link", { name: "Population" }).click();
  await page.locator(".influences:not(.stale)").waitFor();
  await page.getByRole("link", { name: "Review" }).click();
  await page.waitForTimeout(1500);
  const { peer, kernel, one, two } = await page.evaluate(kernelRates, { peerSource, tuning, rounds: ROUNDS });
  const report = (name, rate, ratio = "") =>
    console.log(`${name}: ${Math.round(rate / 1000)} thousand storms/s ${ratio}`);
  report("JavaScript", peer);
  report("The kernel", kernel, `(${(kernel / peer).toFixed(2)} times JavaScript)`);
  report("One worker, sending every storm back", one, `(${(one / peer).toFixed(2)} times JavaScript)`);
  report("Two workers", two, `(${(two / one).toFixed(2)} times one)`);
  await page.close();

  const rows = {};
  for (const cores of [1, 2]) {
    page = await open("#page=population", { cores });
    for (const storms of [100_000, 1_000_000]) {
      await page.locator("[name=storms]").fill(`${storms}`);
      const found = await times(page, 6, `[data-storms="${storms}"]`);
      rows[`Page, ${storms} storms, ${cores} workers`] = spread(found);
    }
    const memory = await Promise.all(
      page
        .workers()
        .map((worker) => worker.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)")),
    );
    console.log(
      `${cores} workers: all workers hold ${Math.round(memory.reduce((sum, bytes) => sum + bytes) / 1e6)} MB`,
    );
    await page.close();
  }
  page = await open("#page=population");
  rows["Drag to figures of 2,000"] = spread(
    await times(page, 100, ".population[aria-busy=false]", { dragged: true }),
  );
  await page.getByRole("link", { name: "Storm" }).click();
  rows["Drag to bands of 2,000"] = spread(
    await times(page, 100, ".bands[data-current=true]", { dragged: true }),
  );
  console.table(rows);
});
