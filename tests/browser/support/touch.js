// Real touches, which Playwright has only as taps.

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Moves fingers in ten steps. Each is [x, y, across, down]. */
export async function touch(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 10; step++) {
    const touchPoints = fingers.map(([x, y, across, down], id) => ({
      id,
      x: x + (across * step) / 10,
      y: y + (down * step) / 10,
    }));
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Scrolls an element to the middle of its half of the page, and gives its own middle. */
export async function middle(locator) {
  await locator.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
