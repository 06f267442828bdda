// Targets and the solver, as a designer uses them.
import {
  button,
  expect,
  expectAccessible,
  exportJson,
  field,
  importFile,
  open,
  stormbook,
  test,
  type,
  visit,
} from "./support/notebook.js";

const SOLVING = { timeout: 60_000 };
const verdicts = (page) => page.locator(".target .verdict");
const headline = (page) => page.locator(".proposal h3");
const withTargets = (page, targets) => open(page, `#page=population&targets=${targets}`);

test("a proposal offers different ways, shows what each does, and outlives a visit", async ({ page }) => {
  await withTargets(page, "lethal:share::0.1");
  await button(page, "Solve").dblclick();
  await visit(page, "Storm");
  await visit(page, "Population");
  await expect(headline(page)).toContainText("ways meets every target", SOLVING);
  await expect(page.locator(".example canvas")).toHaveCount(4);
  await expect(page.locator(".shifts")).toContainText(/Lethal outside28%.*With lightning56\.\d%/);
  await expectAccessible(page);

  const ways = page.locator(".ways button");
  const shown = () => page.locator(".proposal .details").innerText();
  const first = await shown();
  await ways.nth(1).click();
  await expect.poll(shown).not.toBe(first);
  const second = await shown();
  await visit(page, "Storm");
  await page.goBack();
  await expect(ways.nth(1)).toHaveAttribute("aria-pressed", "true");
  expect(await shown()).toBe(second);

  const promised = await page.locator(".proposal .verdict + b").innerText();
  await button(page, "Accept").click();
  await expect(page.locator(".target .verdict + b")).toHaveText(promised);
  await button(page, "Undo").click();
  await ways.first().click();
  await button(page, "Accept").click();
  const { storm } = JSON.parse(stormbook("solve", "#targets=lethal:share::0.1"));
  for (const [key, value] of Object.entries(storm.front)) {
    await expect(field(page, `storm.front.${key}`)).toHaveValue(String(value));
  }
});

test("a proposal's note stays with its tuning, whatever the names", async ({ page }) => {
  const note = page.getByText("The tuning has changed since this was solved");
  const targets = [{ metric: "lethal", statistic: "share", max: 0.2 }];
  await withTargets(page, "lethal:share::0.1");
  await button(page, "Solve").click();
  await expect(headline(page)).toContainText("meets every target", SOLVING);
  await type(page, "targets.0.max", "15");
  await expect(note).toBeVisible();
  await importFile(page, { ...JSON.parse(await exportJson(page)), targets });
  await expect(field(page, "targets.0.max")).toHaveValue("20");
  await expect(note).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(note).toBeVisible();
});

test("the solver can be cancelled, names the lock in its way, and can undo it", async ({ page }) => {
  await withTargets(page, "stormsPerHour:mean:11.5:12.5");
  await button(page, "Solve").click();
  await button(page, "Cancel").click();
  await button(page, "Solve").click();
  await expect(headline(page)).toContainText("Not reached: Storms", SOLVING);
  await expect(page.locator(".obstacle")).toContainText("the lock on Stages · Tick");
  await button(page, "Unlock and solve").click();
  await expect(field(page, "locked.storm.tickSeconds")).not.toBeChecked();
  await expect(page.locator(".proposal")).toContainText(/meets every target.*Stages · Tick/s, SOLVING);
});

test("bounds take units, and nothing runs on a bound that isn't shown", async ({ page }) => {
  await withTargets(page, "durationMinutes:p50:20:25");
  await type(page, "targets.0.min", "40");
  await expect(page.locator(".target .problem")).toContainText("lower bound is over");
  await expect(button(page, "Solve")).toBeDisabled();
  await expect(verdicts(page)).toHaveCount(0);

  await field(page, "targets.0.max").fill("45 min");
  await field(page, "targets.0.max").blur();
  await expect(field(page, "targets.0.max")).toHaveValue("45");
  await field(page, "targets.0.max").fill("0.8 h");
  await button(page, "Solve").click();
  await expect(page.locator(".proposal")).toContainText("40 to 48 min: met", SOLVING);

  await field(page, "targets.0.max").fill("45 kg");
  await button(page, "Solve").click({ force: true });
  await expect(page.locator(".target .problem")).toContainText('not "kg"');
  await expect(page.locator(".proposal")).toHaveCount(0);
  await expect(button(page, "Cancel")).toHaveCount(0);
});

test("a crowded timeline is solved, with progress from the start", async ({ page }) => {
  const crowded = "storm.tickSeconds=6&timeline.minGapMinutes=0&timeline.maxGapMinutes=0&timeline.hours=100";
  await withTargets(page, `stormsPerHour:mean:1.9:2.1&${crowded}&channels.surge.decayMinutes=40`);
  await button(page, "Solve").click();
  await expect(page.getByRole("progressbar", { name: "Solving" })).toHaveAttribute("value", /^0\.\d/);
  await expect(headline(page)).toContainText("meets every target", SOLVING);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a double-click on a target's × removes one target", async ({ page }) => {
  await withTargets(page, "lethal:share::0.1,hasLightning:share:0.3:,endless:share::0.1");
  await button(page, "Remove target 1").dblclick({ delay: 40 });
  await expect(verdicts(page)).toHaveText(["met", "met"]);
  await expect(field(page, "targets.0.metric")).toHaveValue("hasLightning");
});

test.describe("after a failed worker", () => {
  test.use({ errorsExpected: true });

  test("verdicts and the ranking come back", async ({ page, context }) => {
    await context.route("**/worker_bg.wasm*", (route) => route.abort());
    await withTargets(page, "lethal:share::0.1");
    await expect(button(page, "Try again")).toBeVisible();
    await expect(verdicts(page)).toHaveCount(0);
    await context.unrouteAll();
    await button(page, "Try again").click();
    await expect(verdicts(page)).toHaveText(["missed"], SOLVING);
    await expect(page.locator(".influence").first()).toBeVisible(SOLVING);
    await expect(button(page, "Try again")).toHaveCount(0);
  });
});
