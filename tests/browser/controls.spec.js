// Every declared parameter can be set on some page, and no control goes because of the value that it is given.
import { readFile } from "node:fs/promises";

import {
  afterFrames,
  expect,
  exportJson,
  field,
  importFile,
  open,
  root,
  stormbook,
  test,
  type,
  visit,
} from "./support/notebook.js";

/** What is set in another way than by a field with its path as its name. */
const SET_OTHERWISE = {
  "the file's header": /^(\$schema|format|formatVersion)$/,
  "a key is made from a name": /\.key$/,
  "the kinds' tabs": /^kind$/,
  "buttons in a channel's section": /^(off|ownChannels\.\*\.mode)$/,
  "the menu of what a cue does": /^schedule\.cues\.\*\.kind$/,
  "opening a heightmap, which own-map.spec.js tries": /^terrain\.heightmap\./,
  "the rows of targets, and the list of locks": /^(targets|locked)/,
};

/** A pattern for each leaf of a schema, with `*` for an item of a list. */
function* leaves(schema, path = []) {
  if (schema.properties) {
    for (const [key, member] of Object.entries(schema.properties)) yield* leaves(member, [...path, key]);
  } else if (schema.items?.properties) {
    yield* leaves(schema.items, [...path, "*"]);
  } else {
    yield path.join(".");
  }
}

/** Unfolds all that a page has, and gives the names of its fields. */
async function namesOn(page) {
  // Some folds make their contents, and further folds, only once they are open.
  const folded = page.locator("details:not([open], header details)");
  while (await folded.count()) {
    await folded.evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await afterFrames(page, 3);
  }
  return page.locator("[name]").evaluateAll((fields) => fields.map((field) => field.getAttribute("name")));
}

test("every parameter has a control", async ({ page }) => {
  await open(page);
  const names = await namesOn(page);
  const game = JSON.parse(stormbook("show", `${root}tests/lasting/2-schedule.json`));
  const world = JSON.parse(stormbook("show", "#lightning.conduits=1:5:0"));
  const { ownChannels } = JSON.parse(stormbook("show", `${root}examples/games/snow.json`));
  await importFile(page, {
    ...game,
    ownChannels: [...(game.ownChannels ?? []), ...ownChannels],
    lightning: world.lightning,
  });
  await page.getByRole("button", { name: "Edit kind" }).click();
  for (const name of [
    "Storm",
    "Population",
    "Review",
    "Island",
    "Lightning",
    "Climate",
    "Regions",
    "Timeline",
  ]) {
    await visit(page, name);
    names.push(...(await namesOn(page)));
  }
  for (const cue of await page.locator("[data-cue-controls] button[aria-expanded]").all()) {
    await cue.click();
    names.push(...(await namesOn(page)));
  }

  await importFile(page, `${root}tests/data/day/open-world.json`);
  await page.locator("[data-thing]").first().waitFor();
  await page.getByRole("button", { name: "Add state" }).click();
  await page.getByRole("button", { name: "Night", exact: true }).click();
  names.push(...(await namesOn(page)));
  await visit(page, "Island");
  names.push(...(await namesOn(page)));

  const hasControl = (leaf) => {
    const pattern = new RegExp(`^${leaf.replaceAll(".", "\\.").replaceAll("*", "[^.]+")}$`);
    return names.some((name) => pattern.test(name));
  };
  stormbook("export", "schema", "--out", test.info().outputDir);
  const schema = await readFile(test.info().outputPath("stormbook.schema.json"), "utf8");
  const declared = [...leaves(JSON.parse(schema))];
  const expected = declared.filter((leaf) => !Object.values(SET_OTHERWISE).some((paths) => paths.test(leaf)));
  expect(expected.length).toBeGreaterThan(200);
  expect(expected.filter((leaf) => !hasControl(leaf))).toEqual([]);
});

test("a gain stays in view while its value passes through 1, though the file is then format 1", async ({
  page,
}) => {
  const gain = "kinds.storm.gains.wind.gain";
  await open(page);
  await page.getByLabel("Preset").selectOption("Add Hurricane");
  await page.getByRole("tab", { name: "Storm" }).click();
  await type(page, gain, "0.5");
  await page.getByRole("tab", { name: "Hurricane" }).click();
  await page.getByRole("button", { name: "Edit kind" }).click();
  await page.getByRole("button", { name: "Remove Hurricane" }).click();

  await field(page, gain).selectText();
  await page.keyboard.type("1.5");
  await expect(field(page, gain)).toBeFocused();
  expect(JSON.parse(await exportJson(page)).kinds[0].gains).toEqual([{ key: "wind", gain: 1.5 }]);

  await type(page, gain, "1");
  expect(JSON.parse(await exportJson(page)).formatVersion).toBe(1);
  await expect(field(page, gain)).toHaveValue("1");
});
