// Pages that are too long to build at once.
import { atTheLimits } from "./support/limits.js";
import { button, expect, field, importFile, open, root, test, type, visit } from "./support/notebook.js";

test("at the limits only what is in view is built, and the keyboard reaches the rest", async ({ page }) => {
  await open(page, "#page=timeline");
  await importFile(page, atTheLimits());
  const odds = (place) => field(page, `schedule.places.place${place}.odds.kind1.factor`);
  await expect(page.locator("[data-odds]")).toHaveCount(76);
  await expect(odds(40)).toHaveCount(0);
  expect(await page.locator("*").count()).toBeLessThan(8000);

  await page.locator('[data-odds$="place40"]').scrollIntoViewIfNeeded();
  await type(page, "schedule.places.place40.odds.kind1.factor", "2");
  await expect(odds(64)).toHaveCount(0);
  await button(page, "Remove Place 64").press("Tab");
  await expect(page.locator('[data-param="schedule.places.place64.odds.kind1.factor"]')).toBeFocused();

  await page.locator('[data-section="ownChannels.channel16"] > summary').press("Enter");
  await expect(field(page, "ownChannels.channel16.max")).toBeVisible();
  await button(page, "Undo").click();
  await expect(odds(40)).toHaveValue("1");
});

test("a large game has every field unasked, and comes back scrolled to the same place", async ({ page }) => {
  await open(page, "#page=storm");
  await importFile(page, `${root}tests/data/own/large-game.json`);
  await expect(field(page, "ownChannels.wetness.max")).toBeAttached();
  const section = page.locator('[data-section="ownChannels.wetness"]');
  await expect(page.locator(".unbuilt")).toHaveCount(0);
  await section.scrollIntoViewIfNeeded();
  const { y } = await section.boundingBox();

  await visit(page, "Timeline");
  await expect(page.locator(".unbuilt")).toHaveCount(0, { timeout: 60_000 });
  for (const path of ["schedule.places.canyon.calm", "targets.9.max", "channels.rain.1.x"]) {
    await expect(field(page, path)).toBeAttached();
  }
  await visit(page, "Storm");
  await expect(page.locator(".unbuilt")).toHaveCount(0);
  await expect.poll(async () => (await section.boundingBox()).y).toBeCloseTo(y, -1);

  await button(page, "Ready games").click();
  await page.locator(".games button", { hasText: "Snow" }).first().click();
  await expect(page.locator(".sections")).toHaveJSProperty("scrollTop", 0);
});
