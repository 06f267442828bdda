// When a worker fails, or has not answered yet.
import { button, expect, expectAccessible, exportFromMenu, metric, open, test } from "./support/notebook.js";

test.use({ errorsExpected: true });

const block = (context) => context.route("**/worker-loader.js*", (route) => route.abort());

test("Try again brings back all that a failed worker left out on Population", async ({ page, context }) => {
  await page.addInitScript(() => {
    window.starting = new Set();
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        window.starting.add(this);
        for (const name of ["error", "message"])
          this.addEventListener(name, () => window.starting.delete(this));
      }
      terminate() {
        window.starting.delete(this);
        super.terminate();
      }
    };
  });
  await block(context);
  await open(page, "#page=population&targets=lethal:share::0.1");
  await button(page, "Search").click();
  await expect(page.getByRole("alert")).toContainText("worker failed");
  await context.unrouteAll({ behavior: "wait" });
  await page.waitForFunction(() => window.starting.size === 0);
  await button(page, "Try again").click();
  await expect(page.locator("[data-storms]")).toHaveAttribute("data-storms", "100000");
  for (const selector of [".verdict", ".influence", ".thumbnail"]) {
    await expect(page.locator(selector).first()).toBeVisible();
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the Island has no figure until there is one, and any change tries again", async ({ page, context }) => {
  await block(context);
  await open(page, "#page=island");
  await expect(page.getByRole("alert")).toContainText("worker failed");
  await expect(page.locator(".figure b")).toHaveText(Array(6).fill("…"));
  await expect(page.locator(".figures")).not.toContainText("fit");
  await expectAccessible(page);
  await context.unrouteAll();
  await button(page, "Next seed").click();
  await expect(metric(page, "floodedAtWorst")).toContainText("% of the land");
  await expect(metric(page, "stormsOverAlarm").locator("b")).toContainText("%");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the worker that makes a file goes when the file is made, and its memory with it", async ({ page }) => {
  await open(page, "#page=lightning");
  const ended = page.waitForEvent("worker").then((worker) => new Promise((done) => worker.on("close", done)));
  const { bytes } = await exportFromMenu(page, "Bolt mesh");
  expect(bytes.toString("latin1", 0, 4)).toBe("glTF");
  await ended;
  expect(page.workers()).toEqual([]);
});
