// The live tuning file belongs to one tuning, is read before it is written, and outlives a reload.
import {
  button,
  chooseFromMenu,
  download,
  expect,
  expectAccessible,
  field,
  library,
  open,
  paste,
  test,
  type,
  visit,
} from "./support/notebook.js";

const BIAS = "storm.front.bias";
const GAME = { name: "The game's", storm: { front: { bias: 0.05 } } };

// No test can answer the system's own dialog. In its place this gives a real handle, to a file that is private to the site.
test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    window.showOpenFilePicker = async () => [
      await (await navigator.storage.getDirectory()).getFileHandle("tuning.json", { create: true }),
    ];
  }),
);

const writeFile = (page, json) =>
  page.evaluate(async (text) => {
    const writable = await (await window.showOpenFilePicker())[0].createWritable();
    await writable.write(text);
    await writable.close();
  }, JSON.stringify(json));

/** A read fails if the page swaps the file at that moment. */
const readFile = (page) =>
  page.evaluate(async () => {
    const [handle] = await window.showOpenFilePicker();
    return handle
      .getFile()
      .then((file) => file.text())
      .then(JSON.parse)
      .catch(() => null);
  });

const expectBias = (page, bias) =>
  expect.poll(async () => (await readFile(page))?.storm.front.bias).toBe(bias);

async function linkOwnTuning(page) {
  await open(page);
  await type(page, "name", "Mine");
  await type(page, BIAS, "0.2");
  await chooseFromMenu(page, "Live tuning file");
  await expectBias(page, 0.2);
}

/** From now on, notes the bias of each tuning that the page writes. */
const noteWrites = (page) =>
  page.evaluate(() => {
    const { write } = FileSystemWritableFileStream.prototype;
    window.written = [];
    FileSystemWritableFileStream.prototype.write = function (text) {
      window.written.push(JSON.parse(text).storm.front?.bias);
      return write.call(this, text);
    };
  });

test("a link, a preset and a ready game are only looked at, until one is sent", async ({ page }) => {
  await linkOwnTuning(page);
  await noteWrites(page);
  await paste(page, "#v=1&seed=5&name=Theirs&storm.front.bias=0.35&end");
  await expect(page.getByText("tuning.json stays with your own “Mine”")).toBeVisible();
  await expectAccessible(page);
  await type(page, BIAS, "0.36");
  await page.getByLabel("Preset").selectOption("Gentle");
  await button(page, "Ready games").click();
  await page.getByRole("button", { name: /^Snow/ }).click();
  await button(page, "My tunings").click();
  await page.getByRole("button", { name: /^Mine/ }).click();
  await type(page, BIAS, "0.25");
  await expectBias(page, 0.25);
  expect(await page.evaluate(() => window.written)).toEqual([0.25]);

  await page.getByLabel("Preset").selectOption("Gentle");
  await button(page, "Send this one").click();
  await expectBias(page, 0.06);
  await type(page, BIAS, "0.07");
  await expectBias(page, 0.07);
});

test("a file that holds another tuning is read first, and can be opened", async ({ page }) => {
  await open(page);
  await writeFile(page, GAME);
  await chooseFromMenu(page, "Live tuning file");
  await expect(page.getByText("tuning.json holds “The game's”")).toBeVisible();
  await button(page, "Open it").click();
  await expect(button(page, "Stop live file")).toBeVisible();
  // The header is at its fullest now.
  for (const width of [1024, 1161, 1241, 1366, 1421]) {
    await page.setViewportSize({ width, height: 900 });
    expect((await page.locator("header").boundingBox()).height, `at ${width} px`).toBeLessThan(50);
    await expect(button(page, "Copy link")).toBeInViewport({ ratio: 1 });
  }
  await expect(field(page, BIAS)).toHaveValue("0.05");
  expect(await readFile(page)).toEqual(GAME);
  await type(page, BIAS, "0.06");
  await expectBias(page, 0.06);
});

test("a change that something else makes to the file is replaced only on request", async ({ page }) => {
  await linkOwnTuning(page);
  await writeFile(page, GAME);
  await type(page, BIAS, "0.3");
  await expect(button(page, "Replace it")).toBeVisible();
  expect(await readFile(page)).toEqual(GAME);
  await button(page, "Replace it").click();
  await expectBias(page, 0.3);
});

test("it follows Undo on any page, goes on after a reload, and stays stopped", async ({ page }) => {
  await linkOwnTuning(page);
  await visit(page, "Timeline");
  await button(page, "Undo").click();
  await expectBias(page, 0.1);
  await visit(page, "Storm");
  await page.reload();
  await type(page, BIAS, "0.3");
  await button(page, "Go on").click();
  await expectBias(page, 0.3);

  await button(page, "Stop live file").click();
  await type(page, BIAS, "0.4");
  await page.reload();
  await expect(field(page, BIAS)).toHaveValue("0.4");
  await expect(page.locator(".message")).toHaveCount(0);
  await expectBias(page, 0.3);
});

test("an edited candidate is not sent by going on after a reload", async ({ page }) => {
  await linkOwnTuning(page);
  await visit(page, "Review");
  await button(page, "Keep snapshot").click();
  await visit(page, "Storm");
  await paste(page, "#v=1&name=Theirs&storm.front.bias=0.35&end");
  await type(page, BIAS, "0.36");
  await page.reload();
  await noteWrites(page);
  await button(page, "Go on").click();
  await expect(button(page, "Send this one")).toBeVisible();
  expect(await page.evaluate(() => window.written)).toEqual([]);
  await button(page, "Send this one").click();
  await expectBias(page, 0.36);
});

test("an edit in a second tab reaches the file, and that tab can take it over", async ({ page, context }) => {
  await linkOwnTuning(page);
  const other = await context.newPage();
  await open(other);
  await type(other, BIAS, "0.3");
  await expectBias(other, 0.3);
  await button(other, "Go on").click();
  await expect(button(page, "Stop live file")).toHaveCount(0);
  await type(other, BIAS, "0.4");
  await expectBias(other, 0.4);
  expect(Object.keys(await library(other))).toHaveLength(1);
});

test("a file that can't be written is said", async ({ page }) => {
  await linkOwnTuning(page);
  await page.evaluate(
    () => (FileSystemFileHandle.prototype.createWritable = () => Promise.reject(new Error("locked"))),
  );
  await type(page, BIAS, "0.3");
  await expect(page.getByRole("alert")).toContainText("can't be written");
});

test("a browser that can't write files explains the other way", async ({ page }) => {
  await open(page, "#seed=9");
  await page.evaluate(() => (window.showOpenFilePicker = undefined));
  await chooseFromMenu(page, "Live tuning file");
  await expect(page.getByRole("alert")).toContainText("Chrome and Edge do");
  const { bytes } = await download(page, () => button(page, "Save it now").click());
  expect(JSON.parse(bytes).seed).toBe(9);
});

test("Chrome on a plain http host is told that it needs https or localhost", async ({ context, site }) => {
  // The browser never looks this name up: every request is answered from the site under test.
  const host = "http://notebook.test/";
  await context.route(`${host}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(host, site) }) }),
  );
  const page = await context.newPage();
  await page.goto(host);
  await type(page, BIAS, "0.2");
  await chooseFromMenu(page, "Live tuning file");
  await expect(page.getByRole("alert")).toContainText("https address or localhost");
  await page.close();
  await context.unrouteAll({ behavior: "ignoreErrors" });
});
