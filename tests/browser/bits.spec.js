import {
  HARD_NUMBERS,
  HARD_WORD,
  nativeSummaries,
  OWN_WEATHER,
  summariesInPage,
  TUNINGS,
} from "./support/bits.js";
import { expectBitsOfClock, expectBitsOfPages } from "./support/day-bits.js";
import {
  expect,
  exportFromMenu,
  exportJson,
  field,
  open,
  stormbook,
  test,
  type,
} from "./support/notebook.js";

for (const [index, link] of [...TUNINGS, OWN_WEATHER].entries()) {
  test(`browser and native build give the same bits for 1,000 seeds, tuning ${index + 1}`, async ({
    page,
  }) => {
    test.slow();
    await open(page, link);
    await page.getByLabel("Bands").uncheck();
    const rows = await page.evaluate(summariesInPage, 1000);
    expect(rows[0]).toContain("durationMinutes");
    expect(rows).toEqual(nativeSummaries(link, 1000, rows));
    const { bytes } = await exportFromMenu(page, "This storm");
    expect(bytes.toString()).toBe(stormbook("storm", link, "--seed", "999", "--format", "spreadsheet"));
  });
}

for (const [part, expectBits] of Object.entries({ clock: expectBitsOfClock, pages: expectBitsOfPages })) {
  test(`a whole day has the native build's bits in the ${part}`, async ({ page }) => {
    await expectBits({
      open: (fragment) => page.goto("about:blank").then(() => open(page, fragment)),
      run: (call, argument) => page.evaluate(call, argument),
    });
  });
}

test("the page reads words and numbers as the native build does", async ({ page }) => {
  await open(page, HARD_NUMBERS);
  await type(page, "seed", HARD_WORD);
  const { seed } = JSON.parse(stormbook("storm", "--seed", HARD_WORD, "--format", "json"));
  expect(await exportJson(page)).toBe(stormbook("show", `${HARD_NUMBERS}&seed=${seed}`));
  for (const text of ["0x10", "Infinity", "1e", "0b1", "1_0"]) {
    await type(page, "storm.front.bias", text);
    await expect(page.getByRole("alert"), text).toContainText("must be a number");
    await field(page, "storm.front.bias").press("Escape");
  }
});
