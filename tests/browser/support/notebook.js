// What the browser tests share. Every test also fails on a console error or an outside request.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

import { markVisited, root, serveSite } from "./site.js";

export { expect, root };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies.
    async ({}, use) => {
      const { address, close } = await serveSite();
      await use(address);
      close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  /** Set by tests that break the page on purpose. */
  errorsExpected: [false, { option: true }],
  /** Set by tests of what only a first visit shows. */
  firstVisit: [false, { option: true }],
  page: async ({ page, site, errorsExpected, firstVisit }, use) => {
    if (!firstVisit) await page.context().addInitScript(markVisited);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("request", (request) => {
      const address = request.url();
      if (address.startsWith("http") && !address.startsWith(site)) errors.push(`outside request: ${address}`);
    });
    await use(page);
    if (!errorsExpected) expect(errors).toEqual([]);
  },
});

/** Opens the notebook at a fragment, such as "#page=timeline". */
export async function open(page, fragment = "") {
  await page.goto(`./${fragment}`);
  await page.locator("main").waitFor();
}

export const field = (page, path) => page.locator(`[name="${path}"]`);
export const slider = (page, path) => page.locator(`[data-param="${path}"]`);
export const metric = (page, key) => page.locator(`[data-metric="${key}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function type(page, path, text) {
  await field(page, path).fill(text);
  await field(page, path).press("Enter");
}

/** Drags a slider with the mouse, between two shares of its length. */
export async function drag(page, path, from, to, { release = true } = {}) {
  await slider(page, path).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await slider(page, path).boundingBox();
  await page.mouse.move(x + width * from, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * to, y + height / 2, { steps: 20 });
  if (release) await page.mouse.up();
}

/** Lets the page draw some frames: the time in which anything that moves would have moved. */
export const afterFrames = (page, count) =>
  page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);

/** What a plot row's canvas shows. */
export const pixels = (page, channel) =>
  page.locator(`[data-channel="${channel}"] canvas`).evaluate((canvas) => canvas.toDataURL());

export async function copyLink(page) {
  await button(page, "Copy link").click();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Runs an action that saves a file, and gives the file's name and bytes. */
export async function download(page, action) {
  const [saved] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: saved.suggestedFilename(), bytes: await readFile(await saved.path()) };
}

export async function exportJson(page) {
  return (await download(page, () => button(page, "Export JSON").click())).bytes.toString();
}

/** Chooses an entry of the Export menu, such as "This storm". */
export async function chooseFromMenu(page, name) {
  await page.locator(".menu summary").click();
  await page.locator(".menu").getByRole("button", { name }).click();
}

export const exportFromMenu = (page, name) => download(page, () => chooseFromMenu(page, name));

/** Runs the native command line, which scripts/test builds, and gives what it printed. */
export const stormbook = (...words) => stormbookReading("", ...words);

/** The same with some text as its standard input. */
export function stormbookReading(input, ...words) {
  const program = `${process.env.CARGO_TARGET_DIR ?? `${root}target`}/debug/stormbook`;
  return execFileSync(program, words, { input, encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" });
}

/** The tarball that scripts/pack-npm makes. */
export const npmPackage = () => `${root}dist/stormbook-${stormbook("--version").trim().split(" ")[1]}.tgz`;

/** What axe finds that is serious or worse. Its rule that a control is called by the words on it is off by default. */
export async function seriousFindings(page) {
  const rules = { "label-content-name-mismatch": { enabled: true } };
  const { violations } = await new AxeBuilder({ page })
    .options({ rules, resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  return serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

export const expectAccessible = async (page) => expect(await seriousFindings(page)).toEqual([]);

export const visit = async (page, name) => {
  await page.getByRole("link", { name, exact: true }).click();
  await page.locator(`main[data-page=${name.toLowerCase()}]`).waitFor();
};

/** Imports a file by its path, or some JSON under a made-up name. */
export function importFile(page, file) {
  const made = { name: "made.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(file)) };
  return page.locator("header input[type=file]").setInputFiles(typeof file === "string" ? file : made);
}

/** Pastes text wherever the focus is. */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

/** Drops some JSON on the page as a file, or several, which leaves the focus where it is. */
export const drop = (page, ...files) =>
  page.evaluate(
    (texts) => {
      const dataTransfer = new DataTransfer();
      texts.forEach((text, index) =>
        dataTransfer.items.add(new File([text], `dropped${index ? index + 1 : ""}.json`)),
      );
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    files.map((json) => JSON.stringify(json)),
  );

/** The library as it is stored: each entry's key, and its time and link. */
export const library = (page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("stormbook.tuning."))),
  );
