// From one control straight to another with the mouse: no Enter, no Tab and no click in between.
import { button, expect, exportJson, field, importFile, open, slider, test } from "./support/notebook.js";

const STAGES = ["rise", "rage"];
const TERM = "ownChannels.dread.terms.0";
const stagePath = (which) => `kinds.gale.stages.${STAGES[which]}`;
const named = (path) => `[name="${path}"]`;

const GALE = {
  kinds: [
    {
      key: "gale",
      stages: STAGES.map((key, index) => ({ key, minTicks: 15, maxTicks: 20, aim: 1, level: 2 + index })),
    },
  ],
  ownChannels: [
    { key: "dread", terms: [{ source: "intensity", curve: [1, 4].map((x) => ({ x, y: 15 * x })) }] },
  ],
  // The less there is to draw, the quicker the test.
  off: ["sky", "cumulus", "lightning", "wind", "fog", "surge"],
  timeline: { hours: 1 },
  schedule: { cues: [15, 40].map((minute) => ({ minute, action: "calm", minutes: 5 })) },
};

async function dragBy(locator, across, down) {
  const { mouse } = locator.page();
  const { x, y, width, height } = await locator.boundingBox();
  const [left, top] = [x + width / 2, y + height / 2];
  await mouse.move(left, top);
  await mouse.down();
  await mouse.move(left + across, top + down, { steps: 2 });
  await mouse.up();
}

async function clickAndType(locator, text) {
  await locator.click();
  await locator.page().keyboard.press("Control+a");
  await locator.page().keyboard.type(text);
}

const toAndFro = (turn) => (turn % 2 ? -1 : 1);

/**
 * The page has two controls of each sort. `shows` selects the element that holds the value of one, and `use` gives
 * it another value on each of its turns.
 */
const SORTS = {
  slider: {
    shows: (which) => named(`${stagePath(which)}.spread`),
    use: (page, which, turn) => dragBy(slider(page, `${stagePath(which)}.spread`), 24 * toAndFro(turn), 0),
  },
  number: {
    shows: (which) => named(["kinds.gale.variety", "kinds.gale.death.spread"][which]),
    use: (page, which, turn) => clickAndType(page.locator(SORTS.number.shows(which)), `0.${turn + 1}1`),
  },
  name: {
    shows: (which) => named(`${stagePath(which)}.name`),
    use: (page, which, turn) =>
      clickAndType(field(page, `${stagePath(which)}.name`), "ABCDEFGH"[turn] + which),
  },
  ring: {
    shows: (which) => named(`${stagePath(which)}.maxTicks`),
    use: (page, which, turn) => dragBy(page.locator(".stage-handle").nth(which), 30 * toAndFro(turn), 0),
  },
  point: {
    shows: (which) => named(`${TERM}.curve.${which}.y`),
    use: (page, which, turn) =>
      dragBy(page.locator('[data-section="ownChannels.dread"] .handle').nth(which), 0, -15 * toAndFro(turn)),
  },
  flag: {
    shows: (which) => `[data-cue-controls="${which}"] .pair small`,
    use: (page, which, turn) => dragBy(page.locator(".cue-flag").nth(which), 30 * toAndFro(turn), 0),
  },
  select: {
    shows: (which) => named(`${TERM}.${["source", "times"][which]}`),
    async use(page, which, turn) {
      await page.locator(SORTS.select.shows(which)).click();
      await page.keyboard.press(turn % 2 ? "ArrowUp" : "ArrowDown");
      await page.keyboard.press("Enter");
    },
  },
  checkbox: {
    shows: (which) => named(`${stagePath(which)}.canEnd`),
    use: (page, which) => page.locator(SORTS.checkbox.shows(which)).click(),
  },
  button: {
    shows: (which) => named(`${stagePath(which)}.aim`),
    use: (page, which) => page.locator(`[data-stage="${stagePath(which)}"] [aria-pressed=false]`).click(),
  },
};

/** A short sequence in which each sort comes straight after each, itself included (a de Bruijn sequence). */
const everyPair = (sorts) => [
  ...sorts.flatMap((sort, index) => [sort, ...sorts.slice(index + 1).flatMap((later) => [sort, later])]),
  sorts[0],
];

/** Each use must change its own value and no other, and Undo must then take them back one by one. */
async function useInTurn(page, sequence) {
  const selectors = [...new Set(sequence)].flatMap((sort) => [0, 1].map(SORTS[sort].shows));
  const read = () =>
    page.evaluate((selectors) => {
      const value = (shown) =>
        shown.type === "checkbox" ? shown.checked : (shown.value ?? shown.textContent);
      return selectors.map((selector) => value(document.querySelector(selector)));
    }, selectors);
  const [states, uses] = [[await read()], {}];
  const pair = (step) => `${sequence[step - 1]}, then ${sequence[step]}`;
  for (const [step, sort] of sequence.entries()) {
    uses[sort] = (uses[sort] ?? -1) + 1;
    const which = uses[sort] % 2;
    await SORTS[sort].use(page, which, Math.floor(uses[sort] / 2));
    const changed = async () => {
      const values = (states[step + 1] = await read());
      return selectors.filter((_, index) => values[index] !== states[step][index]);
    };
    await expect.poll(changed, { message: pair(step), intervals: [20] }).toEqual([SORTS[sort].shows(which)]);
  }
  await button(page, "Undo").focus();
  for (let step = sequence.length - 1; step >= 0; step--) {
    await page.keyboard.press("Enter");
    await expect.poll(read, { message: `undoing ${pair(step)}`, intervals: [20] }).toEqual(states[step]);
  }
}

