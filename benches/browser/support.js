// What the browser benchmarks share. They run against dist/, so run scripts/build first.
import { chromium } from "@playwright/test";

import { launchOptions, markVisited, serveSite } from "../../tests/browser/support/site.js";

/** Runs a benchmark with a function that opens the notebook in a fresh profile. */
export async function benchmark(run) {
  const [site, browser] = [await serveSite(), await chromium.launch(launchOptions)];
  const open = async (fragment, { cores, ...options } = {}) => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
    await page.addInitScript(markVisited);
    if (cores) {
      await page.addInitScript(
        (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
        cores,
      );
    }
    await page.goto(site.address + fragment);
    await page.locator("main").waitFor();
    return page;
  };
  try {
    await run(open);
  } finally {
    await browser.close();
    site.close();
  }
}

/** The median, the 95th percentile and the worst of some milliseconds. */
export function spread(times) {
  const sorted = times.toSorted((left, right) => left - right);
  const at = (share) => Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(1));
  return { "median ms": at(0.5), "p95 ms": at(0.95), "worst ms": at(1) };
}
