import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";

import validator from "gltf-validator";

import {
  afterFrames,
  button,
  drag,
  expect,
  field,
  expectAccessible,
  exportFromMenu,
  metric,
  open,
  stormbook,
  test,
  type,
} from "./support/notebook.js";
import { middle, touch } from "./support/touch.js";

const scene = (page) => page.locator(".scene canvas");
const value = async (page, key) => Number(await metric(page, key).getAttribute("data-value"));
const finished = (page) => expect(page.locator(".island-stage")).toHaveAttribute("data-points", "1025");
const still = async (page) => {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await expect(scene(page)).toHaveAttribute("aria-busy", "false");
};
const unfoldLand = (page) => page.locator('[data-section="terrain.land"] > summary').click();
const frames = (page) => page.evaluate(() => window.frames3d);

/** Opens the page, counting its 3D frames and, if asked, noting the mean brightness of the last. */
async function openIsland(page, settings = "") {
  await page.addInitScript(() => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    window.frames3d = 0;
    WebGL2RenderingContext.prototype.drawElements = function (...rest) {
      drawElements.apply(this, rest);
      window.frames3d++;
      if (!window.measuring) return;
      queueMicrotask(() => {
        const pixels = new Uint8Array(4 * this.canvas.width * this.canvas.height);
        this.readPixels(0, 0, this.canvas.width, this.canvas.height, this.RGBA, this.UNSIGNED_BYTE, pixels);
        window.brightness =
          pixels.reduce((sum, part, at) => sum + (at % 4 === 1 ? 4 * part : 0)) / pixels.length;
      });
    };
  });
  await open(page, `#page=island${settings}`);
  await finished(page);
}

