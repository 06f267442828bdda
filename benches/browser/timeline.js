// How long the Timeline page takes to redraw 100 hours of each ready game.
// Run cargo build and scripts/build, then: node benches/browser/timeline.js
import { readdirSync, readFileSync } from "node:fs";

import { stormbookReading } from "../../tests/browser/support/notebook.js";
import { root } from "../../tests/browser/support/site.js";
import { benchmark, spread } from "./support.js";

const [WARM_UP, MOVES] = [10, 60];

/** The values in the link to a ready game, with sessions of 100 hours. */
function longest(file) {
  const game = JSON.parse(readFileSync(`${root}examples/games/${file}`));
  game.timeline.hours = 100;
  return stormbookReading(JSON.stringify(game), "link", "-").replace(/^.*#|&end\s*$/g, "");
}

const TUNINGS = {
  ...Object.fromEntries(readdirSync(`${root}examples/games`).map((file) => [file, longest(file)])),
  "open-world.json with the pass behind": `${longest("open-world.json")}&view.behind=pass`,
  "the article's storm": "v=1&timeline.hours=100",
};

/**
 * Runs in the page. Gives the milliseconds from each input, made at the start of a frame, until a frame with the new
 * weather has been painted. Each follows straight on the one before, so the page's other workers are busy too.
 */
async function measure({ gesture, moves }) {
  const slider = document.querySelector('[data-param="timeline.maxGapMinutes"]');
  const [timeline, stack] = [".timeline", ".stack"].map((selector) => document.querySelector(selector));
  const picture = () => stack.querySelector('[data-channel="intensity"] canvas').toDataURL();
  const nextFrame = () => new Promise(requestAnimationFrame);
  // A message that is posted in a frame arrives after its scripts, layout and paint.
  const frameEnd = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  const hasPainted = async () => {
    // A second callback of the same frame sees what the first one's effects have done.
    const isCurrent = await nextFrame().then(() => timeline.ariaBusy === "false");
    await frameEnd();
    return isCurrent;
  };
  const first = Number(slider.value);
  const move = (index) => {
    if (gesture === "zoom") {
      return stack.dispatchEvent(new KeyboardEvent("keydown", { key: index % 2 ? "-" : "+", bubbles: true }));
    }
    slider.value = first + Number(slider.step) * ((index + 1) % 2);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const times = [];
  for (let index = 0; index < moves; index++) {
    const before = picture();
    let began;
    requestAnimationFrame(() => {
      began = performance.now();
      move(index);
    });
    while (!(await hasPainted()));
    times.push(performance.now() - began);
    if (picture() === before) throw new Error("Nothing was redrawn.");
  }
  slider.dispatchEvent(new Event("change", { bubbles: true }));
  return times;
}

await benchmark(async (open) => {
  const rows = {};
  for (const [tuning, values] of Object.entries(TUNINGS)) {
    const page = await open(`#${values}&page=timeline&end`);
    for (const gesture of ["zoom", "slider"]) {
      await page.locator('.worlds[aria-busy="false"]').waitFor();
      const times = await page.evaluate(measure, { gesture, moves: WARM_UP + MOVES });
      rows[`${tuning}, ${gesture}`] = spread(times.slice(WARM_UP));
    }
    await page.close();
  }
  console.log("The goal is two frames: 33.3 ms.");
  console.table(rows);
});
