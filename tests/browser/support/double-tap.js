// A double tap that doesn't depend on how fast the machine is.

/** Taps a button, waits for what that does, and taps the same spot again before any time has passed. */
export async function doubleTap(visitor, name, firstTapDone) {
  const { page } = visitor;
  await visitor.button(name).tap({ trial: true });
  const { x, y, width, height } = await visitor.button(name).boundingBox();
  const spot = [x + width / 2, y + height / 2];
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.touchscreen.tap(...spot);
  await firstTapDone();
  await page.touchscreen.tap(...spot);
  await page.clock.resume();
}
