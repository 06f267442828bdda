// Seeded random use of every page: no panic, no console error, no work lost, and memory that stays flat.
import { readdirSync } from "node:fs";

import { button, drop, expect, library, open, paste, root, test, type } from "./support/notebook.js";

const SECONDS = Number(process.env.SOAK_SECONDS ?? 600);
const PAGES = ["Storm", "Population", "Timeline", "Review", "Island", "Lightning", "Climate", "Regions"];
const FILES = readdirSync(`${root}tests/inputs`).map((name) => `${root}tests/inputs/${name}`);
const TEXTS = ["0", "1", "2,5", "-1", "7", "40", "1e9", "", "rain", "0.001"];

/** Work that is made first and never opened again, so that it must be there after every step. */
const KEPT = "name=Kept&storm.front.bias=0.123";

let state = Number(process.env.SOAK_SEED);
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

const anyButton = ":is(main, aside) :is(button:enabled, summary, [type=checkbox]):not([aria-haspopup])";

/** Back and Forward, which must not leave the notebook. */
const travel = (page, direction) =>
  page.evaluate(
    (direction) => window.navigation[`canGo${direction}`] && history[direction.toLowerCase()](),
    direction,
  );

/** What may change the tuning on show. Each may find its element gone. */
const EDITS = [
  (page) => dragAny(page, "input[type=range]"),
  (page) => dragAny(page, "input[type=range]"),
  (page) => dragAny(page, ":is(.handle, main canvas)"),
  (page) =>
    withAny(page, "input.number", (field) => field.fill(oneOf(TEXTS)).then(() => field.press("Enter"))),
  (page) => withAny(page, "input.number", (field) => field.pressSequentially(oneOf(TEXTS))),
  (page) => withAny(page, anyButton, (found) => found.click()),
  (page) => withAny(page, anyButton, (found) => found.dblclick()),
  (page) => withAny(page, "select:not(#preset)", (select) => select.press(oneOf(["ArrowDown", "ArrowUp"]))),
  (page) => page.keyboard.press(oneOf(["Control+z", "Control+z", "Control+y"])),
  (page) => paste(page, oneOf([`Try #v=1&seed=${Math.floor(random() * 99)}&end`, '{"seed": 4}', "0,3"])),
];

/** What only looks, and so must leave the library as it is. */
const LOOKS = [
  (page) => page.locator("header input[type=file]").setInputFiles(oneOf(FILES)),
  (page) =>
    drop(page, {
      seed: 3,
      channels: {
        rain: [
          { x: 0, y: 0 },
          { x: 4, y: 5 },
        ],
      },
    }),
  (page) =>
    withAny(page, "#preset", (select) => select.selectOption({ index: 1 + Math.floor(random() * 2) })),
  (page) => page.setViewportSize({ width: oneOf([360, 800, 1440]), height: oneOf([640, 900]) }),
  (page) => visit(page, oneOf(PAGES)),
  (page) => travel(page, oneOf(["Back", "Back", "Forward"])),
];

const reload = (page) => page.reload().then(() => page.locator("main").waitFor());

/** Takes one step, and checks that it has changed no entry of the library but the one that it worked on. */
async function step(page, mayReload) {
  const action = mayReload && random() < 0.05 ? reload : oneOf([...EDITS, ...LOOKS]);
  const isEdit = EDITS.includes(action);
  // A field that commits as it loses the focus would be an edit within a look.
  if (!isEdit)
    await page.evaluate(
      () => document.activeElement.closest(".target, main .card") && document.activeElement.blur(),
    );
  const before = await library(page);
  page.setDefaultTimeout(isEdit ? 1000 : 15_000);
  await action(page);
  await expect(page.locator("#boot")).toBeHidden();
  const after = await library(page);
  // An entry also notes the storm on show, which leaves its time of change as it is.
  const time = (text) => text?.split(" ")[0];
  const changed = Object.keys(before).filter((key) => time(before[key]) !== time(after[key]));
  expect(changed.length, `${action}`).toBeLessThanOrEqual(isEdit ? 1 : 0);
  expect(Object.values(after).join()).toContain(KEPT);
}

/** What the page holds on a plain Storm page, once garbage is collected. */
async function memory(page, session) {
  await page.locator("header input[type=file]").setInputFiles(`${root}tests/inputs/clean.json`);
  await visit(page, "Storm");
  await expect(page.locator(".bands")).toHaveAttribute("data-current", "true");
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { jsEventListeners } = await session.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(async () => {
    const notebook = await import(document.querySelector("link[as=fetch]").href.replace("_bg.wasm", ".js"));
    return (await notebook.default()).memory.buffer.byteLength;
  });
  return { heapMB: usedSize / 1e6, wasmMB: wasm / 1e6, listeners: jsEventListeners };
}

test(`${SECONDS} seconds of random use`, async ({ page }) => {
  test.setTimeout(SECONDS * 1000 + 120_000);
  await open(page);
  await type(page, "name", "Kept");
  await type(page, "storm.front.bias", "0.123");
  // A new visit, so that neither Undo nor Back leads to it.
  await page.evaluate(() => location.replace("#seed=1"));
  await reload(page);
  const session = await page.context().newCDPSession(page);

  const samples = [];
  let actions = 0;
  for (let quarter = 0; quarter < 4; quarter++) {
    page.setDefaultTimeout(15_000);
    // The finished island is the largest thing that the page ever holds.
    await page.locator("header input[type=file]").setInputFiles(`${root}tests/inputs/clean.json`);
    await visit(page, "Island");
    await page.locator('[data-points="1025"]').waitFor();
    for (const name of PAGES) await visit(page, name);
    for (const end = Date.now() + SECONDS * 250; Date.now() < end; actions++) {
      // Memory is compared from the second quarter on, so no reload may clear it after that.
      await step(page, quarter < 1);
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
