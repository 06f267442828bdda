// What a newcomer is led by: the first visit, the tabs and the manual.
import { pathToFileURL } from "node:url";

import {
  button,
  copyLink,
  expect,
  expectAccessible,
  field,
  open,
  root,
  test,
  type,
} from "./support/notebook.js";

const manual = (page) => page.getByRole("complementary", { name: "Manual" });
const heading = (page, name) => manual(page).getByRole("heading", { name, exact: true });
const pictureWidth = (page) =>
  manual(page)
    .getByRole("img")
    .evaluate((picture) => picture.naturalWidth);

test.describe("a first visit", () => {
  test.use({ firstVisit: true });

  test("offers the ready games as pictures under the whole storm, once", async ({ page }) => {
    const offer = page.getByRole("region", { name: "Ready games" });
    await open(page, "#seed=42");
    await expect(offer).toHaveCount(0);

    await page.goto("about:blank");
    await open(page);
    const pictures = () =>
      offer.locator("canvas").evaluateAll((all) => new Set(all.map((canvas) => canvas.toDataURL())).size);
    await expect.poll(pictures).toBe(7);
    await expect(page.getByRole("img", { name: "Minutes" })).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    await offer.getByRole("button", { name: /^Snow/ }).click();
    await expect(page.locator("h1")).toContainText("Long winter");
    await expect(offer).toHaveCount(0);
    await open(page);
    await expect(offer).toHaveCount(0);
  });

  test("gives the offer's room back once a file is opened", async ({ page }) => {
    const offer = page.getByRole("region", { name: "Ready games" });
    await open(page);
    await expect(offer).toBeVisible();
    await page.locator("header input[type=file]").setInputFiles(`${root}tests/data/own/snow.json`);
    await expect(offer).toHaveCount(0);
  });
});

test("the manual opens beside a section, is searched, and leaves the work and its link alone", async ({
  page,
}) => {
  await open(page);
  const stages = page.locator('[data-section="storm"]');
  await stages.getByText("How this works").click();
  await stages.getByRole("link", { name: "More in the manual" }).click();
  await expect(heading(page, "Stages")).toBeInViewport();
  await expect.poll(() => pictureWidth(page)).toBeGreaterThan(0);
  await type(page, "storm.front.bias", "0.2");
  await expectAccessible(page);

  const search = page.getByRole("searchbox", { name: "Search the manual" });
  await search.fill("<zzyzx>");
  await expect(manual(page)).toContainText("nothing on “<zzyzx>”");
  await search.fill("seaBedMetres");
  await search.press("Enter");
  await expect(manual(page).getByRole("row", { name: /seaBedMetres/ })).toBeInViewport();
  await button(page, "Back").click();
  await expect(search).toHaveValue("seaBedMetres");

  await button(page, "Contents").click();
  await manual(page).getByRole("link", { name: "Glossary" }).click();
  await page.reload();
  await expect(heading(page, "Glossary")).toBeInViewport();
  expect(await copyLink(page)).toMatch(/\/#v=1&seed=18974&storm.front.bias=0.2&end$/);
  await manual(page).getByRole("searchbox").press("Escape");
  await expect(manual(page)).toHaveCount(0);
  await expect(field(page, "storm.front.bias")).toHaveValue("0.2");
});

test("an address opens a part of the manual, with its pictures, in the one-file notebook", async ({
  page,
}) => {
  await page.goto(
    `${pathToFileURL(`${root}dist/stormbook.html`)}?manual=first-weather/5-into-godot#seed=208`,
  );
  await expect(heading(page, "5. Into Godot")).toBeInViewport();
  await expect(manual(page).getByRole("img")).toHaveAttribute("src", /^data:/);
  await expect.poll(() => pictureWidth(page)).toBeGreaterThan(0);
  await expect(field(page, "seed")).toHaveValue("208");
  expect(page.url()).not.toContain("manual");
});
