import { readFileSync } from "node:fs";

import { root, stormbook } from "./notebook.js";

// Tunings under which every browser must give the same bits as the native build.
export const TUNINGS = [
  "#seed=0",
  "#storm.tickSeconds=7&storm.front.bias=0.3333333333333333&channels.rain=0.1:0.2,1.7:3,2.9:1,6:7.7",
  "#storm.infancy.ticks=0&storm.death.killPerTick=0.0003&channels.lightning=0:1,2:0,3:9&player.comfortLagMinutes=0",
];

/** Kinds, gains and own channels of every sort. */
export const OWN_WEATHER = readFileSync(`${root}tests/lasting/2-own-weather.link`, "utf8")
  .trim()
  .replace(/^.*#/, "#");

/** The summaries of the native kernel, as `summariesInPage` gives them: only the figures that the page has. */
export function nativeSummaries(link, count, [keys]) {
  const table = stormbook("population", link, "--storms", String(count), "--format", "csv");
  const rows = table
    .trim()
    .split("\n")
    .map((row) => row.split(","));
  const columns = keys.split(",").map((key) => rows[0].indexOf(key));
  return rows.map((cells) =>
    columns.map((column) => (cells[column] === "" ? "null" : cells[column])).join(","),
  );
}

/**
 * Runs in the page. Steps through seeds from 0 and gives a header, then each storm's summary as the page shows it.
 * The shortest text of a number names its bits, so equal text means equal bits.
 */
export async function summariesInPage(count) {
  const seed = document.querySelector("[name=seed]");
  const figures = [...document.querySelectorAll("[data-metric]")];
  const rows = [["seed", ...figures.map((figure) => figure.dataset.metric)].join(",")];
  for (let value = 0; value < count; value++) {
    seed.value = value;
    seed.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    rows.push([value, ...figures.map((figure) => figure.dataset.value)].join(","));
  }
  return rows;
}

// Letter cases and decimals that are hard to get right.
export const HARD_WORD = "İSTANBUL ΟΔΥΣΣΕΥΣ Straße ǅ";
export const HARD_NUMBERS =
  "#storm.front.bias=0.1000000000000000124900090270330110597658&storm.front.spread=%2B.5E-0" +
  "&storm.death.bias=2.2250738585072011e-308&storm.tickSeconds=36.&storm.infancy.bias=-0";
