// The host's hand: calls, sweeps and the cards at the end. Also Enter, Back and the clock around a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addList, closeDialog, guess, hosted, inspect, press, shows, SMALLEST } from "./support.js";

/** The hand of 2027-01-04, whose outline is `__r_e`. */
const HAND = `worse large force horse nurse curse curve purse forge surge carve purge barge horde
farce gorge parse forte dirge`.split(/\s/);
const LOSING = "qjzxwvkybm";

function phoneAt(site, time, url = site.url, timezoneId = "UTC") {
  return site.visit(url, { ...SMALLEST, timezoneId }, async (context) => {
    await context.clock.setFixedTime(time);
    await context.addInitScript(
      () => (navigator.share = async ({ text }) => (window.shared = text)),
    );
  });
}

async function daily(site) {
  const page = await phoneAt(site, "2027-01-04T12:00Z");
  await press(page, /^Daily/);
  await page.locator(".hand").waitFor();
  await shows(page, "Daily #369, 2027-01-04");
  return page;
}

const hears = (page, text) => page.locator("#speech").getByText(text).waitFor();
const texts = (page, selector) => page.locator(selector).allTextContents();

/** Calls a word. The answer must be both shown and spoken, and leave the box ready for another. */
async function call(page, word, answer = `The host holds “${word}”`) {
  const box = page.getByRole("textbox", { name: /^Call a word/ });
  await box.fill(word);
  await box.press("Enter");
  await shows(page, answer);
  await hears(page, answer);
  assert.ok(await box.evaluate((box) => box === document.activeElement && box.value === ""));
}

async function play(page, letters) {
  await page.locator(".game").focus();
  await guess(page, letters);
}

test("a call is answered truthfully, and costs no life", async (t) => {
  const page = await daily(await hosted(t));
  await call(page, "large");
  await call(page, "horse");
  await call(page, "horse", "is face up already");
  await call(page, "morse", "is not one of the host's words");
  await call(page, "house", "does not fit: letter 3 is r");
  assert.deepEqual(await texts(page, ".hand .named"), ["horse", "large"]);
  assert.deepEqual(await texts(page, ".lives dd, .backs b"), ["17", "9"]);
  await inspect(page, "hand");

  await play(page, "g");
  await hears(page, "Swept away: large. Face up: horse");
  assert.deepEqual(await texts(page, ".hand .swept"), ["large"]);
  await inspect(page, "sweep");
  await call(page, "forge", "threw “forge” away at guess 1 (g)");
  assert.deepEqual(await texts(page, ".lives dd"), ["8"]);

  await press(page, "Hint");
  await press(page, "Give me a hint");
  await shows(page, "Hint: try");
  await call(page, "nurse");
});

test("a whole hand fits the smallest phone, and tapping its last card wins", async (t) => {
  const page = await daily(await hosted(t));
  const layout = () =>
    page.evaluate(() => [
      document.documentElement.scrollHeight,
      document.querySelector(".keys").offsetTop,
    ]);
  const first = await layout();
  assert.equal(first[0], 568);
  for (const word of HAND) await call(page, word);
  assert.deepEqual(await layout(), first);
  await play(page, "ouagc");
  const last = page.getByRole("button", { name: /^Win with/ });
  await last.waitFor();
  await hears(page, "Win with");
  assert.deepEqual(await texts(page, ".meter dt"), ["Word left"]);
  assert.deepEqual(await layout(), first);
  await inspect(page, "last-card");
  await page.setViewportSize({ width: 568, height: 320 });
  assert.equal((await layout())[0], 320);
  await last.tap();
  await shows(page, "and named 19 of 19");
});

test("the ending turns every card over, and Enter does not skip it", async (t) => {
  const site = await hosted(t);
  const page = await daily(site);
  await call(page, "large");
  await call(page, "horse");
  await play(page, `g${LOSING}`);
  await shows(page, "You named 2 of 19");
  const address = page.url();
  await page.waitForTimeout(1000);
  await page.keyboard.press("Enter");

  await shows(page, "Left at the end");
  const words = async (selector) => (await texts(page, selector)).map((text) => text.split(",")[0]);
  assert.deepEqual((await words(".hand li")).sort(), HAND.toSorted());
  assert.deepEqual(await words(".hand .named"), ["large", "horse"]);
  assert.deepEqual(
    (await words(".moves details:first-of-type + .hand li")).sort(),
    HAND.filter((word) => word.includes("g")).sort(),
  );
  await inspect(page, "cards");
  assert.equal(page.url(), address);

  await press(page, "Share");
  const shared = await page.evaluate(() => window.shared);
  assert.match(shared, /Named 2 of 19/);
  const friend = await phoneAt(site, "2027-01-04T13:00Z", shared.split("\n").at(-1));
  await shows(friend, "Named 2 of 19");
  await press(friend, "Watch it cheat");
  for (const step of ["Call “beat”", "Call “boot”", "Guess E", "Guess A", "Win with boot"])
    await press(friend, step);
  await shows(friend, "Here are all my cards");
  assert.doesNotMatch(await friend.locator("dialog").innerText(), /today/i);
  await friend.locator("dialog").getByRole("button", { name: "Play" }).press("Enter");
  await guess(friend, `g${LOSING}`);
  await friend.locator(".comparison").getByText("Named 2 of 19").waitFor();
  await friend.locator(".comparison").getByText("Named 0 of 19").waitFor();
});

test("the box shows a whole phrase on the smallest phone", async (t) => {
  const page = await (await hosted(t)).visit(undefined, SMALLEST);
  const phrase = "the pen is mightier than the sword";
  await addList(page, `"Proverb" "${phrase}"\n`);
  await press(page, "Play");
  const box = page.getByLabel("The whole answer");
  await box.fill(phrase);
  assert.ok(await box.evaluate((box) => box.scrollWidth <= box.clientWidth));
});

test("Back closes a dialog, and a closed dialog costs no press of Back", async (t) => {
  const page = await daily(await hosted(t));
  const address = page.url();
  await call(page, "large");
  await press(page, "Settings");
  await page.locator("dialog").waitFor();
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.equal(page.url(), address);
  await shows(page, "The host holds “large”");

  await press(page, "Settings");
  await closeDialog(page);
  await page.goBack();
  await shows(page, "Can you beat");
});

test("the wait for the next game allows for the clocks changing", async (t) => {
  const site = await hosted(t);
  // Both are half past midnight, in a day of 23 hours and in one of 25.
  const waits = { "2027-03-28T00:30+01:00": "22 h 30", "2027-10-31T00:30+02:00": "24 h 30" };
  for (const [time, wait] of Object.entries(waits)) {
    const page = await phoneAt(site, time, site.url, "Europe/Copenhagen");
    await press(page, /^Daily/);
    await guess(page, "qjzxwvkfybhmpgudclotnraise");
    await shows(page, `Next game in ${wait} min`);
  }
});
