// How smoothly the Island plays the last of 100 hours of a game with a snow line. Build the site with scripts/build first.
import { readFileSync } from "node:fs";

import { root } from "../../tests/browser/support/site.js";
import { benchmark, spread } from "./support.js";

const FRAMES = 240;
const ROUNDS = 10;
const LATE_SECONDS = 99 * 3600;

/** Runs in the page: the time from each frame to the next, with something done on each. */
async function frameTimes([doing, frames, late]) {
  const slide = (slider, value) => {
    slider.value = value;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const scrubber = document.querySelector("[name=worldSeconds]");
  const slider = document.querySelector('[data-param="kinds.shower.variety"]');
  const steps = {
    playing: () => {},
    scrubbing: (share) => slide(scrubber, late * share),
    dragging: (share) => slide(slider, share / 2),
  };
  const times = [];
  let before = await new Promise(requestAnimationFrame);
  for (let frame = 1; frame <= frames; frame++) {
    steps[doing](frame / frames);
    const now = await new Promise(requestAnimationFrame);
    times.push(now - before);
    before = now;
  }
  slider.dispatchEvent(new Event("change", { bubbles: true }));
  return times;
}

/** Runs in the page: the time from a slider's move until its world is on show. */
async function followTimes(rounds) {
  const slider = document.querySelector('[data-param="kinds.shower.variety"]');
  const player = document.querySelector(".player");
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    slider.value = 0.1 + round / 20;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    do await new Promise(requestAnimationFrame);
    while (player.ariaBusy === "true");
    times.push(performance.now() - start);
  }
  return times;
}

await benchmark(async (open) => {
  const page = await open("#page=island");
  // WebGL in software would take the cores that a graphics card leaves free.
  await page.evaluate(() => {
    Object.assign(WebGL2RenderingContext.prototype, { drawElements() {}, drawArrays() {}, clear() {} });
  });
  const game = JSON.parse(readFileSync(`${root}tests/data/day/open-world.json`, "utf8"));
  game.timeline.hours = 100;
  const file = { name: "game.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(game)) };
  await page.locator("header input[type=file]").setInputFiles(file);
  await page.locator('[data-points="1025"] .player.world[aria-busy="false"]').waitFor();
  const measure = async (doing) => spread(await page.evaluate(frameTimes, [doing, FRAMES, LATE_SECONDS]));
  const rows = { "A frame, scrubbing through all of it": await measure("scrubbing") };
  await page.getByLabel("Speed").selectOption("240");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  rows["A frame, playing at 240×"] = await measure("playing");
  await page.getByLabel("Speed").selectOption("30");
  rows["A frame, playing in a drag"] = await measure("dragging");
  rows["Slider to new world"] = spread(await page.evaluate(followTimes, ROUNDS));
  console.table(rows);
});
