// The designer's own work is kept, whatever else they open.
import {
  button,
  copyLink,
  download,
  expect,
  expectAccessible,
  field,
  importFile,
  library,
  open,
  paste,
  test,
  type,
  visit,
} from "./support/notebook.js";

const BIAS = "storm.front.bias";
const rows = (page) => page.getByRole("dialog").getByRole("listitem");
const row = (page, name) => rows(page).filter({ has: page.getByText(name, { exact: true }) });
const links = async (page) => Object.values(await library(page)).join("\n");

/** Names and tunes, and gives the library as that leaves it. */
async function makeOwn(page, fragment = "") {
  await open(page, fragment);
  await type(page, "name", "Mine");
  await type(page, BIAS, "0.2");
  expect(await links(page)).toMatch(/^\d+ #v=1&seed=\d+&name=Mine&storm.front.bias=0.2&end$/);
  return library(page);
}

const OPENINGS = {
  "an import": (page) => importFile(page, { seed: 5, storm: { front: { bias: 0.35 } } }),
  "a pasted link": (page) => paste(page, "#v=1&seed=5&storm.front.bias=0.35&end"),
  "a preset": (page) => page.getByLabel("Preset").selectOption("Short and sharp"),
};
for (const [name, openOther] of Object.entries(OPENINGS)) {
  test(`Undo and Redo across ${name} leave own work as it was`, async ({ page }) => {
    const kept = await makeOwn(page);
    await openOther(page);
    await expect(field(page, BIAS)).toHaveValue("0.35");
    await button(page, "Undo").click();
    await expect(page).toHaveURL(/bias=0.2&/);
    await button(page, "Redo").click();
    await expect(page).toHaveURL(/bias=0.35&/);
    await page.reload();
    await expect(field(page, BIAS)).toHaveValue("0.35");
    expect(await library(page)).toEqual(kept);
  });
}

test("looking at files, presets and seeds displaces nothing and adds nothing", async ({ page }) => {
  const kept = await makeOwn(page);
  await button(page, "Next seed").click();
  for (let seed = 1; seed <= 9; seed++) {
    await importFile(page, { seed });
    await expect(field(page, "seed")).toHaveValue(String(seed));
    await page.getByLabel("Preset").selectOption(seed % 2 ? "Gentle" : "Monsoon");
    await button(page, "Next seed").click();
  }
  expect(await library(page)).toEqual(kept);
});

for (const name of ["Regions", "Climate", "Lightning"]) {
  test(`a preset on ${name} leaves own work as it was`, async ({ page }) => {
    const kept = await makeOwn(page);
    await visit(page, name);
    const before = await copyLink(page);
    await page.getByLabel("Preset").selectOption({ index: 1 });
    expect(await copyLink(page)).not.toBe(before);
    await page.reload();
    expect(await library(page)).toEqual(kept);
  });
}

test("Back from a link returns to the own tuning that the plain address opened", async ({ page }) => {
  await makeOwn(page);
  await open(page);
  await page.goto("./#seed=3");
  await expect(field(page, "name")).toHaveValue("Original");
  await page.goBack();
  await expect(field(page, "name")).toHaveValue("Mine");
  await type(page, BIAS, "0.25");
  expect(await links(page)).toMatch(/^.*bias=0.25&end$/);
});

test("an immediate reload shows what was on show, and speaks of no link", async ({ page }) => {
  await makeOwn(page);
  await button(page, "Next seed").click({ clickCount: 2 });
  await page.reload();
  await expect(field(page, "seed")).toHaveValue("18976");
  await field(page, BIAS).fill("0.21");
  await page.reload();
  await expect(field(page, BIAS)).toHaveValue("0.21");
  await page.getByLabel("Preset").selectOption("Gentle");
  await page.reload();
  await expect(page.getByLabel("Preset")).toHaveValue("Gentle");
  await expect(page.locator(".message")).toHaveCount(0);
  expect(await links(page)).toMatch(/^.*bias=0.21&end$/);
});

test("two tabs on one tuning keep both versions, and say so", async ({ page, context }) => {
  await makeOwn(page);
  const other = await context.newPage();
  await open(other);
  await type(page, BIAS, "0.3");
  await expect.poll(() => links(other)).toContain("bias=0.3&");
  await type(other, BIAS, "0.4");
  await expect(other.getByRole("status").filter({ hasText: "as a copy" })).toBeVisible();
  await button(page, "My tunings").click();
  await expect(rows(page)).toHaveText([/Bias 0.4/, /Bias 0.3.*on show/]);
});

test("a tuning is opened, renamed, duplicated, deleted and put back", async ({ page }) => {
  await makeOwn(page);
  await page.getByLabel("Preset").selectOption("Gentle");
  await button(page, "My tunings").click();
  await button(page, "Keep it").click();
  await expect(rows(page)).toHaveCount(2);
  await expectAccessible(page);

  await button(rows(page).last(), "Rename").click();
  await page.getByLabel("New name").fill("<b>First</b>");
  await page.keyboard.press("Enter");
  await button(row(page, "<b>First</b>"), "Duplicate").click();
  const kept = await library(page);
  await button(rows(page).first(), "Delete").dblclick();
  await expect(rows(page)).toHaveText([/^Mine/, /^<b>First<\/b>Front/]);
  await button(page, "Undo delete").click();
  expect(await library(page)).toEqual(kept);

  await row(page, "<b>First</b> copy").locator(".entry").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(field(page, "name")).toHaveValue("<b>First</b> copy");
  expect(await library(page)).toEqual(kept);
});

test("the eight links of the first release's store are all there", async ({ page }) => {
  const names = [..."ABCDEFGH"];
  await open(page);
  const recent = names.map((name) => `#v=1&seed=1&name=${name}&end`).join("\n");
  await page.evaluate((recent) => localStorage.setItem("stormbook.recent", recent), recent);
  await page.goto("about:blank");
  await open(page);
  await expect(field(page, "name")).toHaveValue("A");
  await button(page, "My tunings").click();
  await expect(rows(page).locator("b")).toHaveText(names);
});

test("full storage is said with a way to save, and the work is stored once there is room", async ({
  page,
}) => {
  await open(page);
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; size /= 2) {
      try {
        for (;;) localStorage.setItem(`filler${count++}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await type(page, BIAS, "0.2");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  const { bytes } = await download(page, () => button(page, "Save the file").click());
  expect(JSON.parse(bytes).storm.front.bias).toBe(0.2);
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await button(page, "Next seed").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await links(page)).toContain("bias=0.2&");
});

test("blocked storage is said, and the address still holds the tuning", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await open(page);
  await type(page, BIAS, "0.2");
  await expect(page.getByRole("alert")).toContainText("storage is blocked");
  await expect(page).toHaveURL(/bias=0.2&/);
  await page.reload();
  await expect(field(page, BIAS)).toHaveValue("0.2");
});

test("the last edit survives a reload from a slow host", async ({ page, site }) => {
  await open(page, "#seed=3");
  await page.route(site, (route) => setTimeout(() => route.continue(), 800));
  await field(page, "storm.front.bias").fill("0.2");
  await field(page, "storm.front.bias").fill("0.3");
  await page.reload();
  await expect(field(page, "storm.front.bias")).toHaveValue("0.3");
});
