// A game's own heightmap is part of the work: its scale is in the tuning, and the browser keeps its pixels.
import { readFile, writeFile } from "node:fs/promises";

import {
  button,
  copyLink,
  download,
  expect,
  expectAccessible,
  exportFromMenu,
  field,
  metric,
  open,
  stormbook,
  test,
  type,
  visit,
} from "./support/notebook.js";

/** The default storm's highest sea, in metres. */
const WORST = 5.84;
const flooded = async (page) => Number(await metric(page, "floodedAtWorst").getAttribute("data-value"));
const floods = (page, share) => expect.poll(() => flooded(page)).toBeCloseTo(share, 2);

/** RAW16 of a ramp from black in the west to white in the east. */
function ramp(columns, rows = columns) {
  const samples = Uint16Array.from(
    { length: columns * rows },
    (_, at) => ((at % columns) * 65535) / (columns - 1),
  );
  return Buffer.from(samples.buffer);
}

const openMap = (page, name, buffer, picker = "heightmap") =>
  field(page, picker).setInputFiles({ name, mimeType: "application/octet-stream", buffer });

async function openRamp(page) {
  await open(page, "#page=island");
  await openMap(page, "<b>ramp.r16", ramp(513));
  await type(page, "heightmap.black", "0");
  await type(page, "heightmap.white", "20");
  await floods(page, WORST / 20);
}

// These tests are not about the 3D view, which is slow without a graphics card.
test.beforeEach(({ context }) =>
  context.addInitScript(() =>
    Object.assign(WebGL2RenderingContext.prototype, { drawElements() {}, drawArrays() {} }),
  ),
);

test("Save all carries a map to another browser", async ({ page, browser, site }) => {
  await openRamp(page);
  await button(page, "My tunings").click();
  const { name, bytes } = await download(page, () => button(page, "Save all").click());

  const fresh = await (await browser.newContext({ baseURL: site })).newPage();
  await open(fresh);
  await fresh
    .locator("header input[type=file]")
    .setInputFiles({ name, mimeType: "application/json", buffer: bytes });
  await fresh.locator(".library .entry").click();
  await visit(fresh, "Island");
  await expect(fresh.getByText("<b>ramp.r16, 513 × 513")).toBeVisible();
  await fresh.context().close();
});

test("a map outlasts a bad file, a visit and a reload, and Undo goes by what is on show", async ({
  page,
}) => {
  await openRamp(page);
  await openMap(page, "cut.r16", ramp(513).subarray(1000));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await type(page, "terrain.heightmap.highestMetres", "40");
  await expect(field(page, "heightmap.white")).toHaveValue("40");
  await button(page, "Undo").click();
  await floods(page, WORST / 20);
  await expectAccessible(page);

  await visit(page, "Storm");
  await page.reload();
  await visit(page, "Island");
  await expect(page.getByText("<b>ramp.r16, 513 × 513")).toBeVisible();
  await floods(page, WORST / 20);
  await button(page, "Back to the generated island").click();
  await expect(metric(page, "towersCutOff")).toContainText("2 of 8");
  await button(page, "Undo").click();
  await floods(page, WORST / 20);
});

test("a link says which file to drop, and an island link shows its island", async ({ page, browser }) => {
  await openRamp(page);
  const teammate = await browser.newPage();
  await teammate.goto(await copyLink(page));
  await expect(teammate.locator(".map-note")).toContainText("uses the map “<b>ramp.r16”");
  await openMap(teammate, "ramp (1).r16", ramp(513), "missingHeightmap");
  await floods(teammate, WORST / 20);
  await expect(teammate.locator(".map-note")).toHaveCount(0);
  await teammate.close();

  await open(page, "#v=1&page=island&seed=18974&end");
  await expect(metric(page, "towersCutOff")).toContainText("2 of 8");
});

test("the exports are of the map on show, and the command line's to the bit", async ({ page }, testInfo) => {
  await openRamp(page);
  const [link, file, folder] = [
    await copyLink(page),
    testInfo.outputPath("ramp.r16"),
    testInfo.outputPath("out"),
  ];
  await writeFile(file, ramp(513));
  expect(() => stormbook("export", "terrain", link, "--out", folder)).toThrow(/ramp.r16.*--heightmap/);
  stormbook("export", "terrain", link, "--out", folder, "--heightmap", file);
  const bytes = await readFile(`${folder}/heightmap.r16`);
  expect((await exportFromMenu(page, /^Raw heightmap/)).bytes.includes(bytes)).toBe(true);
  expect([0, 512, 1024].map((column) => Math.round(bytes.readUInt16LE(2 * column) / 655.35))).toEqual([
    0, 50, 100,
  ]);
});

test("a RAW file's layout is shown, and can be corrected", async ({ page }) => {
  await open(page, "#page=island");
  await openMap(page, "wide.raw", ramp(256, 64));
  await expect(field(page, "terrain.heightmap.rawColumns")).toHaveValue("256");
  await expect(page.locator(".raw-layout")).toContainText("× 64 rows");
  await field(page, "terrain.heightmap.rawSample").selectOption("unsigned8");
  await expect(page.locator(".raw-layout")).toContainText("× 128 rows");
  await type(page, "terrain.heightmap.rawColumns", "2");
  await expect(page.locator(".map-note")).toContainText("is 2 × 16384");
  await type(page, "terrain.heightmap.rawColumns", "512");
  await expect(page.getByText("wide.raw, 512 × 64")).toBeVisible();
  await openMap(page, "wide.raw", ramp(256, 64).fill(9, 0, 4));
  await expect(page.getByText("Opened a new version of wide.raw")).toBeVisible();
  await expect(field(page, "terrain.heightmap.rawColumns")).toHaveValue("512");
});

test("a map opens wherever it is dropped, and only then is the decoder fetched", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("decoder") && fetched.push(request.url()));
  await open(page, "#page=island");
  await expect(metric(page, "towersCutOff")).toContainText("2 of 8");
  await visit(page, "Storm");
  expect(fetched).toEqual([]);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint16Array.from({ length: 33 * 33 }, (_, at) => 50 * at)], "Slope.R16"));
    return transfer;
  });
  await page.locator("header").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("Slope.R16, 33 × 33")).toBeVisible();
  expect(fetched).not.toEqual([]);
});

test("a browser that won't keep the map says so, and shows it all the same", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await open(page, "#page=island");
  await openMap(page, "ramp.r16", ramp(65));
  await expect(page.getByRole("alert")).toContainText("won't keep it");
  await field(page, "terrain.heightmap.rawSample").selectOption("unsigned8");
  await expect(page.getByText("ramp.r16, 65 × 130")).toBeVisible();
});
