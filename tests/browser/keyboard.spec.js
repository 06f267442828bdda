// The keyboard alone: shortcuts past the plots, and a focus that is never lost.
import { button, expect, field, open, slider, test, type } from "./support/notebook.js";

test("two Tabs lead to the controls", async ({ page }) => {
  await open(page, "#page=population");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByLabel("Preset")).toBeFocused();
});

test("a control that goes away hands the focus to its neighbour", async ({ page }) => {
  await open(page, "#storm.front.bias=0.2");
  await button(page, "Reset Front · Bias").press("Enter");
  await expect(slider(page, "storm.front.bias")).toBeFocused();

  await button(page, "Zoom in").press("Enter");
  await button(page, "Show all").press("Space");
  await expect(button(page, "Zoom out")).toBeFocused();

  await page.getByRole("button", { name: "Remove Rain point" }).last().press("Enter");
  await expect(page.locator('[data-section="channels.rain"] :focus')).toHaveCount(1);
});

test("the Export menu closes on Escape and when it is left", async ({ page }) => {
  await open(page);
  const [summary, last] = [page.locator(".menu summary"), page.locator(".menu button").last()];
  await summary.press("Enter");
  await last.press("Escape");
  await expect(summary).toBeFocused();
  await summary.press("Enter");
  await last.press("Tab");
  await expect(last).toBeHidden();
});

test("a message is one Tab past the header, and Escape closes it", async ({ page }) => {
  await open(page, "#seed=-1");
  await button(page, "Copy link").press("Tab");
  await expect(button(page, "Close the message")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator("main")).toBeFocused();
});

test("arrow keys read the timeline's bars, and Enter shows a world from one", async ({ page }) => {
  await open(page, "#page=timeline");
  await page.locator(".worlds[aria-busy=false]").waitFor();
  const card = page.locator(".worlds .card").first();
  await card.locator(".pickable").press("End");
  await expect(card).toContainText(/0\.\d: [\d,]+ worlds?/);
  await page.keyboard.press("Enter");
  await expect(field(page, "worldSeed")).not.toHaveValue("1");
});

test("typing past a limit keeps the count from before the first key", async ({ page }) => {
  await open(page, "#page=population");
  await type(page, "storms", "5000");
  await field(page, "storms").clear();
  await field(page, "storms").pressSequentially("2000000");
  await expect(page.getByRole("alert")).toContainText("Storms");
  await expect(page.locator("[data-storms]")).toHaveAttribute("data-storms", "5000");
});
