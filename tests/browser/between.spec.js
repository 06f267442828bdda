// What goes wrong between features: typing and Back, pasting, second clicks, held keys.
import {
  button,
  drop,
  expect,
  exportFromMenu,
  field,
  importFile,
  open,
  paste,
  root,
  slider,
  test,
  type,
  visit,
} from "./support/notebook.js";

const BIAS = "storm.front.bias";
const handles = (page) => page.locator('[data-section="channels.rain"] .handle');

test("Back while typing, on every page, takes no handler past its control", async ({ page }) => {
  await open(page, "#targets=lethal:share::0.1");
  for (const name of ["Population", "Timeline", "Review", "Island", "Lightning", "Climate", "Regions"]) {
    for (const selector of ["main input.number", "aside input.number", "aside [name=name]"]) {
      if (name === "Review" && selector === "main input.number") continue;
      await visit(page, name);
      await page.locator(`${selector} >> visible=true`).last().pressSequentially("1");
      await page.goBack();
      await expect(page.locator("main")).toHaveAttribute("data-page", "storm");
      await expect(page.locator("#boot")).toBeHidden();
    }
  }
});

test("a file with fewer points can be dropped while the last is being typed in", async ({ page }) => {
  await open(page, "#channels.rain=0:0,1:1,2:2,4:5");
  await field(page, "channels.rain.3.y").pressSequentially("1");
  await drop(page, { seed: 5 });
  await expect(handles(page)).toHaveCount(3);
  await expect(page.locator("#boot")).toBeHidden();
});

test("refused text gives way to the value in force", async ({ page }) => {
  await open(page);
  const replacements = [
    () => importFile(page, { seed: 5 }),
    () => page.goto("./#seed=6"),
    () => page.keyboard.press("Control+z"),
  ];
  for (const replace of replacements) {
    await type(page, BIAS, "15");
    await expect(page.getByRole("alert")).toContainText("-10 to 10");
    await replace();
    await expect(field(page, BIAS)).toHaveValue("0.1");
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await type(page, "storm.death.bias", "15");
  await page.getByLabel("Preset").selectOption("Gentle");
  await expect(field(page, "storm.death.bias")).toHaveValue("0");
});

test("a link or a tuning opens wherever it is pasted, but in prose", async ({ page, site }) => {
  await open(page);
  await field(page, "seed").focus();
  await paste(page, `${site}#v=1&seed=5&end`);
  await expect(field(page, "seed")).toHaveValue("5");
  await field(page, BIAS).focus();
  await paste(page, '{"seed": 6}');
  await expect(field(page, "seed")).toHaveValue("6");
  await paste(page, `Try this ${site}#v=1&seed=7&end and tell me`);
  await expect(field(page, "seed")).toHaveValue("7");
  await field(page, "notes").focus();
  await paste(page, `${site}#v=1&seed=9&end`);
  await expect(field(page, "notes")).toHaveValue(/seed=9/);
  await field(page, "notes").blur();
  await paste(page, `Look:\n**${site}#v=1&page=timeline&seed=8&end**`);
  await expect(page.locator("main")).toHaveAttribute("data-page", "timeline");
  await expect(page).toHaveURL(/seed=8&/);
});

test("text that was copied with a picture of itself goes into the field", async ({ page }) => {
  await open(page);
  await page.evaluate(async () => {
    const picture = await new Promise((done) => document.querySelector("canvas").toBlob(done));
    const text = new Blob(["0.25"], { type: "text/plain" });
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text, "image/png": picture })]);
  });
  for (const name of [BIAS, "notes"]) {
    await field(page, name).selectText();
    await page.keyboard.press("Control+v");
    await expect(field(page, name)).toHaveValue("0.25");
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a file that says nothing of weather is asked about, and one that isn't UTF-8 is refused", async ({
  page,
}) => {
  await open(page, "#seed=5");
  await importFile(page, `${root}tests/inputs/windows-1252.json`);
  await expect(page.getByRole("alert")).toContainText("not UTF-8");
  for (const file of [{}, { name: "my-package" }]) {
    await page.keyboard.press("Escape");
    await importFile(page, file);
    await expect(page.getByRole("alert")).toContainText("no weather settings");
    await expect(field(page, "seed")).toHaveValue("5");
  }
  await button(page, "Open it anyway").click();
  await expect(field(page, "name")).toHaveValue("my-package");
});

