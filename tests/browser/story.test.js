// The story that the README's animation tells: a word is called, and the host ducks it.
// With SCREENSHOTS, each frame is saved with its length, and scripts/pictures joins them.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { hosted, press, shows } from "./support.js";

const WINDOW = { viewport: { width: 600, height: 640 } };
/** In milliseconds. */
const STEP = 80;

function camera(page) {
  let count = 0;
  const hold = async (length) => {
    if (!process.env.SCREENSHOTS) return;
    const name = `frame-${String(count++).padStart(3, "0")}-${length / 10}.png`;
    await page.screenshot({ path: join(process.env.SCREENSHOTS, name), caret: "initial" });
  };
  /** Steps through whatever is moving for a while, and then holds its end. */
  const follow = async (duration, length) => {
    const moving = await page.evaluateHandle(() => document.getAnimations());
    const turnTo = (time) =>
      moving.evaluate((all, time) => all.forEach((one) => (one.currentTime = time)), time);
    for (let time = 0; time < duration; time += STEP) {
      await turnTo(time);
      await hold(STEP);
    }
    await turnTo(60_000);
    await hold(length);
  };
  return { hold, follow };
}

test("a word that is called turns face up, and the host then ducks it", async (t) => {
  const site = await hosted(t);
  const page = await site.visit(site.url, WINDOW, (context) =>
    context.clock.setFixedTime("2027-01-04T12:00Z"),
  );
  await press(page, /^Daily/);
  await page.locator(".hand").waitFor();
  // Time stands still for the page's animations, so that the camera can step through them.
  const tools = await page.context().newCDPSession(page);
  await tools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const { hold, follow } = camera(page);
  await follow(0, 1400);

  const box = page.getByRole("textbox", { name: /^Call a word/ });
  for (const word of ["horse", "large"]) {
    for (const letter of word) {
      await box.press(letter);
      await hold(140);
    }
    await box.press("Enter");
    await shows(page, `The host holds “${word}”`);
    await follow(480, 1100);
  }

  await box.press("Escape");
  await page.keyboard.press("g");
  await shows(page, "g is not in the answer");
  assert.deepEqual(await page.locator(".hand .swept").allTextContents(), ["large"]);
  assert.deepEqual(await page.locator(".hand .named").allTextContents(), ["horse"]);
  await follow(2800, 2000);
});
