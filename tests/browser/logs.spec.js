// A game's log, however it reaches the page and whatever it is of.
import { expect, field, open, root, stormbook, test, type } from "./support/notebook.js";

const panel = (page) => page.getByRole("region", { name: "The game's log" });
const verdict = (page) => panel(page).getByRole("status");
const pick = (page, name, buffer) =>
  page.getByLabel("Import").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(buffer) });
/** A log's dashes are the only red on the plot of rain. */
const isDrawn = (page) =>
  page.locator('[data-channel="rain"] canvas').evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const isRed = (red, at) => at % 4 === 0 && red > 150 && data[at + 1] < 80 && data[at + 3] > 128;
    return data.some(isRed);
  });
const MATCH = "The log matches storm 18974: 3 rows of rain and wind.";
const ROWS = "12,2.144,0.248\n12.6,2.945,0.577\n13.2,3.644,0.622\n";

test("a log is read from a text file or a paste, and its times can be chosen by hand", async ({ page }) => {
  await open(page);
  await pick(page, "run.txt", `Time (min),rain,wind\n${ROWS}`);
  await expect(verdict(page)).toHaveText(MATCH);

  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    `Zeit,rain,wind\n${ROWS}`.replaceAll(",", "\t"),
  );
  await expect(verdict(page)).toContainText("has no column that is named like a time");
  await page.screenshot({ path: test.info().outputPath("asks.png") });
  await field(page, "logTime").selectOption("Zeit");
  await expect(verdict(page)).toContainText('"Zeit" is read as seconds');
  await field(page, "logTimeUnit").selectOption("minutes");
  await expect(verdict(page)).toHaveText(MATCH);
  await page.screenshot({ path: test.info().outputPath("chosen.png") });
});

test("a column that was left out of one log counts in the next", async ({ page }) => {
  await open(page);
  const wrongWind = `minute,rain,wind\n${ROWS.replace("0.577", "0.9")}`;
  await pick(page, "weather.csv", wrongWind);
  await panel(page).getByText("Columns").click();
  await field(page, "log.wind").selectOption("");
  await expect(verdict(page)).toHaveText(
    'The log matches storm 18974: 3 rows of rain. Not compared: "wind".',
  );
  await pick(page, "weather.csv", wrongWind);
  await expect(verdict(page)).toContainText("The log differs from storm 18974: wind");
  await expect(field(page, "log.wind")).toHaveValue("wind");
});

test("the page gives the command's verdicts", async ({ page }) => {
  await open(page);
  for (const [name, state, words] of [
    ["dead-weather", "refused", "dead-weather.csv has nothing to compare"],
    ["unreal-profiler", "matches", MATCH],
    ["nan", "differs", "wind is not a number from minute 13.2"],
    ["cut-in-last-cell", "matches", MATCH],
  ]) {
    await page.getByLabel("Import").setInputFiles(`${root}tests/data/logs/${name}.csv`);
    await expect(verdict(page)).toContainText(words);
    await expect(panel(page)).toHaveAttribute("data-state", state);
  }
});

test("a timeline's log matches on either page, and is drawn only over its own world", async ({ page }) => {
  const game = `${root}tests/data/own/survival.json`;
  const table = stormbook(
    "timeline",
    game,
    "--place",
    "coast",
    "--world-seed",
    "777",
    "--every",
    "60",
    "--format",
    "csv",
  );
  const log = table.replaceAll("\n", ",777,coast\n").replace(",777,coast", ",worldSeed,place");
  await open(page);
  await page.getByLabel("Import").setInputFiles(game);
  await expect(page.getByText("Opened survival.json")).toBeVisible();
  await pick(page, "weather.csv", log);
  await expect(verdict(page)).toContainText("The log matches the timeline of world 777 in coast");
  await expect(verdict(page)).toContainText("The Timeline page draws it");
  expect(await isDrawn(page)).toBe(false);
  await page.screenshot({ path: test.info().outputPath("elsewhere.png") });

  await page.getByRole("link", { name: "Timeline" }).click();
  await type(page, "worldSeed", "777");
  await expect(verdict(page)).toHaveText(/^The log matches the timeline of world 777 in coast(?!.*draws it)/);
  await expect.poll(() => isDrawn(page)).toBe(true);
  await page.screenshot({ path: test.info().outputPath("drawn.png") });
});
