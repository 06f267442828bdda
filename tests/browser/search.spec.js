import {
  button,
  expect,
  expectAccessible,
  field,
  metric,
  open,
  stormbook,
  test,
  type,
} from "./support/notebook.js";

const card = (page) => page.locator("section", { has: page.getByRole("heading", { name: "Find a storm" }) });
const phrase = (page) => page.getByLabel("Describe a storm");

async function search(page, text) {
  await phrase(page).fill(text);
  await phrase(page).press("Enter");
}

/** The page shows the count and the storms that the command line finds for a phrase. */
async function expectResults(page, text, link = "#seed=0") {
  const { count, understood, storms } = JSON.parse(stormbook("find", text, link, "--format", "json"));
  const status = card(page).getByRole("status");
  await expect(status).toContainText(`fit: ${understood}.`, { timeout: 20_000 });
  await expect(status).toContainText(`${count.toLocaleString("en")} of 100,000`, { timeout: 20_000 });
  await expect(card(page).locator(".thumbnail span")).toHaveText(storms.map(({ seed }) => `Seed ${seed}`));
}

test.beforeEach(({ page }) => open(page, "#page=population"));

test("a phrase is refused by its word, and a slip can be put right in a click", async ({ page }) => {
  await search(page, "lethal");
  await expectResults(page, "lethal");
  await search(page, "hail under 1 min");
  await expect(card(page).getByRole("alert")).toContainText(`"hail" isn't understood`);
  await expect(card(page).locator(".thumbnail, .condition")).toHaveCount(0);
  await search(page, "40+ minutes no lightening");
  await button(page, "Search for “40+ minutes no lightning”").click();
  await expectResults(page, "at least 40 min, without lightning");
  await expect(card(page).getByRole("alert")).toHaveCount(0);
});

test("conditions can be changed, removed and added, and the phrase follows", async ({ page }) => {
  await search(page, "20 to 25 minutes, isn't lethal, strike risk over 2");
  await expect(field(page, "search.0.to")).toHaveValue("25");
  await expect(field(page, "search.1.wanted")).toHaveValue("no");
  await expect(field(page, "search.2.figure")).toHaveValue("2");

  await type(page, "search.0.to", "1 hour");
  await expect(field(page, "search.0.to")).toHaveValue("60");
  await expect(field(page, "search.0.to")).toBeFocused();
  await field(page, "search.2.comparison").selectOption("at most");
  await button(page, "Remove condition").nth(1).click();
  await expect(phrase(page)).toHaveValue("duration from 20 to 60 min, strike risk at most 2%");
  await expect(field(page, "search.1.figure")).toHaveValue("2");

  await button(page, "Add condition").click();
  await field(page, "search.2.metric").selectOption("Ends in");
  await card(page).getByLabel("culmination").check();
  await card(page).getByLabel("infancy").uncheck();
  await expect(card(page).getByLabel("culmination")).toBeDisabled();
  await expectResults(page, "20-60 min, risk not over 2%, ends in culmination");
  await expectAccessible(page);

  for (const row of [2, 1, 0]) await button(page, "Remove condition").nth(row).click();
  await expect(phrase(page)).toHaveValue("");
  await expect(card(page).locator(".thumbnail")).toHaveCount(0);
});

test("nothing is shown for a figure that was refused", async ({ page }) => {
  await search(page, "20 to 25 minutes");
  await type(page, "search.0.figure", "30");
  await expect(card(page).getByRole("alert")).toHaveText("The first figure is over the second.");
  await expect(card(page).locator(".thumbnail")).toHaveCount(0);
  await type(page, "search.0.to", "4 m");
  await expect(card(page).getByRole("alert")).toContainText("doesn't suit duration");
  await type(page, "search.0.to", "40");
  await expectResults(page, "30 to 40 minutes");

  await type(page, "search.0.figure", "soon");
  await search(page, "30 to 40 minutes");
  await expect(field(page, "search.0.figure")).toHaveValue("30");
  await expect(card(page).getByRole("alert")).toHaveCount(0);
});

test("a search opens a storm, outlives the visit and follows the tuning", async ({ page }) => {
  const text = "20 to 25 minutes, with lightning, surge under 1 m";
  await button(page, "Search").click();
  await expectResults(page, text);
  await page.locator(".thumbnail").nth(3).click();
  await expect(metric(page, "hasLightning")).toHaveAttribute("data-value", "true");
  expect(Number(await metric(page, "peakSurgeMetres").getAttribute("data-value"))).toBeLessThan(1);

  await page.goBack();
  await expect(phrase(page)).toHaveValue(text);
  await expect(card(page).locator(".condition")).toHaveCount(3);
  expect(await card(page).locator(".thumbnail").count()).toBe(12);
  await type(page, "storm.front.maxTicks", "12");
  await expectResults(page, text, "#storm.front.maxTicks=12");
});
