// A whole day's weather, which every browser must give with the native build's bits. A browser here is two functions:
// open(fragment), and run(function, argument), which calls it in the page. So WebDriver will do as well as Playwright.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { nativeSummaries, summariesInPage } from "./bits.js";
import { expect, npmPackage, root, stormbook, stormbookReading } from "./notebook.js";

// It has a level and a gain of its own.
const PLACE = "pass";

const native = (...words) => JSON.parse(stormbook(...words, "--format", "json"));

/** The open world with a lead, in a world whose play begins in a storm. The kind on show has its own typical hour. */
function wholeDay() {
  const tuning = JSON.parse(readFileSync(`${root}tests/data/day/open-world-with-lead.json`, "utf8"));
  const link = stormbookReading(JSON.stringify({ ...tuning, worldSeed: 4, kind: "thunder" }), "link", "-");
  return link.trim().replace(/^.*#/, "#");
}

/** Runs in the page. Plays the npm package's clock, and gives some channels and drivers at some times. */
async function weatherInPage({ script, module, tuning, place, times, channels, drivers }) {
  const { default: init, Clock } = await import(
    URL.createObjectURL(new Blob([script], { type: "text/javascript" }))
  );
  await init({ module_or_path: Uint8Array.from(atob(module), (letter) => letter.charCodeAt(0)) });
  const clock = new Clock(tuning, place);
  const row = (seconds) => {
    clock.advanceTo(seconds);
    // As text, which names a number's bits whatever a driver does to it on the way.
    return [...channels.map((key) => clock.channel(key)), ...drivers.map((key) => clock.driver(key))].join();
  };
  return times.map(row);
}

/** Every channel and driver through eight hours, at times that fall between ticks. */
export async function expectBitsOfClock({ open, run }) {
  const link = wholeDay();
  const tuning = stormbook("show", link);
  const { weather, storms } = native("timeline", link, "--place", PLACE, "--every", "37");
  expect(weather[0].intensity).toBeGreaterThan(0);
  expect(new Set(storms.map(({ kind }) => kind))).toEqual(new Set(["shower", "thunder"]));

  const keysOf = (list) => JSON.parse(tuning)[list].map(({ key }) => key);
  const channels = [
    "intensity",
    "sky",
    "cumulus",
    "rain",
    "lightning",
    "wind",
    "fog",
    ...keysOf("ownChannels"),
  ];
  const drivers = ["hour", "year", ...keysOf("drivers")];
  const packed = (name) =>
    execFileSync("tar", ["-xzOf", npmPackage(), `package/${name}`], { maxBuffer: 2 ** 24 });
  await open("");
  const rows = await run(weatherInPage, {
    script: packed("stormbook.js").toString(),
    module: packed("stormbook_bg.wasm").toString("base64"),
    times: weather.map(({ seconds }) => seconds),
    ...{ tuning, place: PLACE, channels, drivers },
  });
  expect(rows).toEqual(weather.map((row) => [...channels, ...drivers].map((key) => row[key]).join()));
}

/** Runs in the page. Gives each figure's value by its key, and that of the world on show if it has one. */
function figuresInPage() {
  const entry = (figure) => {
    const ofWorld = figure.closest(".card")?.querySelector("[data-world-value]")?.dataset.worldValue;
    return [figure.dataset.metric, ofWorld ?? figure.dataset.value];
  };
  return Object.fromEntries([...document.querySelectorAll("[data-metric]")].map(entry));
}

/** Waits for the page to have the native figures. It leaves out some that the tuning has no use for. */
const expectFigures = (run, figures) =>
  expect(async () => {
    const shown = await run(figuresInPage);
    const shared = figures.filter(([key, value]) => key in shown && value !== null);
    expect(shared.length).toBeGreaterThan(5);
    expect(shown).toMatchObject(Object.fromEntries(shared.map(([key, value]) => [key, String(value)])));
  }).toPass({ timeout: 60_000 });

/** The Timeline's figures of a world, the kernel's of 100,000 storms, and the page's own of single storms. */
export async function expectBitsOfPages({ open, run }) {
  const link = wholeDay();
  await open(`${link}&page=timeline&view.place=${PLACE}`);
  await expectFigures(run, Object.entries(native("timeline", link, "--place", PLACE).figures));

  await open(`${link}&page=population`);
  const { metrics } = native("population", link);
  await expectFigures(
    run,
    Object.entries(metrics).map(([key, { p50, share }]) => [key, p50 ?? share]),
  );

  await open(link);
  await run(() => document.querySelector(".bands input").click());
  const rows = await run(summariesInPage, 40);
  expect(rows).toEqual(nativeSummaries(link, 40, rows));
}
