// Links, files and storage: nothing is lost, and nothing silently shows another storm.
import { readFileSync } from "node:fs";

import Ajv from "ajv";

import {
  button,
  copyLink,
  drop,
  expect,
  exportFromMenu,
  exportJson,
  field,
  open,
  paste,
  root,
  stormbook,
  test,
  type,
} from "./support/notebook.js";

const input = (name) => `${root}tests/inputs/${name}.json`;
const expected = JSON.parse(readFileSync(input("expected")));
const pick = (page, files) => page.locator("header input[type=file]").setInputFiles(files);
const status = (page, hasText) => page.getByRole("status").filter({ hasText });

test("a copied link opens the same tuning in a fresh profile, and text stays text", async ({
  page,
  browser,
}) => {
  await open(page);
  const name = `<b>"Tempête"</b> =SUM(1) 🌩 &end`;
  await field(page, "name").fill(name);
  await field(page, "notes").fill("Two\nlines.");
  await field(page, "storm.front.bias").fill("0.1234567890123");
  const link = await copyLink(page);
  expect(link).toMatch(/#v=1&.*&end$/);

  const fresh = await browser.newPage();
  await fresh.goto(`${link}).`);
  await expect(fresh.locator("h1 small")).toHaveText(name);
  expect(await exportJson(fresh)).toBe(await exportJson(page));
  expect(await exportJson(fresh)).toBe(stormbook("show", link));
  await fresh.close();
});

test("a link pasted into an open tab loads, and Back returns", async ({ page }) => {
  await open(page, "#seed=1");
  await page.goto("./#seed=2");
  await expect(field(page, "seed")).toHaveValue("2");
  await page.goBack();
  await expect(field(page, "seed")).toHaveValue("1");
  await page.goto("./#v=1&seed=3&storm.front.bias=0.");
  await expect(page.getByRole("alert")).toContainText("cut short");
  await expect(field(page, "seed")).toHaveValue("1");
});

test("Back from another page keeps the edits made there", async ({ page }) => {
  await open(page);
  await page.getByRole("link", { name: "Population" }).click();
  await field(page, "name").fill("Edited");
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Storm Edited");
});

test("a format 1 link and a format 1 store open whole", async ({ page }) => {
  const link = readFileSync(`${root}tests/lasting/1-everything.link`, "utf8").trim();
  const [fragment, file] = [link.slice(link.indexOf("#")), stormbook("show", link)];
  await open(page, fragment);
  await expect(button(page, "Unpin baseline")).toBeVisible();
  expect(await exportJson(page)).toBe(file);
  await page.evaluate(
    (stored) => localStorage.setItem("stormbook.recent", `${stored}\n#v=1&seed=1&end`),
    fragment,
  );
  await open(page);
  expect(await exportJson(page)).toBe(file);
});

test("a whole game's link fits in a chat message, and is found there beside other addresses", async ({
  page,
}) => {
  const file = `${root}examples/games/survival.json`;
  await open(page);
  await pick(page, file);
  await expect(field(page, "name")).toHaveValue("Survival coast");
  const link = await copyLink(page);
  expect(link.length).toBeLessThan(2000);
  expect(stormbook("show", link)).toBe(stormbook("show", file));
  await button(page, "Undo").click();
  await paste(page, link.slice(0, 700));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await paste(page, `See https://example.com/issues/7#comment=12 and then ${link}.`);
  await expect(field(page, "name")).toHaveValue("Survival coast");
  await page.goto("about:blank");
  await page.goto(link);
  expect(await exportJson(page)).toBe(stormbook("show", file));
});

test("a link that is long even when packed says so and offers the file", async ({ page }) => {
  await open(page);
  await pick(page, `${root}tests/data/own/large-game.json`);
  await expect(status(page, "Opened")).toBeVisible();
  await copyLink(page);
  await expect(status(page, "too long").getByRole("button", { name: "Save the file" })).toBeVisible();
});

test("the last edit outlives a reload that loses the history entry's state", async ({ page }) => {
  await open(page);
  await type(page, "storm.front.bias", "0.3");
  await expect(page).toHaveURL(/bias=0.3/);
  const older = page.url();
  await type(page, "storm.front.bias", "0.4");
  await expect(page).toHaveURL(/bias=0.4/);

  // Chromium does this by itself if the address is written as a reload begins.
  await page.evaluate((address) => history.replaceState(null, "", address), older);
  await page.reload();
  await expect(field(page, "storm.front.bias")).toHaveValue("0.4");
  await expect(page).toHaveURL(/bias=0.4/);

  // A link that is followed in the same tab still opens as it is written.
  await page.goto("about:blank");
  await page.goto(older);
  await expect(field(page, "storm.front.bias")).toHaveValue("0.3");
});

test("own work outlives a reload, someone's link and edits to that link", async ({ page, context }) => {
  await open(page);
  await field(page, "name").fill("Mine");
  await page.reload();
  await expect(field(page, "name")).toHaveValue("Mine");

  const other = await context.newPage();
  await open(other, "#seed=7&name=Theirs");
  await type(other, "storm.front.bias", "0.3");
  await expect(other).toHaveURL(/bias=0.3/);
  await button(other, "Restore mine").click();
  await expect(field(other, "name")).toHaveValue("Mine");
  await button(other, "My tunings").click();
  await other.getByRole("button", { name: "Theirs" }).click();
  await expect(field(other, "storm.front.bias")).toHaveValue("0.3");
});

test("every sample file gives the same result as on the command line", async ({ page }) => {
  await open(page);
  const clean = stormbook("show", input("clean"));
  for (const name of expected.same) {
    await pick(page, input(name));
    await expect(status(page, name)).toBeVisible();
    expect(await exportJson(page), name).toBe(clean);
    await button(page, "Undo").click();
    await expect(field(page, "seed")).toHaveValue("18974");
  }
  await pick(page, input("clean"));
  for (const [name, message] of Object.entries(expected.refused)) {
    await pick(page, input(name));
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await pick(page, { name: "large.json", mimeType: "application/json", buffer: Buffer.alloc(2 ** 21, " ") });
  await expect(page.getByRole("alert")).toContainText("1 MB");
  expect(await exportJson(page)).toBe(clean);
  for (const [name, message] of Object.entries(expected.warned)) {
    await pick(page, input(name));
    await expect(status(page, message)).toBeVisible();
  }
});

test("a tuning can be dropped or pasted", async ({ page }) => {
  await open(page);
  await drop(page, { seed: 5 });
  await expect(field(page, "seed")).toHaveValue("5");
  await paste(page, '{"seed": 6}');
  await expect(field(page, "seed")).toHaveValue("6");
});

test("of several tunings that are dropped at once, the first opens and the next is a click away", async ({
  page,
}) => {
  await open(page);
  await drop(page, { seed: 5 }, { seed: 6 }, { seed: 7 });
  await expect(field(page, "seed")).toHaveValue("5");
  await expect(status(page, "dropped2.json and dropped3.json")).toBeVisible();
  await button(page, "Open the next").click();
  await expect(field(page, "seed")).toHaveValue("6");
  await button(page, "Open the next").click();
  await expect(field(page, "seed")).toHaveValue("7");
  await expect(button(page, "Open the next")).toHaveCount(0);
});

test("the storm, the plots and the schema are exported", async ({ page }) => {
  await open(page, "#seed=208&name=..%2FMy%20storm");
  const csv = await exportFromMenu(page, "This storm");
  expect(csv.name).toBe("stormbook-my-storm-storm-208.csv");
  expect(csv.bytes.toString()).toBe(stormbook("storm", "#seed=208", "--format", "spreadsheet"));

  const { bytes: png } = await exportFromMenu(page, "These plots");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 2400]);

  const validate = new Ajv().compile(JSON.parse((await exportFromMenu(page, "Schema")).bytes));
  expect(validate(JSON.parse(await exportJson(page)))).toBe(true);
  const verdicts = ["targets", "refuse-misspelt", "refuse-half-tick", "refuse-newer"].map((name) =>
    validate(JSON.parse(readFileSync(input(name)))),
  );
  expect(verdicts).toEqual([true, false, false, false]);
});

test("the picture of the plots says that the tuning is changed, and what its dashes are", async ({
  page,
}) => {
  await open(page, "#seed=208");
  await button(page, "Pin baseline").click();
  await type(page, "storm.front.bias", "0.2");
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.written.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await exportFromMenu(page, "These plots");
  const written = await page.evaluate(() => window.written);
  expect(written).toContain("Original, changed · seed 208");
  expect(written.join("\n")).toMatch(/^Duration .* Dashed: the baseline$/m);
});

test.describe("when the program can't load", () => {
  test.use({ errorsExpected: true });

  for (const file of ["wasm", "js"]) {
    test(`a missing .${file} file gives a readable message`, async ({ page }) => {
      await page.route(`**/*.${file}`, (route) => route.abort());
      await page.goto("./");
      await expect(page.getByRole("alert")).toContainText("couldn't load");
    });
  }
});
