// All that one can do alone, on each way of getting the page.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { start } from "./homework-support.js";
import {
  addList,
  answer,
  closeDialog,
  doubleTap,
  guess,
  hosted,
  inspect,
  LAPTOP,
  press,
  PROGRAM,
  scratch,
  served,
  shows,
  single,
} from "./support.js";

const LOSING = "qjzxwvkfybhmpgudclotnraise";

const lives = (page) => page.locator("dd").first().textContent();

for (const open of [served, hosted, single]) {
  // The screens are the same everywhere, so they are inspected once.
  const look = open === hosted ? inspect : () => {};

  describe(open.name, () => {
    test("a puzzle, through a reload, to a name in the top ten", async (t) => {
      const site = await open(t);
      const page = await site.visit();
      await shows(page, "Can you beat");
      await look(page, "home");
      await addList(page, '"Kursus" "programmering i c"\n');
      await press(page, "Play");
      await press(page, "m");
      await shows(page, "m is letters 7 and 8");
      await page.reload();
      await page.getByRole("button", { name: "m, hit" }).waitFor();
      await press(page, "z");
      await answer(page, "p");
      await shows(page, "It cost nothing");
      assert.equal(await page.getByLabel("The whole answer").inputValue(), "p");
      await look(page, "puzzle");
      await answer(page, "Programmering i C");
      await shows(page, "You won with 85.0 points");
      await page.getByLabel("Your name for the top ten").fill("W".repeat(40));
      await look(page, "won");
      await press(page, "Save");
      await page.getByRole("cell", { name: "WWW" }).waitFor();
      await doubleTap(page, "Play again");
      await shows(page, "Each digit is the phone key");
      assert.equal(await lives(page), "6");
      await press(page, "Scores");
      await shows(page, "1 game, 1 won");
      await page.getByRole("heading", { name: "WWW" }).waitFor();
      await page.getByRole("cell", { name: "WWW" }).waitFor();
      await look(page, "scores");
      await shows(await site.visit(`${site.url}#/scores`), "0 games");
    });

    test("today's game is the binary's, and leads to a review, practice and the calendar", async (t) => {
      const site = await open(t);
      const page = await site.visit();
      await press(page, /^Daily/);
      await guess(page, LOSING);
      await shows(page, "You lost");
      await page.keyboard.press("Space");
      // The verdict depends on the day.
      await shows(page, /The game (stopped being winnable|turned) at move/);
      await shows(page, /let the host force|None of the host's words had/);
      await shows(page, "Next game in");
      await look(page, "daily-lost");
      const heading = await page.locator("h1").textContent();
      const word = await page.locator(".tiles").getAttribute("aria-label");
      const marks = () =>
        page.locator(".marks .mark").evaluateAll((all) => all.map((mark) => mark.classList[1]));
      const shared = await marks();
      const { stdout } = spawnSync(PROGRAM, ["daily", "--date", heading.slice(-10)], {
        input: [...LOSING].join("\n"),
        env: { HANGMAN_DATA_DIR: scratch(t) },
        encoding: "utf8",
      });
      assert.ok(
        stdout.includes(`was: ${word}\n`) &&
          stdout.includes(
            `\n${shared.map((mark) => ({ h: "●", m: "○", b: "✕" })[mark]).join("")}\n`,
          ),
        stdout,
      );

      await press(page, "Show me");
      await shows(page, "This is perfect play");
      await press(page, "Back to the review");
      await shows(page, "You lost");
      await press(page, "Try again from here");
      await shows(page, ", practice");
      await press(page, "Hint");
      await shows(page, /^Hint: try \w$/);
      await press(page, "Hangman");
      await shows(page, "Today is done");
      await shows(page, "In progress");
      await look(page, "home-done");
      await press(page, "Daily: See your result");
      await shows(page, "The host began with");
      assert.deepEqual(await marks(), shared);
      await press(page, "Past days");
      await press(page, "The month before");
      await page.waitForURL(/calendar\/\d/);
      await look(page, "calendar");
      await press(page, / 15, \d+$/);
      await shows(page, ", practice");
      await press(page, "Scores");
      await shows(page, "1 game, 0 won");
    });

    test("two games and two tabs lose nothing", async (t) => {
      const first = await (await open(t)).visit(undefined, LAPTOP);
      await shows(first, /Daily #/);
      await look(first, "home-laptop");
      await press(first, "Options: Evil");
      await first.getByLabel("Length").selectOption("5");
      await look(first, "options");
      await press(first, "Play");
      await guess(first, "q");
      await shows(first, "q is not");
      assert.equal(await first.locator(".tile").count(), 5);
      const second = await first.context().newPage();
      await second.goto(first.url());
      await guess(second, "z");
      await shows(second, "z is not");
      await press(second, "Hangman");
      await press(second, /^Classic/);
      await shows(second, "a letter at a time");
      await guess(first, "j");
      await shows(first, "That was not played");
      await guess(first, "j");
      await shows(first, "j is not");
      await look(first, "evil-laptop");
      await press(second, "Hangman");
      await press(second, /^Evil, normal/);
      await second.getByRole("button", { name: "j, miss" }).waitFor();
    });

    test("the links of every release open, and damaged ones say so", async (t) => {
      const site = await open(t);
      const page = await site.visit();
      const links = JSON.parse(readFileSync("tests/fixtures/links.json"));
      for (const { fragment, invitation, game } of links) {
        await page.goto(site.url + fragment);
        await shows(page, invitation);
        await (invitation.startsWith("Learn") ? start(page, "Ada") : press(page, "Play"));
        await page.locator(".key, #prompt").first().waitFor();
        await shows(page, game);
      }
      for (const damaged of [
        links[0].fragment.slice(0, -3),
        links[1].fragment.replace(/(?<=.{40})./, "%"),
      ]) {
        await page.goto(`${site.url}#/scores`);
        await page.goto(site.url + damaged);
        await shows(page, "This link is cut or changed");
      }
    });
  });
}

for (const open of [served, hosted]) {
  test(`a word and a challenge reach a friend, ${open.name}`, async (t) => {
    const site = await open(t);
    const page = await site.visit();
    const link = () => page.getByLabel("Link", { exact: true }).inputValue();
    await press(page, "A word for a friend");
    await page.getByLabel("Word or phrase").fill("<img> tag");
    await page.getByLabel("A hint").fill("<b>markup</b>");
    await press(page, "Make a link");
    const friend = await site.visit(await link());
    await press(friend, "Play");
    await press(friend, "Hint");
    await shows(friend, "Hint: <b>markup</b>");
    await answer(friend, "img tag");
    await friend.getByRole("img", { name: "<img> tag" }).waitFor();

    await press(page, "Hangman");
    await press(page, /^Evil/);
    await guess(page, LOSING);
    await press(page, /^Challenge a friend/);
    await friend.goto(await link());
    await press(friend, "Play");
    await guess(friend, LOSING);
    await shows(friend, "The host beat you both");
    const outcome = (player) => player.locator(".baize").innerText();
    assert.equal(await outcome(friend), await outcome(page));
  });
}

test("the keys stay where they are, within reach", async (t) => {
  const page = await (await served(t)).visit();
  await press(page, "Settings");
  await page.getByLabel("Language of the words").selectOption("da");
  await closeDialog(page);
  await press(page, /^Puzzle/);
  await page.getByRole("button", { name: "å" }).waitFor();
  const boxes = () =>
    page
      .locator(".key")
      .evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect().toJSON()));
  const before = await boxes();
  assert.ok(before.every((box) => box.width >= 24));
  await page.keyboard.type("q");
  await shows(page, /^q is/);
  await press(page, "Hint");
  await press(page, "Give me a hint");
  await shows(page, "Hint: ");
  const tops = async () => (await boxes()).map((box) => box.top);
  await page.evaluate(() => scrollTo(0, 0));
  assert.deepEqual(
    await tops(),
    before.map((box) => box.top),
  );
  await page.locator("main > div").dispatchEvent("keydown", { key: "å", altKey: true });
  await shows(page, /^å is/);
  await inspect(page, "danish");
  await page.setViewportSize({ width: 720, height: 340 });
  assert.ok((await boxes()).every((box) => box.bottom <= 340));
  await inspect(page, "sideways");
});

test("a hung or absent server shows, and the page recovers", async (t) => {
  const site = await served(t);
  const page = await site.visit();
  await press(page, /^Evil/);
  await page.locator(".key").first().waitFor();
  site.signal("SIGSTOP");
  await guess(page, "q");
  await shows(page, "Waiting for the server");
  await site.stop();
  await site.start();
  await page.getByRole("button", { name: /^q, / }).waitFor();
  assert.equal(await page.locator("#trouble").textContent(), "");

  const refuseReview = (route) =>
    route.request().postData().includes('"review"')
      ? route.fulfill({ status: 422, json: { code: "nothing-to-review", text: "No review" } })
      : route.continue();
  await page.route("**/api/ask*", refuseReview);
  await guess(page, LOSING);
  await shows(page, "No review");
  await page.unroute("**/api/ask*");
  await press(page, "Try again");
  await shows(page, "The host began with");
});