/** Opens the gale with only its stages, its channel and its cues unfolded, so that nothing has to scroll. */
async function openGale(page, fragment) {
  await page.setViewportSize({ width: 1200, height: 2800 });
  await open(page, fragment);
  await importFile(page, GALE);
  await field(page, `${TERM}.source`).waitFor({ state: "attached" });
  await page.keyboard.press("Escape");
  await page.locator("main").evaluate((plots) => (plots.style.maxHeight = "700px"));
  await page.locator(".section, .stage details").evaluateAll((folds) => {
    const wanted = '[data-section="storm"], [data-section="ownChannels.dread"], .stage details';
    for (const fold of folds) fold.open = fold.matches(wanted);
  });
  await field(page, `${stagePath(1)}.name`).waitFor();
}

const ON_BOTH_PAGES = ["slider", "number", "name", "point", "select", "checkbox", "button"];

test("every sort of control works straight after every other, as an undo step of its own", async ({
  page,
}) => {
  await openGale(page, "");
  await page.getByRole("checkbox", { name: /^Bands/ }).uncheck();
  await useInTurn(page, everyPair([...ON_BOTH_PAGES, "ring"]));
  await page.goto("about:blank");
  await openGale(page, "#page=timeline");
  await page.locator(".cue-lane").scrollIntoViewIfNeeded();
  await useInTurn(page, ["flag", ...ON_BOTH_PAGES.flatMap((sort) => ["flag", sort]), "flag"]);
});

async function addNamed(page, what, name) {
  await button(page, `Add ${what}`).click();
  await expect(page.getByRole("textbox", { name: new RegExp(`^Name of ${what}`, "i") })).toBeFocused();
  await page.keyboard.type(name);
}

const tuning = async (page) => JSON.parse(await exportJson(page));

test("a stage's name loses neither the click that leaves it nor the focus", async ({ page }) => {
  await open(page);
  // This name also turns the article's storm into a kind.
  await page.getByRole("group", { name: "Front" }).locator("summary").click();
  await clickAndType(field(page, "storm.front.name"), "Build-up");
  await clickAndType(page.locator(".stage").nth(1).locator("[name$=bias]"), "0.2");

  await addNamed(page, "stage", "Back wall");
  await clickAndType(page.locator(".stage").nth(3).locator("[name$=level]"), "4.5");
  await addNamed(page, "stage", "Tail");
  await page.keyboard.press("Enter");
  await expect(field(page, "kinds.storm.stages.tail.name")).toBeFocused();
  await clickAndType(field(page, "kinds.storm.stages.tail.name"), "Given up");
  await page.keyboard.press("Escape");
  await clickAndType(field(page, "kinds.storm.stages.tail.name"), " ");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Tail needs a name");
  expect((await tuning(page)).kinds[0].stages).toMatchObject([
    { key: "infancy" },
    { key: "front", name: "Build-up", bias: 0.2 },
    { key: "culmination" },
    { key: "backWall", name: "Back wall", level: 4.5 },
    { key: "tail", name: "Tail" },
  ]);
  await button(page, "Undo").click();
  await expect(field(page, "kinds.storm.stages.stage5.name")).toHaveValue("Stage 5");
});

test("nor does the name of a season, a place, a kind or a channel", async ({ page }) => {
  await openGale(page, "#page=timeline");
  await addNamed(page, "season", "Wet");
  await clickAndType(page.locator(".odds [name$='.minutes']"), "90");
  await addNamed(page, "place", "Hills");
  await addNamed(page, "place", "Coast");
  await clickAndType(page.locator(".odds [name$='.calm']").last(), "2");
  await expect(field(page, "place")).toHaveValue("coast");
  await addNamed(page, "place", "Gone");
  await page.locator(".odds th button").last().click();

  await button(page, "Edit kind").click();
  await clickAndType(field(page, "kinds.gale.name"), "Tempest");
  await clickAndType(field(page, "kinds.gale.weight"), "3");
  await page.locator('[data-section="ownChannels.dread"] .item-head').click();
  await clickAndType(field(page, "ownChannels.dread.name"), "Fear");
  await clickAndType(field(page, `${TERM}.curve.0.y`), "7");
  expect(await tuning(page)).toMatchObject({
    kinds: [{ name: "Tempest", weight: 3 }],
    ownChannels: [{ name: "Fear", terms: [{ curve: [{ y: 7 }, {}] }] }],
    schedule: {
      seasons: [{ key: "wet", minutes: 90 }],
      places: [{ key: "hills" }, { key: "coast", calm: 2 }],
    },
  });
});
