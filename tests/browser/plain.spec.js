// How long and How strong, and the switches for the sea and the player.
import {
  button,
  copyLink,
  drag,
  expect,
  exportJson,
  field,
  importFile,
  metric,
  open,
  root,
  slider,
  test,
  type,
  visit,
} from "./support/notebook.js";

const figure = async (page, key) => Number(await metric(page, key).getAttribute("data-value"));

test("a storm is made twice as long and half as strong, and the stages beneath follow", async ({ page }) => {
  await open(page);
  const original = await exportJson(page);
  await expect(field(page, "howLong")).toHaveValue("31");
  await field(page, "howLong").selectText();
  await field(page, "howLong").pressSequentially("2x");
  await field(page, "howLong").press("Enter");
  await expect(field(page, "howLong")).toHaveValue("62");
  await expect(field(page, "storm.front.maxTicks")).toHaveValue("48");
  expect(await figure(page, "durationMinutes")).toBeGreaterThan(80);
  const peak = await figure(page, "peakIntensity");
  await type(page, "howStrong", "×0.5");
  expect(await figure(page, "peakIntensity")).toBeCloseTo(peak / 2, 1);
  expect(JSON.parse(await exportJson(page)).formatVersion).toBe(1);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(field(page, "howLong")).toHaveValue("31");

  const { x, y, width, height } = await slider(page, "howLong").boundingBox();
  await drag(page, "howLong", 0.3, 0.9, { release: false });
  await page.mouse.move(x, y + height / 2, { steps: 5 });
  await expect(page.locator(".storm-size [role=status]")).toContainText("shorten the Tick");
  await page.mouse.move(x + width * 0.6, y + height / 2);
  await page.mouse.up();
  await button(page, "Undo").click();
  expect(await exportJson(page)).toBe(original);

  await type(page, "storm.tickSeconds", "72");
  await expect(field(page, "howLong")).toHaveValue("62");
  await type(page, "howLong", "9000");
  await expect(page.locator(".storm-size .problem")).toContainText("lengthen the Tick");
});

test("a game without a sea or a player is shown neither on any page", async ({ page }) => {
  const OF_EITHER = /surge|\btide|\brip\b|flood|lethal|comfort|health|shelter|danger|kills|harm to/i;
  // Folded sections and menus count too.
  const words = async () =>
    (await page.locator("main, .sections > :not(.game-parts)").allTextContents()).join(" ");
  await open(page);
  await importFile(page, `${root}examples/games/survival.json`);
  await type(page, "player.comfortLoss", "40");
  await button(page, "Switch off Surge").click();
  await expect(field(page, "has.sea")).not.toBeChecked();
  await field(page, "has.player").uncheck();
  await page.goto(await copyLink(page));
  await page.reload();
  for (const [name, ready] of [
    ["Storm", "[data-channel=fog]"],
    ["Population", ".influence"],
    ["Timeline", ".worlds[data-worlds]"],
    ["Review", ".stars"],
    ["Island", "[data-points]"],
  ]) {
    await visit(page, name);
    await page.locator(ready).first().waitFor({ state: "attached" });
    await expect(field(page, "has.player")).not.toBeChecked();
    expect((await words()).match(OF_EITHER)?.[0], name).toBeUndefined();
  }
  await visit(page, "Storm");
  await field(page, "has.sea").check();
  await field(page, "has.player").check();
  await expect(field(page, "player.comfortLoss")).toHaveValue("40");
  await expect(page.locator("[data-channel=surge], [data-channel=player]")).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(page.locator("[data-channel=surge], [data-channel=player]")).toHaveCount(1);
});
