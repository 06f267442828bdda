import {
  afterFrames,
  button,
  expect,
  expectAccessible,
  exportJson,
  field,
  metric,
  open,
  test,
  type,
} from "./support/notebook.js";

const picture = (page) => page.locator(".bolt-stage canvas").evaluate((canvas) => canvas.toDataURL());
const section = async (page) => JSON.parse(await exportJson(page)).lightning;

test("the bolt moves, unless less motion is asked for", async ({ page }) => {
  await open(page, "#page=lightning");
  const seen = new Set();
  await expect.poll(async () => seen.add(await picture(page)).size, { intervals: [130] }).toBeGreaterThan(3);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(button(page, "Play")).toBeVisible();
  const still = await picture(page);
  await afterFrames(page, 20);
  expect(await picture(page)).toBe(still);
  await expectAccessible(page);
});

test("a handle follows the mouse in one undo step, and the arrow keys", async ({ page }) => {
  await open(page, "#page=lightning");
  const handle = page.locator('[data-point="lightning.target"]');
  await handle.hover();
  const { x, y } = await handle.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + 15 + 120, y + 15 - 100, { steps: 10 });
  expect(Math.abs((await handle.boundingBox()).x - x - 120)).toBeLessThan(4);
  await page.mouse.up();
  expect((await section(page)).target.y).toBeGreaterThan(1);
  await button(page, "Undo").click();
  await handle.press("ArrowLeft");
  expect((await section(page)).target).toEqual({ x: 0.9, y: 0, z: 0 });
});

test("presets, conduits, the budget and the contact sheet", async ({ page }) => {
  await open(page, "#page=lightning");
  await page.getByLabel("Preset").selectOption("Chain");
  await expect(metric(page, "conduitsReached")).toContainText("4 of 4");
  await button(page, "Add a conduit").click();
  await expect(metric(page, "conduitsReached")).toContainText("5 of 5");
  await expect(page.getByLabel("Preset")).toHaveValue("Custom");
  await button(page, "Remove conduit 1").click();
  await expect(page.locator(".bolt-handle")).toHaveCount(6);

  await type(page, "lightning.shape.breakOffOdds", "1");
  await expect(metric(page, "branches")).toContainText(/64 of 64.*found no room/);
  await page.locator(".contact-sheet").getByRole("button", { name: "18980" }).click();
  await expect(field(page, "seed")).toHaveValue("18980");
  await expect(page.getByText("storm 18980 is now on show too")).toBeVisible();
});

test("a handle that is picked up off centre doesn't jump", async ({ page }) => {
  await open(page, "#page=lightning");
  const handle = page.locator('[data-point="lightning.target"]');
  await handle.hover();
  const { x, y } = await handle.boundingBox();
  await page.mouse.move(x + 26, y + 15);
  await page.mouse.down();
  await page.mouse.move(x + 27, y + 15);
  expect(Math.abs((await handle.boundingBox()).x - x)).toBeLessThan(5);
});

test("the stage fits a short bolt, and one with long branches", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  /** Whether the bolt comes near an edge of the canvas, and crosses none. */
  const fits = () =>
    page.locator(".bolt-stage canvas").evaluate((canvas) => {
      const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let least = 1;
      for (let at = 0; at < width * height; at++) {
        const [x, y] = [(at % width) / width, Math.floor(at / width) / height];
        if (data[4 * at + 3]) least = Math.min(least, x, y, 1 - x, 1 - y);
      }
      return least > 0.005 && least < 0.2;
    });
  for (const changes of ["target.x=-1&lightning.target.y=9.5", "shape.branchLength=0.8"]) {
    await open(page, `#page=lightning&lightning.${changes}`);
    await expect.poll(fits, { message: changes }).toBe(true);
  }
});
