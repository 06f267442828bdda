// Tuning for outcomes: populations, baselines, targets and the solver.
import {
  button,
  copyLink,
  download,
  drag,
  expect,
  expectAccessible,
  exportJson,
  field,
  metric,
  open,
  pixels,
  stormbook,
  test,
  type,
} from "./support/notebook.js";

const settled = (page, storms = 100_000) => page.locator(`[data-storms="${storms}"]`).waitFor();
const verdicts = (page) => page.locator(".target .verdict");
const TARGETS = "targets=durationMinutes:p50:22:24,lethal:share::0.1";

async function expectNativeFigures(page, link, storms) {
  await settled(page, storms);
  const { metrics } = JSON.parse(stormbook("population", link, "--storms", `${storms}`, "--format", "json"));
  for (const [key, { p50, share }] of Object.entries(metrics)) {
    await expect(metric(page, key)).toHaveAttribute("data-value", String(p50 ?? share));
  }
}

test("storms are too long and kill too many: retune them, and prove it", async ({ page, browser }) => {
  await open(page, "#page=population");
  await field(page, "notes").fill("Shorter & <kinder>");
  await button(page, "Pin baseline").click();
  await button(page, "Add target").click();
  await type(page, "targets.0.min", "22");
  await type(page, "targets.0.max", "24");
  await button(page, "Add target").click();
  await expect(verdicts(page)).toHaveText(["missed", "missed"]);
  await expect(page.locator(".influence").first()).toContainText("Front");

  await button(page, "Solve").click();
  await expect(page.locator(".proposal h3")).toContainText("meets every target", { timeout: 60_000 });
  await expectAccessible(page);
  await button(page, "Accept").click();
  await expect(verdicts(page)).toHaveText(["met", "met"]);
  await button(page, "Undo").click();
  await expect(verdicts(page)).toHaveText(["missed", "missed"]);
  await button(page, "Redo").click();
  await settled(page);
  await expect(page.getByRole("row", { name: /^Lethal outside 28% \d(\.\d)?% −/ })).toBeVisible();

  const link = await copyLink(page);
  expect(stormbook("check", link)).not.toContain("missed");
  const { bytes } = await download(page, () => button(page, "Save report").click());
  const other = await browser.newPage();
  await other.setContent(bytes.toString());
  await expect(other.getByText("Shorter & <kinder>")).toBeVisible();
  await expect(other.getByRole("row", { name: /it is lethal outside.*missed.*\(met\)/ })).toBeVisible();
  await expect(other.getByRole("link")).toHaveAttribute("href", link);
  expect((await other.pdf({ format: "A4" })).toString("latin1")).toMatch(/\/Count [12]\n/);

  await other.goto(link);
  await expect(button(other, "Unpin baseline")).toBeVisible();
  await other.close();
});

for (const workers of [1, 3]) {
  test(`figures equal the native ones with ${workers} workers, and follow the newest change`, async ({
    page,
  }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
      workers,
    );
    await open(page, "#page=population");
    await expectNativeFigures(page, "#seed=0", 100_000);
    await button(page, "1,000,000").click();
    await type(page, "storm.front.maxTicks", "12");
    await expect(page.locator("[data-storms]")).not.toHaveAttribute("data-storms", "100000");
    await type(page, "storms", "234567");
    await expectNativeFigures(page, "#storm.front.maxTicks=12", 234_567);
  });
}

test("bands, ranks and the baseline's trace show on the Storm page", async ({ page }) => {
  await open(page);
  await expect(metric(page, "durationMinutes")).toContainText(/longer than 7[678]%/);
  const banded = await pixels(page, "wind");
  await page.getByLabel("Bands").uncheck();
  expect(await pixels(page, "wind")).not.toBe(banded);
  await button(page, "Pin baseline").click();
  await drag(page, "storm.front.maxTicks", 0.4, 0.1);
  await expect(metric(page, "durationMinutes")).not.toContainText("40.8");
  const withBaseline = await pixels(page, "wind");
  await button(page, "Unpin baseline").click();
  expect(await pixels(page, "wind")).not.toBe(withBaseline);
});

test("a bar, a share and a point each open a storm", async ({ page }) => {
  const value = async (key) => Number(await metric(page, key).getAttribute("data-value"));
  const opened = () => expect(page.locator("h1")).toContainText("Storm");
  const back = async () => {
    await page.goBack();
    await settled(page);
  };
  await open(page, "#page=population");
  await settled(page);
  const bars = metric(page, "durationMinutes").locator(".pickable");
  await bars.hover({ position: { x: 70, y: 60 } });
  const [from, to] = (await metric(page, "durationMinutes").locator("> small").innerText()).match(/[\d.]+/g);
  await bars.click({ position: { x: 70, y: 60 } });
  await opened();
  expect(await value("durationMinutes")).toBeGreaterThan(from - 1e-6);
  expect(await value("durationMinutes")).toBeLessThan(Number(to));

  await back();
  await metric(page, "endStage.front").click();
  await expect(metric(page, "endStage")).toHaveAttribute("data-value", "front");

  await back();
  await page.locator(".scatter .pickable").hover();
  const [seed] = (await page.locator(".scatter > small").innerText()).match(/\d+/);
  await page.locator(".scatter .pickable").click();
  await expect(field(page, "seed")).toHaveValue(seed);
});

test("bad counts and bounds are refused, and change nothing", async ({ page }) => {
  await open(page, `#page=population&${TARGETS}`);
  await type(page, "targets.0.min", "30");
  await expect(page.getByRole("alert")).toContainText("lower bound is over the upper");
  expect(JSON.parse(await exportJson(page)).targets[0].min).toBe(22);
  await type(page, "targets.0.max", "35");
  await expect(verdicts(page).first()).toHaveText("met");
  await type(page, "storms", "2000000");
  await expect(page.getByRole("alert")).toContainText("1000000");
  await settled(page);
});

test("storms that never end are said, and the page keeps up", async ({ page }) => {
  await open(page, "#page=population&storm.death.killPerTick=0&storm.death.bias=0.5&storm.front.spread=0");
  await expect(page.getByText("Storms may never end")).toBeVisible();
  await expect(metric(page, "endless")).toContainText("87%");
  await type(page, "storm.death.killPerTick", "0.05");
  await settled(page);
  await expect(metric(page, "endless")).toHaveAttribute("data-value", "0");
});

test.describe("when workers fail", () => {
  test.use({ errorsExpected: true });

  test("the page says so, goes on, and recovers", async ({ page, context }) => {
    await context.route("**/worker_bg.wasm*", (route) => route.abort());
    await open(page);
    await expect(page.getByRole("alert")).toContainText("worker failed");
    await type(page, "seed", "208");
    await expect(metric(page, "durationMinutes")).toHaveAttribute("data-value", "12");
    await context.unrouteAll();
    await type(page, "seed", "18974");
    await expect(metric(page, "durationMinutes")).toContainText("longer than");
  });

  test("a worker that dies at work is noticed", async ({ page }) => {
    await open(page, "#page=population");
    await settled(page);
    for (const worker of page.workers()) {
      await worker.evaluate(() => {
        self.onmessage = () => {
          throw new Error("out of memory");
        };
      });
    }
    await button(page, "1,000,000").click();
    await expect(page.getByRole("alert")).toContainText("A background worker failed");
    await button(page, "Try again").click();
    await settled(page, 1_000_000);
  });
});
