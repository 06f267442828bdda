// Seeded random use of every page: no panic, no console error, and memory that stays flat.
import { readdirSync } from "node:fs";

import { button, expect, open, root, test } from "./support/notebook.js";

const SECONDS = Number(process.env.ENDURANCE_SECONDS ?? 40);
const PAGES = ["Storm", "Population", "Timeline", "Island", "Lightning", "Climate", "Regions"];
const FILES = readdirSync(`${root}tests/inputs`).map((name) => `${root}tests/inputs/${name}`);
const TEXTS = ["0", "1", "2,5", "-1", "7", "40", "1e9", "", "rain", "0.001"];

let state = Number(process.env.ENDURANCE_SEED ?? 18974);
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const oneOf = (items) => items[Math.floor(random() * items.length)];

/** Does something to a random visible element. It may vanish first, as it might for a person. */
async function withAny(page, selector, act) {
  const all = page.locator(`${selector} >> visible=true`);
  const element = all.nth(Math.floor(random() * (await all.count())));
  await act(element).catch((error) => {
    if (!/Timeout|not attached/.test(error.message)) throw error;
  });
}

const dragAny = (page, selector) =>
  withAny(page, selector, async (element) => {
    await element.scrollIntoViewIfNeeded();
    const box = await element.boundingBox();
    if (!box) return;
    await page.mouse.move(box.x + box.width * random(), box.y + box.height / 2);
    await page.mouse.down();
    await page.mouse.move(box.x + 150 * random(), box.y + 60 * (random() - 0.5), { steps: 4 });
    await page.mouse.up();
  });

async function visit(page, name) {
  await page.getByRole("link", { name, exact: true }).dispatchEvent("click");
  await page.locator(`main[data-page=${name.toLowerCase()}]`).waitFor();
}

const ACTIONS = [
  (page) => dragAny(page, "input[type=range]"),
  (page) => dragAny(page, "input[type=range]"),
  (page) => dragAny(page, ":is(.handle, main canvas)"),
  (page) =>
    withAny(page, "input.number", (field) => field.fill(oneOf(TEXTS)).then(() => field.press("Enter"))),
  (page) =>
    withAny(page, ":is(main, aside) :is(button:enabled, summary, [type=checkbox])", (found) => found.click()),
  (page) => withAny(page, "select", (select) => select.press(oneOf(["ArrowDown", "ArrowUp"]))),
  (page) => page.locator("header input[type=file]").setInputFiles(oneOf(FILES)),
  (page) => page.keyboard.press(oneOf(["Control+z", "Control+z", "Control+y"])),
  (page) => page.setViewportSize({ width: oneOf([360, 800, 1440]), height: oneOf([640, 900]) }),
  (page) => visit(page, oneOf(PAGES)),
];

/** What the page holds on a plain Storm page, once garbage is collected. */
async function memory(page, session) {
  await page.locator("header input[type=file]").setInputFiles(`${root}tests/inputs/clean.json`);
  await visit(page, "Storm");
  await expect(page.locator(".bands")).toHaveAttribute("data-current", "true");
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { jsEventListeners } = await session.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(async () => {
    const notebook = await import(
      document.querySelector("link[rel=preload]").href.replace("_bg.wasm", ".js")
    );
    return (await notebook.default()).memory.buffer.byteLength;
  });
  return { heapMB: usedSize / 1e6, wasmMB: wasm / 1e6, listeners: jsEventListeners };
}

test(`${SECONDS} seconds of random use`, async ({ page }) => {
  test.setTimeout(SECONDS * 1000 + 120_000);
  await open(page);
  const session = await page.context().newCDPSession(page);
  // The finished island is the largest thing that the page ever holds.
  await visit(page, "Island");
  await page.locator('[data-points="1025"]').waitFor();
  const samples = [];
  let actions = 0;
  for (let quarter = 0; quarter < 4; quarter++) {
    page.setDefaultTimeout(15_000);
    for (const name of PAGES) await visit(page, name);
    for (const end = Date.now() + SECONDS * 250; Date.now() < end; actions++) {
      const action = oneOf(ACTIONS);
      page.setDefaultTimeout(ACTIONS.indexOf(action) < 6 ? 1000 : 15_000);
      await action(page);
      await expect(page.locator("#boot")).toBeHidden();
    }
    page.setDefaultTimeout(15_000);
    samples.push(await memory(page, session));
  }
  console.log(`${actions} actions; after each quarter:`, JSON.stringify(samples));
  await expect(button(page, "Undo")).toBeEnabled();
  // WebAssembly memory never shrinks, so it shows the largest moment so far and may step up by one island.
  expect(samples[3].wasmMB - samples[1].wasmMB).toBeLessThan(40);
  expect(samples[3].heapMB - samples[1].heapMB).toBeLessThan(3);
  expect(samples[3].listeners - samples[1].listeners).toBeLessThan(100);
});
