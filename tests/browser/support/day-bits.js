// A whole day's weather, which every browser must give with the native build's bits. A browser here is two functions:
// open(fragment), and run(function, argument), which calls it in the page. So WebDriver will do as well as Playwright.
import { execFileSync } from "node:child_process";

import { nativeSummaries, summariesInPage } from "./bits.js";
import { expect, npmPackage, root, stormbook } from "./notebook.js";

// It has a level and a gain of its own.
const PLACE = "pass";

const native = (...words) => JSON.parse(stormbook(...words, "--format", "json"));

/** The open world with a lead, in a world whose play begins in a storm. */
function wholeDay() {
  const link = stormbook("link", `${root}tests/data/day/open-world-with-lead.json`);
  return `${link.trim().replace(/^.*#/, "#")}&worldSeed=4`;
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

async function expectFigures(run, figures) {
  const texts = figures.filter(([, value]) => value !== null).map(([key, value]) => [key, String(value)]);
  expect(texts.length).toBeGreaterThan(5);
  await expect.poll(() => run(figuresInPage), { timeout: 60_000 }).toMatchObject(Object.fromEntries(texts));
}

/** The Timeline's figures of a world, the kernel's of 100,000 storms, and the page's own of single storms. */
export async function expectBitsOfPages({ open, run }) {
  const link = wholeDay();
  await open(`${link}&page=timeline&view.place=${PLACE}`);
  await expectFigures(run, Object.entries(native("timeline", link, "--place", PLACE).figures));

  // This kind has a typical hour and year of its own.
  const thunder = `${link}&kind=thunder`;
  await open(`${thunder}&page=population`);
  const { metrics } = native("population", thunder);
  await expectFigures(
    run,
    Object.entries(metrics).map(([key, { p50, share }]) => [key, p50 ?? share]),
  );

  await open(thunder);
  await run(() => document.querySelector(".bands input").click());
  const rows = await run(summariesInPage, 40);
  expect(rows).toEqual(nativeSummaries(thunder, 40, rows));
}
