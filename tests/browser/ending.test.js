// What follows a game: sharing, a friend's answer, names, and the days that do not count.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addList, answer, guess, hosted, inspect, PHONE, press, shows } from "./support.js";

const LOSING = "qjzxwvkfybhmpgudclotnraise";

/** A phone on a given day, whose share sheet leaves its text in `window.shared`. */
function phoneOn(site, day, url = site.url) {
  return site.visit(url, PHONE, async (context) => {
    await context.clock.install({ time: `${day}T12:00` });
    await context.addInitScript(
      () => (navigator.share = async ({ text }) => (window.shared = text)),
    );
  });
}

async function shared(page) {
  await press(page, "Share");
  return (await page.evaluate(() => window.shared)).split("\n");
}

test("a shared result reaches a friend, whose ending compares the two", async (t) => {
  const site = await hosted(t);
  const page = await phoneOn(site, "2026-02-01");
  await press(page, /^Daily/);
  await guess(page, LOSING);
  await shows(page, "The host began with");
  const [title, result, marks, named, streak, link] = await shared(page);
  assert.deepEqual([title, named, streak], ["Hangman #32", "Named 0 of 29", "Streak: 1 day"]);
  assert.match(result, /^Lost/);
  assert.match(marks, /^[🟩🟡🔻]+$/u);
  assert.ok(link.startsWith(site.url) && link.length <= site.url.length + 40, link);
  await inspect(page, "ending");

  const friend = await phoneOn(site, "2026-02-01", link);
  await shows(friend, "a host that cheats");
  assert.equal(await friend.locator(".marks .mark").count(), [...marks].length);
  await inspect(friend, "invitation");
  await press(friend, "Play");
  await guess(friend, LOSING);
  await shows(friend, "The host beat you both");
  await friend.reload();
  await shows(friend, "The host beat you both");

  await page.clock.fastForward("24:00:00");
  await page.reload();
  assert.deepEqual(await shared(page), [title, result, marks, named, link]);
});

test("a daily game that is finished too late is practice, in the calendar too", async (t) => {
  const page = await phoneOn(await hosted(t), "2026-02-01");
  await press(page, /^Daily/);
  await guess(page, "z");
  await page.getByRole("button", { name: /^z, / }).waitFor();
  await page.clock.fastForward("48:00:00");
  await guess(page, LOSING);
  await shows(page, "You lost");
  assert.equal((await shared(page))[0], "Hangman #32, practice");
  await press(page, "Past days");
  await page.getByRole("button", { name: "February 1, 2026, lost, practice" }).waitFor();
  await page.getByRole("button", { name: "February 3, 2026, today" }).waitFor();
});

test("a typed name is kept without Save", async (t) => {
  const page = await (await hosted(t)).visit();
  await addList(page, '"Kursus" "programmering i c"\n');
  await press(page, "Play");
  await answer(page, "programmering i c");
  await page.getByLabel("Your name for the top ten").fill("Ada");
  await page.getByRole("link", { name: "Scores" }).tap();
  await page.locator(".scores").getByRole("cell", { name: "Ada" }).waitFor();
});

test("a game in progress is listed once it has a move, until it is dismissed", async (t) => {
  const site = await hosted(t);
  const page = await site.visit();
  await press(page, /^Puzzle/);
  await page.locator(".key").first().waitFor();
  await press(page, "Hangman");
  await press(page, /^Classic/);
  await guess(page, "q");
  await shows(page, /^q is/);
  await press(page, "Hangman");
  const dismissers = page.getByRole("button", { name: /^Dismiss/ });
  await dismissers.waitFor();
  await press(page, "Dismiss: Classic");
  await dismissers.waitFor({ state: "detached" });
  await page.reload();
  await shows(page, /Daily #\d+/);
  assert.equal(await dismissers.count(), 0);

  await page.goto(`${site.url}#/play/daily%2`);
  await shows(page, "This address is cut or changed");
});