test("Ctrl+Z undoes on Russian and Greek layouts, and goes by the letter on a German one", async ({
  page,
}) => {
  await open(page);
  const press = (key, code) => page.locator("main").dispatchEvent("keydown", { key, code, ctrlKey: true });
  for (const [key, code] of [
    ["я", "KeyZ"],
    ["ζ", "KeyZ"],
    ["z", "KeyY"],
  ]) {
    await type(page, BIAS, "0.2");
    await press(key, code);
    await expect(field(page, BIAS)).toHaveValue("0.1");
  }
});

test("an arrow that is held on a slider is one undo step", async ({ page }) => {
  await open(page);
  await slider(page, BIAS).focus();
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down("ArrowRight");
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(field(page, BIAS)).toHaveValue("0.135");
  for (const value of ["0.13", "0.1"]) {
    await button(page, "Undo").click();
    await expect(field(page, BIAS)).toHaveValue(value);
  }
});

test("a double-click removes one thing, and adds no point on top of a handle", async ({ page }) => {
  await open(page, "#targets=lethal:share::0.1,endless:share::0.1,hasLightning:share::0.9");
  await handles(page).nth(1).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await handles(page).nth(1).boundingBox();
  for (const across of [width / 2 + 4, width + 4]) await page.mouse.dblclick(x + across, y + height / 2);
  await expect(handles(page)).toHaveCount(3);
  await expect(button(page, "Undo")).toBeDisabled();

  await visit(page, "Population");
  await button(page, "Remove target 1").dblclick();
  await expect(page.locator(".target")).toHaveCount(2);
  await visit(page, "Regions");
  const areas = await page.locator(".area").count();
  await button(page, "Remove area 1").dblclick();
  await expect(page.locator(".area")).toHaveCount(areas - 1);
});

test("limits are said in the page's words", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: "Cumulus point 1 at" }).press("Delete");
  await expect(page.locator(".message")).toHaveText("A curve needs two points, so this one stays.");
  await visit(page, "Regions");
  await importFile(page, { regions: { areas: Array.from({ length: 64 }, (_, at) => ({ name: `A${at}` })) } });
  await expect(page.locator(".area")).toHaveCount(64);
  await button(page, "Add area").click();
  await expect(page.getByRole("alert")).toHaveText("Regions · Areas may hold at most 64 items, not 65.");
});

test("the cursor's label is the cursor's minute, past a storm's end and past minute 100", async ({
  page,
}) => {
  await open(page, "#seed=208");
  await page.locator(".stack").press("End");
  await expect(page.locator(".moment").first()).toHaveText("At 40.2 min");
  await expect(page.locator('[data-channel="rain"] .readout b')).toHaveText("–");
  await page.locator(".stack").press("Escape");
  await open(page, "#storm.infancy.ticks=200&view.zoom=110.4to113.4");
  for (const minute of ["110.4", "111", "111.6"]) {
    await page.locator(".stack").press("ArrowRight");
    await expect(page.locator(".moment").first()).toHaveText(`At ${minute} min`);
  }
});

test("a long name is shortened in the picture's title, and the seed stays", async ({ page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const right = (x + this.measureText(text).width) * this.getTransform().a;
      if (text.includes("· seed")) window.title = { text, fits: right <= this.canvas.width };
      fillText.call(this, text, x, y);
    };
  });
  await open(page, `#seed=208&name=${"W".repeat(200)}`);
  await exportFromMenu(page, "These plots");
  const expected = { text: expect.stringMatching(/^W{40,}… · seed 208$/), fits: true };
  expect(await page.evaluate(() => window.title)).toEqual(expected);
});