test("the flood follows the scrubber, the tide and the storm", async ({ page }) => {
  await openIsland(page);
  await expect(button(page, "Peak")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Start").click();
  const map = () => page.locator(".island-map canvas").evaluate((canvas) => canvas.toDataURL());
  const [calm, worst] = [await map(), await value(page, "floodedAtWorst")];
  expect(await value(page, "floodedNow")).toBe(0);
  expect(worst).toBeGreaterThan(0.3);
  await expect(metric(page, "towersCutOff")).toContainText("2 of 8");
  await expect.poll(() => value(page, "stormsOverAlarm")).toBeGreaterThan(0.1);
  await expectAccessible(page);

  await button(page, "Worst flood").click();
  await expect.poll(() => value(page, "floodedNow")).toBe(worst);
  expect(await value(page, "ripCurrent")).toBeCloseTo(0.5 * (5.84 - 2), 1);
  expect(await map()).not.toBe(calm);
  await type(page, "terrain.flood.tide", "1");
  await expect(metric(page, "floodedAtWorst")).toContainText("sea at 6.84 m");
  await button(page, "Small").click();
  await expect(metric(page, "towersCutOff")).toContainText("0 of 8");
});

test("a drag shows the coarse map, and is one undo step", async ({ page }) => {
  await openIsland(page);
  const before = await value(page, "floodedAtWorst");
  await unfoldLand(page);
  await drag(page, "terrain.land.lowlandShare", 0.55, 0.2, { release: false });
  await expect(page.locator(".island-stage")).toHaveAttribute("data-points", "257");
  await expect.poll(() => value(page, "floodedAtWorst")).toBeLessThan(0.2);
  await page.mouse.up();
  await finished(page);
  await button(page, "Undo").click();
  await expect.poll(() => value(page, "floodedAtWorst")).toBe(before);
});

test("the 3D view darkens, rests while still or out of sight, and survives a lost context", async ({
  page,
}) => {
  await page.addInitScript(() => (window.measuring = true));
  await page.setViewportSize({ width: 420, height: 700 });
  await openIsland(page);
  const brightness = async () => (await still(page), page.evaluate(() => window.brightness));
  await button(page, "Start").click();
  const calm = await brightness();
  const drawn = await frames(page);
  await afterFrames(page, 30);
  expect(await frames(page)).toBe(drawn);

  await button(page, "Peak").click();
  const peak = await brightness();
  expect(peak).toBeLessThan(0.6 * calm);
  await expect(scene(page)).toHaveAttribute("data-strike", /\d+/);

  await scene(page).evaluate((canvas) => {
    window.loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await expect(page.locator(".scene")).toContainText("graphics card");
  await page.evaluate(() => ((window.brightness = 0), window.loser.restoreContext()));
  await expect.poll(brightness).toBeCloseTo(peak, 0);

  await button(page, "Play").click();
  await page.locator(".towers").scrollIntoViewIfNeeded();
  await expect(scene(page)).not.toBeInViewport();
  await afterFrames(page, 5);
  const hidden = await frames(page);
  await afterFrames(page, 30);
  expect(await frames(page)).toBe(hidden);
  await expect(button(page, "Pause")).toBeAttached();
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`flashes are held back at the highest speed, with motion ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.setViewportSize({ width: 420, height: 700 });
    await openIsland(page, "&channels.lightning=0:60,5:60");
    await scene(page).evaluate((canvas) => {
      // With nothing to draw, frames come as fast as on a real graphics card.
      Object.assign(WebGL2RenderingContext.prototype, { drawElements() {}, drawArrays() {} });
      window.flashes = [];
      const note = ([{ oldValue }]) => {
        if (![oldValue, ""].includes(canvas.dataset.strike)) window.flashes.push(performance.now());
      };
      new MutationObserver(note).observe(canvas, {
        attributeFilter: ["data-strike"],
        attributeOldValue: true,
      });
    });
    await page.getByLabel("Speed").selectOption("240");
    await button(page, "Play").click();
    // Ten minutes of the storm, with a strike every second.
    const scrubber = page.locator(".scrubber input");
    const start = Number(await scrubber.inputValue());
    await expect.poll(async () => Number(await scrubber.inputValue())).toBeGreaterThan(start + 600);
    if (reducedMotion === "reduce") return expect(await page.evaluate(() => window.flashes)).toEqual([]);
    await page.waitForFunction(() => window.flashes.length > 4);
    const flashes = await page.evaluate(() => window.flashes);
    expect(Math.min(...flashes.slice(3).map((time, at) => time - flashes[at]))).toBeGreaterThan(1000);
  });
}

test("without WebGL2 the map still plays, and a message says why", async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === "webgl2" ? null : getContext.call(this, kind);
    };
  });
  await openIsland(page);
  await expect(page.locator(".scene").getByRole("status")).toContainText("needs WebGL2");
  await page.getByLabel("Speed").selectOption("240");
  await button(page, "Play").click();
  await expect.poll(() => value(page, "floodedNow")).toBeGreaterThan(0.01);
});

test("no land, and more towers than fit, are said", async ({ page }) => {
  await openIsland(page, "&terrain.towers.count=200");
  await expect(metric(page, "towersCutOff")).toContainText(/only \d+ of 200 fit/);
  await unfoldLand(page);
  await type(page, "terrain.land.waterLevel", "3");
  await expect(metric(page, "floodedAtWorst")).toContainText("No land");
  await expect(metric(page, "ripCurrent")).toContainText("0 m/s at the worst");
});

const MESH = { island: "Mesh with towers", lightning: "Bolt mesh" };
for (const [name, kind, link, entries] of [
  ["island", "terrain", "#terrain.erosion.enabled=true", ["Tower positions"]],
  ["island", "terrain", "#terrain.land.waterLevel=3&terrain.files.meshPoints=2", []],
  ["lightning", "lightning", "#seed=7", ["Bolt picture"]],
  ["lightning", "lightning", "#lightning.target.x=-1&lightning.target.y=10", []],
]) {
  test(`${kind} files for ${link} are valid, and the command line's to the bit`, async ({ page }) => {
    const folder = await mkdtemp(`${tmpdir()}/stormbook-`);
    stormbook("export", kind, link, "--out", folder);
    await open(page, `${link}&page=${name}`);
    for (const entry of [MESH[name], ...entries]) {
      const saved = await exportFromMenu(page, new RegExp(`^${entry}`));
      const native = await readFile(`${folder}/${saved.name.split("-").at(-1)}`);
      expect(saved.bytes.equals(native), saved.name).toBe(true);
      if (entry !== MESH[name]) continue;
      const { issues } = await validator.validateBytes(new Uint8Array(saved.bytes));
      expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
    }
    await rm(folder, { recursive: true });
  });
}

test("a single heightmap comes in one zip with its scale", async ({ page }, testInfo) => {
  const [link, folder] = ["#page=island&terrain.erosion.enabled=true", testInfo.outputPath("terrain")];
  stormbook("export", "terrain", link, "--out", folder);
  await open(page, link);
  for (const [entry, heights] of [
    [/^Heightmap PNG/, "heightmap.png"],
    [/^Raw heightmap/, "heightmap.r16"],
  ]) {
    // The zip stores its files as they are.
    const { bytes } = await exportFromMenu(page, entry);
    for (const name of [heights, "heightmap.json"]) {
      expect(bytes.includes(await readFile(`${folder}/${name}`)), name).toBe(true);
    }
  }
});

test("another storm opens at its peak, and the share of storms says whose it is", async ({ page }) => {
  await open(page, "#page=island");
  await button(page, "Worst flood").click();
  await page.getByLabel("Preset").selectOption("Add Blizzard");
  await expect(button(page, "Peak")).toHaveAttribute("aria-pressed", "true");
  await expect(metric(page, "stormsOverAlarm")).toContainText("of Blizzard");
  await page.goto("./#page=island&seed=7&view.seconds=90");
  await expect(field(page, "stormSeconds")).toHaveValue("90");
  await type(page, "name", "Renamed");
  await expect(page).toHaveURL(/name=Renamed/);
  await expect(field(page, "stormSeconds")).toHaveValue("90");
});

test.describe("in a small window", () => {
  test.use({ viewport: { width: 800, height: 600 }, hasTouch: true });

  test("keys, fingers and Ctrl with the wheel move the camera, and the wheel alone scrolls", async ({
    page,
  }) => {
    test.slow();
    await openIsland(page);
    const [x, y] = await middle(scene(page));
    const wheel = async () => {
      await page.mouse.move(x, y);
      await page.mouse.wheel(0, 120);
    };
    for (const move of [
      () => scene(page).press("ArrowLeft"),
      () => touch(page, [x, y, 80, 0]),
      () => touch(page, [x - 20, y, -40, 0], [x + 20, y, 40, 0]),
      () => page.keyboard.down("Control").then(wheel),
    ]) {
      await still(page);
      const before = await frames(page);
      await move();
      await expect.poll(() => frames(page)).toBeGreaterThan(before);
    }
    await page.keyboard.up("Control");
    const scrolled = () => page.locator("main").evaluate((main) => main.scrollTop);
    const before = await scrolled();
    await wheel();
    await expect.poll(scrolled).toBeGreaterThan(before);
  });
});
