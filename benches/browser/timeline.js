// How long the Timeline page takes to redraw a session. Run cargo build and scripts/build, then: node benches/browser/timeline.js
import { stormbook } from "../../tests/browser/support/notebook.js";
import { benchmark, spread } from "./support.js";

const linkTo = (file) => stormbook("link", `tests/data/${file}`).replace(/^.*#v=\d|&end\s*$/g, "");
const LONGEST = "&timeline.hours=100";

const TUNINGS = {
  "open-world.json, 8 hours": linkTo("day/open-world.json"),
  "the same with the pass behind": `${linkTo("day/open-world.json")}&view.behind=pass`,
  "survival.json": LONGEST + linkTo("own/survival.json"),
  "snow.json": LONGEST + linkTo("own/snow.json"),
  default: LONGEST,
  "storms back to back":
    LONGEST + "&timeline.minGapMinutes=0&timeline.maxGapMinutes=0&channels.surge.decayMinutes=40",
};

/** In the page: the milliseconds from each of 60 inputs until every canvas has its pixels. */
async function measure(gesture) {
  const slider = document.querySelector('[data-param="storm.tickSeconds"]');
  const stack = document.querySelector(".stack");
  const tick = Number(slider.value);
  const times = [];
  for (let step = 0; step < 60; step++) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 30)));
    const before = stack.querySelector('[data-channel="intensity"] canvas').toDataURL();
    const began = performance.now();
    if (gesture === "slider") {
      slider.value = tick + 1 + (step % 5);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    } else {
      stack.dispatchEvent(new KeyboardEvent("keydown", { key: step % 2 ? "-" : "+", bubbles: true }));
    }
    // Effects run as microtasks, so they are all done by the next task.
    await new Promise((resolve) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(0);
    });
    for (const canvas of stack.querySelectorAll("canvas")) canvas.getContext("2d").getImageData(0, 0, 1, 1);
    times.push(performance.now() - began);
    if (stack.querySelector('[data-channel="intensity"] canvas').toDataURL() === before) {
      throw new Error("Nothing was redrawn.");
    }
  }
  return times;
}

await benchmark(async (open) => {
  const rows = {};
  for (const [tuning, changes] of Object.entries(TUNINGS)) {
    for (const gesture of ["slider", "zoom"]) {
      const page = await open(`#page=timeline${changes}`);
      await page.locator('.worlds[aria-busy="false"]').waitFor();
      rows[`${tuning}, ${gesture}`] = spread(await page.evaluate(measure, gesture));
      await page.close();
    }
  }
  console.log("The goal is one or two frames: 16.7 to 33.3 ms.");
  console.table(rows);
});
