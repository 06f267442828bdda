// The main job and a whole day in Firefox and WebKit, through WebDriver, with the same bits as the native build.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";

import { Builder, By, Origin, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import {
  HARD_NUMBERS,
  HARD_WORD,
  nativeSummaries,
  OWN_WEATHER,
  summariesInPage,
  TUNINGS,
} from "./support/bits.js";
import { expectBitsOfClock, expectBitsOfPages } from "./support/day-bits.js";
import { expect, stormbook, test } from "./support/notebook.js";

const find = (program) =>
  spawnSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).stdout.trim();

function startFirefox() {
  const options = new firefox.Options().setBinary(find("firefox-esr")).addArguments("-headless");
  const service = new firefox.ServiceBuilder(find("geckodriver"));
  return new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service).build();
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function startWebKit(processes) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1440x960x24"]);
  processes.push(screen);
  const env = { ...process.env, DISPLAY: `:${String(await once(screen.stdout, "data")).trim()}` };
  // With no graphics card, its compositor's thread now and then crashes under a long run of redraws.
  env.WEBKIT_DISABLE_COMPOSITING_MODE = "1";
  const port = await findFreePort("127.0.0.1");
  processes.push(spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" }));
  await waitForServer(`http://127.0.0.1:${port}`, 20_000);
  return new Builder()
    .usingServer(`http://127.0.0.1:${port}`)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
}

/** WebDriver has no way to read a download, so the file is taken on its way to the browser. */
async function exportJson(driver) {
  await driver.executeScript(() => {
    window.saved = new Promise((resolve) => (URL.createObjectURL = (blob) => String(resolve(blob.text()))));
    HTMLAnchorElement.prototype.click = () => {};
  });
  await driver.findElement(By.xpath("//button[.='Export JSON']")).click();
  return driver.executeScript(() => window.saved);
}

/** What a job asks of the page. */
function pageOf(driver, site) {
  const element = (selector) => driver.wait(until.elementLocated(By.css(selector)), 30_000);
  const open = async (fragment) => {
    await driver.get("about:blank");
    await driver.get(site + fragment);
    await element("main");
  };
  return { element, open, run: (call, argument = null) => driver.executeScript(call, argument) };
}

async function mainJob(driver, site, testInfo) {
  const { element, open } = pageOf(driver, site);
  const pixels = () =>
    driver.executeScript(() => document.querySelector("[data-channel=rain] canvas").toDataURL());

  await open("#v=1&seed=13686&storm.front.maxTicks=20&end");
  await element(".bands[data-current=true]");
  const before = await pixels();
  const origin = await element('[data-param="storm.front.bias"]');
  await driver
    .actions()
    .move({ origin, x: 12 })
    .press()
    .move({ origin: Origin.POINTER, x: 20 })
    .release()
    .perform();
  const bias = await (await element('[name="storm.front.bias"]')).getAttribute("value");
  expect(Number(bias)).toBeGreaterThan(0.15);
  expect(await pixels()).not.toBe(before);
  await writeFile(testInfo.outputPath("storm.png"), await driver.takeScreenshot(), "base64");

  const link = `#seed=13686&storm.front.maxTicks=20&storm.front.bias=${bias}`;
  await driver.findElement(By.linkText("Population")).click();
  await element('[data-storms="100000"]');
  for (const [key, { p50, share }] of Object.entries(
    JSON.parse(stormbook("population", link, "--format", "json")).metrics,
  )) {
    expect(await (await element(`[data-metric="${key}"]`)).getAttribute("data-value"), key).toBe(
      String(p50 ?? share),
    );
  }

  expect(await exportJson(driver)).toBe(stormbook("show", link));
  await open(HARD_NUMBERS);
  const typeIn = (input, value) =>
    Object.assign(input, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  await driver.executeScript(typeIn, await element("[name=seed]"), HARD_WORD);
  const { seed } = JSON.parse(stormbook("storm", "--seed", HARD_WORD, "--format", "json"));
  expect(await exportJson(driver)).toBe(stormbook("show", `${HARD_NUMBERS}&seed=${seed}`));

  for (const [link, count] of [
    [TUNINGS[1], 600],
    [OWN_WEATHER, 400],
  ]) {
    await open(link);
    await (await element(".bands input")).click();
    // This takes a minute in WebKit, so it runs by itself and is asked for its result.
    await driver.executeScript(
      `window.rows = null; (${summariesInPage})(${count}).then((rows) => (window.rows = rows))`,
    );
    const rows = await driver.wait(() => driver.executeScript(() => window.rows), 400_000);
    expect(rows).toEqual(nativeSummaries(link, count, rows));
  }
}

async function wholeDay(driver, site) {
  await expectBitsOfClock(pageOf(driver, site));
  await expectBitsOfPages(pageOf(driver, site));
}

for (const [name, programs, start] of [
  ["Firefox", ["firefox-esr", "geckodriver"], startFirefox],
  ["WebKit", ["WebKitWebDriver", "Xvfb"], startWebKit],
]) {
  for (const [title, job] of Object.entries({ "the main job": mainJob, "a whole day": wholeDay })) {
    test(`${title} in ${name}`, async ({ site }, testInfo) => {
      const missing = programs.filter((program) => !find(program));
      if (missing.length && !process.env.CI) {
        console.log(`Skipping ${name}: ${missing.join(" and ")} not installed.`);
        test.skip();
      }
      expect(missing).toEqual([]);
      test.setTimeout(600_000);
      const processes = [];
      let driver;
      try {
        driver = await start(processes);
        await driver.manage().window().setRect({ width: 1440, height: 960 });
        await job(driver, site, testInfo);
      } finally {
        await driver?.quit().catch(() => {});
        processes.forEach((started) => started.kill());
      }
    });
  }
}
