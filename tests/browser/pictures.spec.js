// What the canvases show, against reference pictures and against the native build's numbers.
// After a change that is meant: npx playwright test pictures --update-snapshots, and look at them.
import { expect, open, stormbook, test } from "./support/notebook.js";

const TOLERANCE = { threshold: 0.05, maxDiffPixelRatio: 0.005 };

/** Canvases shrunk into cells of a fixed size, so that neither fonts nor the layout count for much. */
async function contactSheet(canvases, { backdrop, upsideDown = false }) {
  const address = await canvases.evaluateAll(
    (all, { backdrop, upsideDown }) => {
      const [width, height] = [192, 40];
      const sheet = Object.assign(document.createElement("canvas"), { width, height: height * all.length });
      const context = Object.assign(sheet.getContext("2d"), {
        fillStyle: backdrop,
        imageSmoothingQuality: "high",
      });
      context.fillRect(0, 0, sheet.width, sheet.height);
      all.forEach((canvas, row) => {
        context.setTransform(1, 0, 0, upsideDown ? -1 : 1, 0, height * (upsideDown ? row + 1 : row));
        context.drawImage(canvas, 0, 0, width, height);
      });
      return sheet.toDataURL();
    },
    { backdrop, upsideDown },
  );
  return Buffer.from(address.split(",")[1], "base64");
}

const PAGES = {
  storm: ["", "[data-channel] canvas", ".bands[data-current=true]"],
  population: ["", ".histogram canvas", '[data-storms="100000"]'],
  timeline: ["", "[data-channel] canvas", "[data-channel] canvas"],
  island: ["", ".island-map canvas, .scrubber canvas", '[data-points="1025"]'],
  lightning: ["", ".view canvas >> nth=0", ".view canvas"],
  climate: ["&climate.gridSize=64", ".planet canvas", '.planet[aria-busy="false"]'],
  regions: ["", "[data-channel] canvas", ".sentence"],
};

test.use({ reducedMotion: "reduce" });

for (const [name, [settings, selector, ready]] of Object.entries(PAGES)) {
  test(`the ${name} page looks as it should`, async ({ page }, testInfo) => {
    testInfo.snapshotSuffix = "";
    await open(page, `#page=${name}${settings}`);
    await page.locator(ready).first().waitFor();
    const [canvases, backdrop] = [page.locator(selector), name === "lightning" ? "#000" : "#fff"];
    // Workers fill some plots in later, so it waits for two pictures that agree.
    let [before, picture] = [];
    await expect(async () => {
      [before, picture] = [picture, await contactSheet(canvases, { backdrop })];
      expect(before?.equals(picture)).toBe(true);
    }).toPass({ intervals: [700] });
    expect(picture).toMatchSnapshot(`${name}.png`, TOLERANCE);
    expect(await contactSheet(canvases, { backdrop, upsideDown: true })).not.toMatchSnapshot(
      `${name}.png`,
      TOLERANCE,
    );
  });
}

test("a trace is highest where its channel is, and as low in proportion elsewhere", async ({ page }) => {
  await open(page, "#view.bands=false");
  const { samples } = JSON.parse(stormbook("storm", "--format", "json"));
  for (const channel of ["intensity", "rain", "cumulus"]) {
    // For each column of pixels, how far above the bottom the first one in a strong colour is.
    const heights = await page.locator(`[data-channel="${channel}"] canvas`).evaluate((canvas) => {
      const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const isTrace = (at) => data[at + 3] > 200 && data[at + 2] > data[at] + 20;
      const rows = [...Array(height).keys()];
      return Array.from({ length: width }, (_, x) => height - rows.find((y) => isTrace(4 * (y * width + x))));
    });
    const stack = page.locator(".stack");
    await stack.press("Home");
    const points = [];
    for (const tick of [0, 10, 20, 30, 40, 50, 60]) {
      const cursor = await page.locator(".cursor").boundingBox();
      const canvas = await page.locator(`[data-channel="${channel}"] canvas`).boundingBox();
      points.push([samples[tick][channel], heights[Math.round(cursor.x - canvas.x)]]);
      await stack.press("Shift+ArrowRight");
    }
    const [[, floor], [most, top]] = [
      points[0],
      points.reduce((best, one) => (one[0] > best[0] ? one : best)),
    ];
    expect(top - floor, channel).toBeGreaterThan(20);
    for (const [value, height] of points) {
      expect(Math.abs(floor + ((top - floor) * value) / most - height), channel).toBeLessThan(4);
    }
  }
});
