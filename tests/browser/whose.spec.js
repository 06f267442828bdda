// Figures keep their kind and their place, and are compared with no other's.
import {
  button,
  expect,
  field,
  importFile,
  metric,
  open,
  root,
  test,
  type,
  visit,
} from "./support/notebook.js";

const SLOW = { timeout: 60_000 };

/** The survival game on the Population page. */
async function openSurvival(page) {
  await open(page, "#page=population");
  await importFile(page, `${root}tests/data/own/survival.json`);
  await expect(page.getByRole("tab", { name: "Hurricane" })).toBeVisible();
}

test("a change in one place shows under that place", async ({ page }) => {
  await openSurvival(page);
  await button(page, "Pin baseline").click();
  await visit(page, "Timeline");
  await type(page, "schedule.places.coast.odds.hurricane.factor", "8");
  await visit(page, "Population");
  await expect(page.getByText("Every outcome of the kind “Hurricane” is the same.")).toBeVisible();
  const play = page.locator(".play-changes");
  await expect(play.locator("summary")).toHaveText(["Hours of play in Coast"], SLOW);
  await expect(play.getByRole("row", { name: "Hurricane: Storms" })).toContainText("+");
});

test("a target keeps its kind and place through metrics that have none", async ({ page }) => {
  await openSurvival(page);
  await button(page, "Add target").click();
  await field(page, "targets.0.kind").selectOption("Thunderstorm");
  await field(page, "targets.0.metric").selectOption("stormsPerHour");
  await expect(field(page, "targets.0.kind")).toHaveValue("storm");
  await field(page, "targets.0.place").selectOption("Highlands");
  for (const key of ["rainShare", "lethal", "lethalStormsPerHour"]) {
    await field(page, "targets.0.metric").selectOption(key);
  }
  await expect(field(page, "targets.0.kind")).toHaveValue("storm");
  await expect(field(page, "targets.0.place")).toHaveValue("highlands");
});

test("a search and a promise go to the kind that they name", async ({ page }) => {
  await openSurvival(page);
  await page.getByLabel("Describe a storm").fill("drizzle with no surge");
  await button(page, "Search").click();
  await expect(page.getByText("of the kind Drizzle fit: drizzle, peak surge at most 0.1 m.")).toBeVisible(
    SLOW,
  );
  await expect(field(page, "search.0.kind")).toHaveValue("drizzle");

  await button(page, "Add promise").click();
  await type(page, "targets.0.where", "comfort never hits 0");
  await expect(page.locator(".target .verdict")).toHaveText("missed");
  await type(page, "targets.0.where", "drizzle, comfort never hits 0");
  await expect(field(page, "targets.0.kind")).toHaveValue("drizzle");
  await expect(page.locator(".target .verdict")).toHaveText("met");
});

test("a baseline that lacks the kind or the place says so", async ({ page }) => {
  await open(page, "#page=population");
  await button(page, "Pin baseline").click();
  await expect(metric(page, "lethal")).toContainText("was");
  await importFile(page, `${root}tests/data/own/survival.json`);
  await expect(page.getByText("The baseline has no kind “Hurricane”")).toBeVisible();
  await expect(page.locator("[data-storms]")).toHaveAttribute("data-storms", "100000", SLOW);
  await expect(metric(page, "lethal")).not.toContainText("was");
  await visit(page, "Timeline");
  await expect(page.getByText("The baseline has no such place.", { exact: true })).toBeVisible();
  await visit(page, "Storm");
  await expect(page.locator(".baseline-key")).toHaveText("baseline lacks this kind");
  await page.getByRole("tab", { name: "Thunderstorm" }).click();
  await expect(page.locator(".baseline-key")).toHaveText("baseline");
});
