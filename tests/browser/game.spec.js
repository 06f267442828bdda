// Between the page and a game: the live tuning file, the game's log, and the npm package.
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";

import {
  button,
  chooseFromMenu,
  drag,
  expect,
  expectAccessible,
  exportFromMenu,
  exportJson,
  field,
  npmPackage,
  open,
  pixels,
  root,
  stormbook,
  test as base,
  type,
} from "./support/notebook.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies.
  folder: async ({}, use) => {
    const folder = mkdtempSync(`${tmpdir()}/stormbook-`);
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

const cache =
  process.env.STORMBOOK_CACHE ?? `${process.env.XDG_CACHE_HOME ?? `${homedir()}/.cache`}/stormbook`;
const godot = [`${cache}/godot4`, ...process.env.PATH.split(":")]
  .map((path) => `${path}/godot`)
  .find(existsSync);

/** No test can answer the system's own dialog, so this stands in for it, with a file on disk behind it. */
async function answerPickerWith(page, path) {
  await page.exposeFunction("readFromDisk", () => readFileSync(path, "utf8"));
  await page.exposeFunction("writeToDisk", (text) => writeFileSync(path, text));
  await page.addInitScript(() => {
    const getFile = async () => new File([await window.readFromDisk()], "tuning.json");
    const createWritable = async () => {
      let text = "";
      return { write: async (more) => (text += more), close: () => window.writeToDisk(text) };
    };
    window.showOpenFilePicker = async () => [{ name: "tuning.json", getFile, createWritable }];
  });
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name, { type: "text/csv" }));
      return transfer;
    },
    [name, text],
  );
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
}

const panel = (page) => page.getByRole("region", { name: "The game's log" });

test("a drag in the page changes the same storm in Godot's fiftieth hour, and a new game's log matches", async ({
  page,
  folder,
}) => {
  test.skip(!godot && !process.env.CI, "Godot 4 is not installed; scripts/install-engines installs it");
  await answerPickerWith(page, `${folder}/tuning.json`);
  await open(page);
  writeFileSync(`${folder}/bundle.zip`, (await exportFromMenu(page, /^Godot/)).bytes);
  execFileSync("python3", ["-m", "zipfile", "--extract", "bundle.zip", "."], { cwd: folder });
  const homes = { XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder, XDG_CACHE_HOME: folder };
  const script = `${root}tests/engines/drivers/follow_file.gd`;
  const game = spawn(godot, ["--headless", "--max-fps", "20", "-s", script], {
    cwd: folder,
    env: { ...process.env, ...homes },
  });
  let printed = "";
  game.stdout.on("data", (text) => (printed += text));
  const latest = () => JSON.parse(printed.match(/^\{.*\}$/gm)?.at(-1) ?? "{}");
  try {
    await expect.poll(() => latest().told, { timeout: 30_000 }).toHaveLength(1);
    const before = latest();
    expect(Math.floor(before.seconds / 3600)).toBe(49);
    await chooseFromMenu(page, "Live tuning file");
    await expect(button(page, "Stop live file")).toBeVisible();
    // Played again from time 0, another bias would give every storm since then another length.
    await drag(page, "storm.front.bias", 0.6, 0.7);
    await drag(page, "channels.wind.gustGain", 0.5, 0.9, { release: false });
    await expect.poll(() => latest().wind).toBeGreaterThan(1.2 * before.wind);
    await page.mouse.up();
    const tuning = await exportJson(page);
    await expect.poll(() => readFileSync(`${folder}/tuning.json`, "utf8")).toBe(tuning);
    expect({ ...latest(), wind: before.wind }).toEqual(before);
    game.stdin.write("play\n");
    await expect.poll(() => game.exitCode, { timeout: 30_000 }).toBe(0);
  } finally {
    game.kill();
  }
  expect(stormbook("compare", `${folder}/log.csv`, `${folder}/tuning.json`)).toContain("The log matches");
  await drop(page, "log.csv", readFileSync(`${folder}/log.csv`, "utf8"));
  await expect(panel(page)).toContainText("The log matches storm 18974");
});

