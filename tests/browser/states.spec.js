// States on the Timeline: making them, their strip, and their figures.
import {
  button,
  copyLink,
  expect,
  expectAccessible,
  exportFromMenu,
  exportJson,
  field,
  importFile,
  metric,
  open,
  pixels,
  root,
  stormbook,
  test,
  type,
} from "./support/notebook.js";

const native = (...words) => JSON.parse(stormbook("timeline", ...words, "--format", "json"));
const state = (page, key) => page.locator(`.state[data-state="${key}"]`);
const strip = (page, name = "states") => page.locator(`[data-channel="${name}"]`);

async function add(page, name) {
  await button(page, "Add state").click();
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

test("ready states and one of your own, from Add to a target and back", async ({ page }) => {
  await open(page, "#page=timeline");
  await expect(strip(page)).toHaveCount(0);
  await add(page, "Night");
  await add(page, "Raining");
  await add(page, "A state of your own");
  await expect(field(page, "states.state3.name")).toBeFocused();
  await type(page, "states.state3.name", "Wild <b>night");

  const own = "states.wildBNight";
  await field(page, `${own}.where.0.source`).selectOption("Wind");
  await button(page, "Add condition").click();
  await field(page, `${own}.where.1.source`).selectOption("Hour");
  await type(page, `${own}.where.1.min`, "25:00");
  await expect(page.getByRole("alert")).toContainText("from 0:00 to 24:00");
  await type(page, `${own}.where.1.min`, "20:30");
  await expect(page.locator(".state-sentence")).toHaveText(
    "Wild <b>night is on while wind is at least 0.2 and it is 20:30 to 6:00.",
  );
  await type(page, `${own}.leastMinutes`, "0");
  await expect(state(page, "wildBNight").locator("summary")).toContainText("flickers");
  await expectAccessible(page);
  await button(page, "Hold it for 5 min").click();
  await expect(page.locator(".state-fault")).toHaveCount(0);

  const hidden = await pixels(page, "states");
  for (let moves = 0; moves < 2; moves++) await button(page, "Move Wild <b>night earlier").click();
  await expect.poll(() => pixels(page, "states")).not.toBe(hidden);
  const { states } = JSON.parse(await exportJson(page));
  expect(states.map(({ key }) => key)).toEqual(["wildBNight", "raining", "night"]);
  const { figures } = native(await copyLink(page));
  for (const { key } of states) {
    const share = await state(page, key).locator("[data-share]").getAttribute("data-share");
    expect(Number(share)).toBe(figures[`share.${key}`]);
  }

  await page.getByRole("button", { name: /^Raining [\d.]+%$/ }).click();
  await expect(page.locator(".card", { has: metric(page, "atEnd.raining") })).toContainText(
    `Here ${figures["atEnd.raining"] ? "yes" : "no"}`,
  );
  await button(page, "Set a target on Raining: share of the time").click();
  await state(page, "raining").locator("summary").click();
  await button(page, "Remove Raining").click();
  await expect(page.getByText(/^Removed Raining, and with it the target/)).toBeVisible();
  await button(page, "Undo").click();
  expect(JSON.parse(await exportJson(page)).targets[0].metric).toBe("share.raining");
});

test("the strips name the weather of a place and of the one behind, as a game has it", async ({ page }) => {
  const file = `${root}tests/data/day/open-world.json`;
  const [valley, pass] = ["valley", "pass"].map(
    (place) => native(file, "--place", place, "--every", "720").weather,
  );
  const step = valley.findIndex((row, index) => row.state === "raining" && pass[index].state === "snowing");
  expect(step).toBeGreaterThan(0);
  await open(page, "#page=timeline");
  await importFile(page, file);
  await field(page, "behind").selectOption("Pass");
  await page.locator(".stack").focus();
  await page.keyboard.press("Home");
  for (let steps = 0; steps < step; steps++) await page.keyboard.press("Shift+ArrowRight");
  await expect(strip(page)).toHaveText("Raining");
  await expect(strip(page, "states-behind")).toHaveText("Pass: Snowing");
  await expect(page.locator('.state-key [data-on="true"]')).toHaveText(["Raining", "Cloudy"]);
  const { bytes } = await exportFromMenu(page, "This timeline");
  expect(bytes.toString()).toMatch(/Weather[^]*Pass[^]*Storms/);
});
