// What holds on every page, at each size, in both themes and in a wide font.
import { cutOff, useWideFont } from "./support/cut-off.js";
import {
  afterFrames,
  button,
  expect,
  expectAccessible,
  importFile,
  open,
  root,
  test,
  visit,
} from "./support/notebook.js";

const PAGES = ["Storm", "Population", "Timeline", "Review", "Island", "Lightning", "Climate", "Regions"];

test.beforeEach(({ page }) =>
  page.addInitScript(() =>
    Object.assign(WebGL2RenderingContext.prototype, { drawElements() {}, drawArrays() {} }),
  ),
);

async function visitWhole(page, name) {
  await visit(page, name);
  await expect(page.locator("main .stale, .unbuilt")).toHaveCount(0, { timeout: 60_000 });
}

/** Tries each size, and ends on the last. */
async function expectWhole(page, sizes) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await afterFrames(page, 2);
    expect.soft(await cutOff(page), `${await page.title()} at ${width} px`).toEqual([]);
  }
}

for (const [setting, { options, sizes }] of Object.entries({
  "desktop, light": {
    options: {},
    sizes: [
      [768, 1000],
      [1280, 720],
      [1440, 900],
    ],
  },
  "phone, dark": {
    options: { viewport: { width: 390, height: 800 }, colorScheme: "dark", hasTouch: true },
    sizes: [
      [390, 720],
      [390, 800],
    ],
  },
})) {
  test.describe(setting, () => {
    test.use(options);

    test("every page says what it is for, cuts nothing off, and is accessible", async ({ page }) => {
      test.slow();
      await open(page, "#climate.gridSize=32");
      await useWideFont(page);
      for (const name of PAGES) {
        await visitWhole(page, name);
        await expect(page.locator("h1")).toContainText(name);
        await expect(page.locator(".view-title p")).toContainText(/^\w.{30,}\./);
        await expectWhole(page, sizes);
        for (const action of ["Copy link", "Export JSON", "Undo", "Redo"]) {
          await expect(button(page, action)).toBeInViewport({ ratio: 1 });
        }
        await expectAccessible(page);
      }
    });

    test("a game's own names, units and promises are whole", async ({ page }) => {
      await open(page, "#page=storm");
      await useWideFont(page);
      for (const [file, names] of [
        ["tests/data/own/large-game.json", ["Storm", "Timeline"]],
        ["examples/games/race.json", ["Timeline"]],
      ]) {
        await importFile(page, root + file);
        for (const name of names) {
          await visitWhole(page, name);
          await expectWhole(page, sizes.slice(-2));
        }
      }
      await expectAccessible(page);
    });
  });
}

test("the detector of cut values finds each sort", async ({ page }) => {
  await page.setContent(`<style>.app > * { display: block; width: 40px; white-space: nowrap }</style><div class="app">
    <p style="overflow: hidden">Temperature</p><b>Wind from</b><input type="text" value="-0.123456">
    <select><option>Snow depth</select><p style="overflow: auto">Scrolls along</p><i>Fog</i></div>`);
  const faults = (await cutOff(page)).map((line) => line.replace(/^.*?: /, ""));
  expect(faults).toEqual(["cut: Temperature", "spills: Wind from", "cut: -0.123456", "cut: Snow depth"]);
});
