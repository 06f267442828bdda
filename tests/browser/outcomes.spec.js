// How the Population page lays out its shares, histograms and comparison with a baseline.
import { button, download, expect, metric, open, test } from "./support/notebook.js";

const settled = (page) => expect(page.locator('[data-storms="100000"]')).toBeVisible({ timeout: 60_000 });

async function lastBar(page, key) {
  const bars = metric(page, key).locator(".pickable");
  await bars.focus();
  for (let step = 0; step < 52; step++) await bars.press("ArrowRight");
  return metric(page, key).locator("> small");
}

test("a histogram ends at its metric's limit", async ({ page }) => {
  await open(page, "#page=population&player.strikeChance=1");
  await settled(page);
  await expect(await lastBar(page, "strikeRisk")).toContainText("95% to 100%:");
});

test("a long tail is gathered in the last bar", async ({ page }) => {
  await open(page, "#page=population&storm.death.killPerTick=0&storm.death.bias=-0.02");
  await settled(page);
  const caption = await (await lastBar(page, "durationMinutes")).innerText();
  const [name, start] = caption.match(/([\d.]+) min and over/);
  const median = Number(await metric(page, "durationMinutes").getAttribute("data-value"));
  expect(start / median).toBeLessThan(10);
  await expect(metric(page, "durationMinutes").locator(".and-over")).toHaveText(`last bar: ${name}`);
});

test("every share is in view with a baseline, at any width", async ({ page }) => {
  await open(page, "#page=population&storm.front.bias=0.03&was.storm.front.bias=0.1");
  await expect(metric(page, "lethal")).toContainText("was");
  for (const width of [1280, 1920, 1440, 1100, 900, 780, 320]) {
    await page.setViewportSize({ width, height: 800 });
    const overflowing = () =>
      page.locator(".shares").evaluate((shares) => {
        const right = Math.min(shares.getBoundingClientRect().right, innerWidth) + 1;
        const parts = [...shares.querySelectorAll(".share, .share > *")];
        return parts.filter((part) => part.getBoundingClientRect().right > right).length;
      });
    await expect.poll(overflowing, { message: `${width} wide` }).toBe(0);
  }
});

test("a change of calms shows on the page and in a report that long notes keep within two pages", async ({
  page,
  browser,
}) => {
  const notes = encodeURIComponent("Shorter calms, so that the coast is never quiet for long. ".repeat(25));
  await open(
    page,
    `#page=population&notes=${notes}&timeline.maxGapMinutes=60&was.timeline.maxGapMinutes=135`,
  );
  const row = { name: /^Longest calm, mean 12\d min 5\d(\.\d)? min/ };
  await expect(page.getByRole("row", row)).toBeVisible({ timeout: 60_000 });
  const { bytes } = await download(page, () => button(page, "Save report").click());
  const report = await browser.newPage();
  await report.setContent(bytes.toString());
  await expect(report.getByRole("row", row)).toBeVisible();
  expect((await report.pdf({ format: "A4" })).toString("latin1")).toMatch(/\/Count [12]\n/);
  await report.close();
});