test("a dropped log is drawn, named where it differs, and matched by hand", async ({ page }) => {
  const { samples } = JSON.parse(stormbook("storm", "--format", "json"));
  const rows = samples.map(({ minute, wind }, tick) => [
    minute * 60,
    samples[Math.max(0, tick - 1)].rain,
    1.2 * wind,
  ]);
  const log = [
    "seconds;Rain;Breeze",
    ...rows.map((row) => row.map((cell) => cell.toFixed(4)).join(";")),
  ].join("\n");
  await open(page, "#page=island");
  await drop(page, "run <b>3.csv", log.replaceAll(".", ","));
  await expect(panel(page)).toContainText("run <b>3.csv");
  await expect(panel(page).getByRole("status")).toContainText("rain is 36 s late");
  await page.getByRole("checkbox", { name: "Bands" }).uncheck();
  const plain = await pixels(page, "wind");

  await panel(page).getByText("Columns").click();
  await field(page, "log.Breeze").selectOption("wind");
  await field(page, "log.Rain").selectOption("");
  await expect(panel(page).getByRole("status")).toContainText("wind is 1.2 times too high");
  await expect.poll(() => pixels(page, "wind")).not.toBe(plain);
  await expectAccessible(page);
  await page.screenshot({ path: test.info().outputPath("log.png") });

  await type(page, "channels.wind.cloudGain", "0.6");
  await type(page, "channels.wind.gustGain", "0.24");
  await expect(panel(page)).toHaveAttribute("data-state", "matches");
  await drop(page, "notes.csv", "a,b\n1,2\n");
  await expect(panel(page)).toContainText("notes.csv has no column that is named like a time");
  await button(page, "Remove").click();
  await expect(panel(page)).toHaveCount(0);
});

test("the Timeline page holds a log against its world", async ({ page }) => {
  await open(page, "#page=timeline");
  const buffer = Buffer.from(stormbook("timeline", "--every", "2", "--format", "csv"));
  await page.getByLabel("Import").setInputFiles({ name: "LOG.CSV", mimeType: "text/csv", buffer });
  await expect(panel(page)).toContainText("The log matches the timeline of world 1: 18,001 rows");
  await type(page, "worldSeed", "2");
  await expect(panel(page)).toHaveAttribute("data-state", "differs");
  await page.screenshot({ path: test.info().outputPath("log.png") });
});

test("the npm package installs anywhere, and has the native bits in Node and in a browser", async ({
  page,
  site,
  folder,
}) => {
  const run = (...words) => execFileSync(words[0], words.slice(1), { cwd: folder, encoding: "utf8" });
  writeFileSync(`${folder}/package.json`, '{ "type": "module" }');
  run("npm", "install", "--offline", "--no-audit", "--no-fund", npmPackage());
  writeFileSync(`${folder}/game.ts`, readFileSync(`${root}tests/browser/support/web-game.ts`));
  run(`${root}node_modules/.bin/tsc`, "--strict", "--target", "es2022", "--module", "nodenext", "game.ts");

  const file = `${root}tests/data/own/survival.json`;
  const tuning = readFileSync(file, "utf8");
  const runInNode = (name, text) => {
    const code = `import { ${name} } from "./game.js"; console.log(JSON.stringify(await ${name}(${JSON.stringify(text)})));`;
    return JSON.parse(run("node", "--input-type=module", "-e", code));
  };
  const inNode = runInNode("play", tuning);
  const native = JSON.parse(
    stormbook("timeline", file, "--place", "coast", "--every", "60", "--format", "json"),
  );
  expect(inNode.rows).toEqual(
    native.weather.map(({ rain, wind, seaLevel, strikes }) => [rain, wind, seaLevel, strikes]),
  );
  expect(inNode.began).toEqual(native.storms.map(({ kind, seed }) => [kind, seed]));
  expect(inNode.cued).toEqual(["hurricane", "hurricane", true]);
  const dropped = 'The cue for minute 900.0 is dropped, as the tuning has no kind "typhoon".';
  expect(inNode.held).toEqual(["coast", "drizzle", 2, "hold", true, "ended", dropped]);
  const ofSaves = [/intensity must be/, /not whole.* state/, /worldSeed/];
  expect(inNode.refusals).toEqual(
    [/cut short/, /no place/, /no channel/, /must be from 0/, /A seed/, ...ofSaves].map(
      expect.stringMatching,
    ),
  );

  const day = runInNode("playDay", readFileSync(`${root}tests/data/day/open-world.json`, "utf8"));
  // Summer begins a quarter of the way through the year, and 1,600 m higher it is 10.4 degrees colder.
  expect(day.began).toEqual([18, 0.25, "summer"]);
  expect(day.loaded).toEqual([18.5, 1800]);
  expect(day.colder).toEqual([expect.closeTo(10.4, 9), expect.closeTo(10.4, 9), 0]);
  expect(day.states).toEqual(["raining", "raining", true, false, "began"]);
  expect(day.refusals).toEqual(
    [/"height"/, /"height"/, /hour/, /level/, /hour/, /"monsoon"/].map(expect.stringMatching),
  );

  const html =
    '<script type="importmap">{ "imports": { "stormbook": "./node_modules/stormbook/stormbook.js" } }</script>';
  writeFileSync(`${folder}/index.html`, html);
  await page.route(`${site}game/**`, (route) =>
    route.fulfill({ path: route.request().url().replace(`${site}game`, folder) }),
  );
  await page.goto("./game/index.html");
  expect(await page.evaluate(async (text) => (await import("./game.js")).play(text), tuning)).toEqual(inNode);
});
