// The site as it is shipped: what it fetches, its worker, and the one-file notebook.
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";

import {
  button,
  copyLink,
  expect,
  exportJson,
  field,
  metric,
  open,
  pixels,
  root,
  test,
  visit,
} from "./support/notebook.js";
import { STORM_PAGE_FILES } from "./support/site.js";

test("the Storm page loads no other page's code", async ({ page, site }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page);
  await expect(metric(page, "durationMinutes")).toContainText("longer than");
  const others = fetched.filter((address) => !STORM_PAGE_FILES.test(address) && !address.includes("/worker"));
  expect(others).toEqual([site]);
});

test("the site and the one-file notebook bring their font, and plots are drawn again when it comes late", async ({
  page,
}) => {
  const hasFont = () => page.evaluate(() => [...document.fonts].some((font) => font.status === "loaded"));
  await page.goto(`${pathToFileURL(`${root}dist/stormbook.html`)}`);
  await expect.poll(hasFont).toBe(true);

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/inter.woff2", (route) => released.then(() => route.continue()));
  await page.goto("./#view.bands=false", { waitUntil: "commit" });
  await expect(field(page, "seed")).toBeVisible();
  const before = await pixels(page, "rain");
  release();
  await expect.poll(hasFont).toBe(true);
  await expect.poll(() => pixels(page, "rain")).not.toBe(before);
});

test("GitHub Pages is told not to run Jekyll, which would drop the split page's loader", () => {
  expect(existsSync(`${root}dist/.nojekyll`)).toBe(true);
});

test.describe("when a page's code can't be fetched", () => {
  test.use({ errorsExpected: true });

  test("it says so, and the Storm page goes on", async ({ page }) => {
    await page.route("**/split_*.wasm", (route) => route.abort());
    await page.goto("./#page=island&seed=208");
    await expect(page.getByRole("alert")).toContainText("couldn't be fetched");
    await page.getByRole("link", { name: "Storm" }).click();
    await expect(metric(page, "durationMinutes")).toHaveAttribute("data-value", "12");
  });

  test("it blames no connection that is there, offers no other page's files, and its link tries again", async ({
    page,
  }) => {
    await open(page);
    await page.route("**/split_island.wasm", (route) => route.abort());
    await page.getByRole("link", { name: "Lightning" }).click();
    await expect(page.getByRole("alert")).toContainText("has been updated");
    await page.locator(".menu summary").click();
    await expect(page.locator(".menu")).not.toContainText("This storm");
    await page.unrouteAll();
    await visit(page, "Lightning");
  });

  test("another try brings it", async ({ page }) => {
    await page.route("**/split_storms.wasm", (route) => route.abort());
    await page.goto("./#page=population");
    await expect(page.getByRole("alert")).toContainText("couldn't be fetched");
    await page.unrouteAll();
    await button(page, "Try again").click();
    await page.locator('[data-storms="100000"]').waitFor();
  });
});

test("a tuning can be saved after the network has gone", async ({ page, context }) => {
  await open(page, "#seed=208");
  await page.waitForLoadState("networkidle");
  await context.setOffline(true);
  expect(JSON.parse(await exportJson(page)).seed).toBe(208);
});

test("the worker starts after the first plot, and is asked for by its build", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        const canvas = document.querySelector("[data-channel=intensity] canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        window.started ??= { address, plotted: data.some((byte) => byte > 0) };
      }
    };
  });
  await open(page);
  await expect(metric(page, "durationMinutes")).toContainText("longer than");
  expect(await page.evaluate(() => window.started)).toEqual({
    address: expect.stringMatching(/\?build=\d+$/),
    plotted: true,
  });
});

test("a worker from another release is refused", async ({ page, context }) => {
  await context.route("**/worker-loader.js*", (route) =>
    route.fulfill({ contentType: "text/javascript", body: 'postMessage("ready older")' }),
  );
  await open(page);
  await expect(page.getByRole("alert")).toContainText("reload the page");
});

test("the one-file notebook works from disk, and asks once where links should point", async ({
  page,
  context,
}) => {
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(`${root}dist/stormbook.html`)}#seed=208&page=population`);
  await page.locator('[data-storms="100000"]').waitFor();
  await page.getByRole("link", { name: "Storm" }).click();
  await expect(field(page, "seed")).toHaveValue("208");

  let questions = 0;
  page.on("dialog", (dialog) => dialog.accept(`example.com/weather-${++questions}/`));
  expect(await copyLink(page)).toBe("https://example.com/weather-1/#v=1&seed=208&end");
  expect(await copyLink(page)).toBe("https://example.com/weather-1/#v=1&seed=208&end");
});
