import { summariesInPage, TUNINGS } from "./support/bits.js";
import { expect, exportFromMenu, open, stormbook, test } from "./support/notebook.js";

for (const [index, link] of TUNINGS.entries()) {
  test(`browser and native build give the same bits for 1,000 seeds, tuning ${index + 1}`, async ({
    page,
  }) => {
    test.slow();
    await open(page, link);
    await page.getByLabel("Bands").uncheck();
    const native = stormbook("population", link, "--storms", "1000", "--format", "csv").trim().split("\n");
    expect(await page.evaluate(summariesInPage, 1000)).toEqual(native.slice(1));
    const { bytes } = await exportFromMenu(page, "This storm");
    expect(bytes.toString()).toBe(stormbook("storm", link, "--seed", "999", "--format", "csv"));
  });
}
