// Ten thousand races in Chromium, beside the same model in plain JavaScript. It fails if the two disagree.
// Run cargo build and scripts/build, then: node benches/browser/sessions.js
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { stormbookReading } from "../../tests/browser/support/notebook.js";
import { root } from "../../tests/browser/support/site.js";
import { FIGURES } from "../peers/sessions.mjs";
import { benchmark, spread } from "./support.js";

const RACES = 10_000;
/** A check is sized in storms, and takes a race for two and a half of them. */
const STORMS = 2.5 * RACES;
const [WARM_UP, ROUNDS] = [20, 100];

const peerSource = readFileSync(`${root}benches/peers/sessions.mjs`, "utf8");
const race = JSON.parse(readFileSync(`${root}examples/games/race.json`));

/** The job that checks the race against some targets, as the page sends it, in postcard's format. */
function checkJob(targets) {
  const link = stormbookReading(JSON.stringify({ ...race, targets }), "link", "-").replace(
    /^[^#]*|\s*$/g,
    "",
  );
  const number = (value) => (value < 128 ? [value] : [128 | (value & 127), ...number(value >> 7)]);
  const text = (value) => [...number(Buffer.byteLength(value)), ...Buffer.from(value)];
  return [...text("check"), ...text(link), ...number(STORMS)];
}

/** The reply about one target that is met ends with its figure, its interval, a count and four bytes of verdict. */
function figureIn(reply) {
  const bytes = Buffer.from(reply).subarray(0, -4);
  const countAt = bytes.subarray(0, -1).findLastIndex((byte) => byte < 128) + 1;
  const count = bytes.subarray(countAt).reduceRight((sum, byte) => 128 * sum + (byte & 127), 0);
  return { value: bytes.readDoubleLE(countAt - 24), count };
}

/** Runs in the page. Loads the peer, and a worker for each core. */
async function prepare(peerSource) {
  window.peer = await import(URL.createObjectURL(new Blob([peerSource], { type: "text/javascript" })));
  const start = async () => {
    const worker = new Worker("worker-loader.js");
    const reply = () =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => (data.startsWith?.("failed") ? reject(data) : resolve(data));
      });
    await reply();
    return (job) => {
      worker.postMessage(new Uint8Array(job));
      return reply();
    };
  };
  window.workers = await Promise.all(Array.from({ length: navigator.hardwareConcurrency }, start));
}

/** Runs in the page. Stormbook's times take in the messages and reading the tuning; the peer's have neither. */
async function timeInTurns({ race, races, job, rounds }) {
  const { peer, workers } = window;
  const teams = {
    JavaScript: [() => peer.judge(race, 0, races)],
    "One worker": [workers[0]],
    [`All ${workers.length} workers`]: workers,
  };
  const times = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, team] of Object.entries(teams)) {
      const start = performance.now();
      // Each member of a team judges all the races, so its time is shared out among them.
      await Promise.all(team.map((run) => run(job)));
      (times[name] ??= []).push((performance.now() - start) / team.length);
    }
  }
  return times;
}

/** Holds the share that keeps each promise, and the mean of every figure of every state, to the peer's. */
async function compare(page) {
  const ours = async (target) =>
    figureIn(await page.evaluate(async (job) => [...(await window.workers[0](job))], checkJob([target])));
  const shares = await page.evaluate(([race, races]) => window.peer.judge(race, 0, races), [race, RACES]);
  for (const [index, { metric, statistic, where }] of race.targets.entries()) {
    assert.deepEqual(await ours({ metric, statistic, where, min: 0 }), {
      value: shares[index],
      count: RACES,
    });
  }
  for (const metric of race.states.flatMap(({ key }) => FIGURES.map((figure) => `${figure}.${key}`))) {
    const values = await page.evaluate(
      ([race, races, metric]) => [...window.peer.measure(race, 0, races)(metric).filter(Number.isFinite)],
      [race, RACES, metric],
    );
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    const { value, count } = await ours({
      metric,
      statistic: metric.startsWith("atEnd") ? "share" : "mean",
      min: 0,
    });
    assert.equal(count, values.length, metric);
    assert.ok(Math.abs(value - mean) < 1e-9, `${metric} is ${value}, and ${mean} in the peer`);
  }
  console.log(`The two agree. The shares that the promises are about: ${shares.join(", ")}.`);
}

await benchmark(async (open) => {
  const page = await open("#page=manual");
  await page.evaluate(prepare, peerSource);
  const work = { race, races: RACES, job: checkJob(race.targets) };
  await page.evaluate(timeInTurns, { ...work, rounds: WARM_UP });
  const times = await page.evaluate(timeInTurns, { ...work, rounds: ROUNDS });
  await compare(page);
  const median = (name) => spread(times[name])["median ms"];
  const row = (name) => [
    name,
    { ...spread(times[name]), "times JavaScript": Number((median("JavaScript") / median(name)).toFixed(2)) },
  ];
  console.log("Ten thousand races. The goal is twice JavaScript's speed on one worker.");
  console.table(Object.fromEntries(Object.keys(times).map(row)));
});
