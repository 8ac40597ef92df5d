// The host, the demonstration and the game screen.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { DEMOS } from "../../page/game/demos.js";
import {
  addList,
  closeDialog,
  guess,
  hosted,
  inspect,
  LAPTOP,
  press,
  PROGRAM,
  scratch,
  served,
  shows,
  SMALLEST,
  submit,
} from "./support.js";

/** Plays a letter, and gives the screen that answered it. */
async function play(page, letter) {
  let screen;
  const overhear = async (route) => {
    const response = await route.fetch();
    screen = (await response.json()).screen;
    await route.fulfill({ response });
  };
  await page.locator(".key").first().waitFor();
  await page.route("**/api/ask*", overhear, { times: 1 });
  await guess(page, letter);
  await page.locator(".key.pressed").waitFor({ state: "detached" });
  return screen;
}

test("a ducked word passes through the tiles, and the host names it", async (t) => {
  const page = await (await served(t)).visit(undefined, { ...LAPTOP, reducedMotion: "reduce" });
  await press(page, /^Daily/);
  await page.locator(".bubble").waitFor();
  // Some cards are face up, since the README shows this screen.
  const file = join(scratch(t), "hand.txt");
  const date = (await page.locator("h1").textContent()).slice(-10);
  execFileSync(PROGRAM, ["solve", "--date", date, "--words", file]);
  for (const word of readFileSync(file, "utf8").split("\n").slice(0, 7)) {
    await submit(page, "Call a word. It's free", word);
    await shows(page, `holds “${word}”`);
  }
  await page.keyboard.press("Escape");
  const unused = await page.locator(".key.unused").allTextContents();
  let turn, screen;
  for (const letter of [..."aoieursnlt"].filter((key) => unused.includes(key.toUpperCase()))) {
    screen = await play(page, letter);
    turn = screen.view.turns.at(-1);
    if (turn.ducked.length > 0) break;
    assert.equal(await page.locator(".ghost").count(), 0);
  }
  const [word] = turn.ducked;
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.pause()));
  assert.equal((await page.locator(".tile").allTextContents()).join(""), word.toUpperCase());
  assert.deepEqual(
    new Set(await page.locator(".ghost.guessed").allTextContents()),
    new Set(turn.guess.toUpperCase()),
  );
  assert.equal(await page.locator(".meter dd").textContent(), String(screen.view.words_left));
  for (const place of [".bubble", "#speech"])
    assert.match(await page.locator(place).textContent(), new RegExp(word));
  await inspect(page, "dodge");
});

test("the demonstration comes first, and needs only 80 KB", async (t) => {
  const site = await hosted(t);
  let bytes = 0;
  const count = (response) => {
    const name = response.url().slice(site.url.length) || "index.html";
    bytes += gzipSync(readFileSync(join("target/site", name))).length;
  };
  const page = await site.visit(site.url, SMALLEST, async (context) => {
    await context.route(/\.wasm$/, () => {});
    context.on("response", (response) => response.url().startsWith("http") && count(response));
  });
  await press(page, "Watch it cheat");
  for (const step of ["Call “beat”", "Call “boot”", "Guess E"]) await press(page, step);
  assert.deepEqual(await page.locator(".hand s").allTextContents(), ["beat"]);
  await inspect(page, "demonstration");
  for (const step of ["Guess A", "Win with boot"]) await press(page, step);
  await shows(page, "needs 2 here, and that number is called par");
  await page.keyboard.press("Escape");
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 0 && bytes <= 80_000, `${bytes} bytes`);

  await page.reload();
  await press(page, "How to play");
  await press(page, "Skip");
  assert.equal(await page.getByRole("button", { name: "Watch it cheat" }).count(), 0);
});

test("in every language the demonstration is a true game at par", (t) => {
  const file = join(scratch(t), "words.txt");
  for (const [language, { outline, calls, misses, words }] of Object.entries(DEMOS)) {
    writeFileSync(file, words.join("\n"));
    const report = execFileSync(PROGRAM, [
      "solve",
      file,
      "--lang",
      language,
      "--pattern",
      outline,
      "--json",
    ]);
    const [{ lower, upper, words: count }] = JSON.parse(report);
    const par = misses.length;
    assert.deepEqual([lower, upper, count], [par, par, words.length], language);
    const [first, second] = misses;
    assert.ok(words.includes(calls[0]) && calls[0].includes(first), language);
    const left = words.filter((word) => !word.includes(first) && !word.includes(second));
    assert.deepEqual(left, [calls[1]]);
  }
});

test("every game fits the smallest phone, with the keys of its language", async (t) => {
  const site = await served(t);
  const page = await site.visit(site.url, SMALLEST);
  const fits = async (name) => {
    await page.locator(".key").first().waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 568, name);
    const widths = await page
      .locator(".key")
      .evaluateAll((keys) => keys.map((key) => key.offsetWidth));
    assert.ok(Math.min(...widths) >= 24, `${name}: ${Math.min(...widths)}`);
  };
  const firstRows = { en: "QWERTYUIOP", da: "QWERTYUIOPÅ", fr: "AZERTYUIOP", el: "ΕΡΤΥΘΙΟΠ" };
  for (const [language, firstRow] of Object.entries(firstRows)) {
    await press(page, "Settings");
    await page.getByLabel("Language of the words").selectOption(language);
    await closeDialog(page);
    await press(page, /^Classic/);
    await fits(`classic ${language}`);
    assert.equal(await page.locator(".keys > div").first().textContent(), firstRow);
    await press(page, "Hangman");
    await press(page, /^Puzzle/);
    await fits(`puzzle ${language}`);
    await press(page, "Hangman");
  }
  await press(page, /^Daily/);
  await page.locator(".key.unused").first().press("Enter");
  await page.locator(".turn").waitFor();
  await fits("daily");
  await inspect(page, "smallest");
  await press(page, "Hangman");
  await addList(page, '"Proverb" "a bird in the hand is worth two in the bush, they say"\n');
  await press(page, "Play");
  await fits("a long phrase");
});

test("Enter, Hint and Settings never cost a life or a rank by surprise", async (t) => {
  const page = await (await served(t)).visit(undefined, LAPTOP);
  await press(page, /^Classic/);
  await press(page, "Hint");
  await shows(page, "keeps this game out of the top ten");
  await press(page, "Play on without");
  await play(page, "q");
  await page.keyboard.press("Enter");
  await press(page, "Settings");
  await page.getByLabel("Rocket").check();
  await page.getByLabel("Language of the page").selectOption("da");
  await page.getByLabel("Raket").waitFor();
  await inspect(page, "settings");
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  const { view, hint_warning } = await play(page, "e");
  assert.deepEqual(
    view.turns.map((turn) => turn.guess),
    ["q", "e"],
  );
  assert.ok(hint_warning, "the game is still ranked, so no hint was taken");
  assert.equal(await page.locator("#word").inputValue(), "");
  assert.equal(await page.locator(".brand").textContent(), "Raketstart");
});
