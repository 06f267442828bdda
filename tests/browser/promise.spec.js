// Promises: targets on the share of storms that meet several conditions.
import {
  button,
  expect,
  expectAccessible,
  exportJson,
  field,
  metric,
  open,
  root,
  stormbook,
  test,
  type,
} from "./support/notebook.js";

const SLOW = { timeout: 120_000 };
const phrase = (page) => page.getByLabel("What a storm must be like");
const verdict = (page) => page.locator(".target .verdict");
const conditions = async (page) => JSON.parse(await exportJson(page)).targets[0].where;

function gameLink(name) {
  const fragment = stormbook("link", `${root}tests/data/own/${name}.json`).trim().split("#")[1];
  return `#${fragment.replace("&end", "&page=population&end")}`;
}

async function describe(page, text) {
  await phrase(page).fill(text);
  await phrase(page).press("Enter");
}

test("a promise is typed or built from rows, and Undo takes back each step", async ({ page }) => {
  await open(page, "#page=population");
  await button(page, "Add promise").click();
  await expect(button(page, "Remove condition")).toHaveCount(0);
  await describe(page, "peaks between 12 and 16 minutes, over a minute of notice");
  await expect(phrase(page)).toHaveValue("time of peak from 12 to 16 min, notice at least 1 min");

  await type(page, "targets.0.where.0.to", "20");
  await button(page, "Add condition").first().click();
  await field(page, "targets.0.where.2.metric").selectOption("lethal");
  await field(page, "targets.0.where.2.wanted").selectOption("no");
  expect(await conditions(page)).toEqual([
    { metric: "peakMinute", min: 12, max: 20 },
    { metric: "noticeMinutes", min: 1 },
    { metric: "lethal", max: 0 },
  ]);
  await expect(verdict(page)).toHaveText("missed");
  await expectAccessible(page);

  for (let step = 0; step < 4; step++) await button(page, "Undo").click();
  await expect(phrase(page)).toHaveValue("time of peak from 12 to 16 min, notice at least 1 min");
  await page.reload();
  await expect(field(page, "targets.0.where.0.to")).toHaveValue("16");
});

test("words that a promise can't hold leave it as it was, with no verdict and no solving", async ({
  page,
}) => {
  await open(page, gameLink("match"));
  await expect(verdict(page)).toHaveText("missed");
  for (const [text, message] of [
    ["purple", "isn't understood"],
    ["ends in rage", "A promise can't hold"],
  ]) {
    await describe(page, text);
    await expect(page.locator(".promise").getByRole("alert")).toContainText(message);
    await expect(verdict(page)).toHaveCount(0);
    await expect(button(page, "Solve")).toBeDisabled();
  }
  expect(await conditions(page)).toHaveLength(3);
  await field(page, "targets.0.metric").selectOption("lethal");
  await expect(page.locator(".promise")).toHaveCount(0);
  await expect(button(page, "Solve")).toBeEnabled();
});

test("a missed promise shows storms of its own kind that break it", async ({ page }) => {
  const promise =
    "targets=matches:share:0.9::flurry&targets.0.where.0.metric=peak.snowDepth&targets.0.where.0.min=2";
  await open(page, gameLink("snow").replace("&end", `&${promise}&end`));
  await expect(page.locator(".breach p")).toContainText("of storms fail “peak snow depth at least 2 cm”");
  await expect(page.locator(".breach .thumbnail")).toHaveCount(4);
  await page.locator(".breach .thumbnail").last().click();
  expect(Number(await metric(page, "peak.snowDepth").getAttribute("data-value"))).toBeLessThan(2);
  expect(JSON.parse(await exportJson(page)).kind).toBe("flurry");
});

test("the solver keeps a match's promise", async ({ page }) => {
  test.setTimeout(240_000);
  await open(page, gameLink("match"));
  await expect(page.locator(".breach p")).toContainText("83.2% of storms fail “notice at least 1 min”", SLOW);
  await button(page, "Solve").click();
  await button(page, "Accept").click(SLOW);
  await expect(verdict(page)).toHaveText("met", SLOW);
  await expect(page.locator(".breach")).toHaveCount(0);
});
