// What earlier releases left in a browser opens whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { paste } from "./homework-support.js";
import {
  closeDialog,
  control,
  exported,
  hosted,
  importProgress,
  inspect,
  PHONE,
  press,
  served,
  shows,
  storedTexts,
  takeName,
} from "./support.js";

const textsOf = (file) => JSON.parse(readFileSync(`tests/fixtures/stores/${file}`)).texts;

/** What a code knows these words by. */
const KEYS = { "el gato": 2585763, "el pero": 2302422 };
const TRIES = [true, false].map((isRight, at) => ({
  list: "Unit 3.2",
  ended: 1_796_400_000 + at,
  isTest: true,
  isTurned: false,
  known: 1,
  total: 2,
  answers: [
    { key: KEYS["el gato"], isRight: true, typed: [] },
    { key: KEYS["el pero"], isRight, typed: isRight ? [] : ["el perro"] },
  ],
}));
const LOCAL = {
  name: "Ann",
  words: "da",
  "hand-in-name": "Ann Berg",
  "settings evil da": JSON.stringify({ mode: "evil", list: "da", difficulty: "hard", length: 5 }),
  "tries Ann own/Unit 3.2": JSON.stringify(
    TRIES.map((result, at) => ({ id: `try${at}`, isSent: false, result })),
  ),
  picture: "gallows",
};

/** Leaves things as an old release did. The page then starts anew. */
async function leave(page, local, texts, revision = "old") {
  await shows(page, /Daily #/);
  const store = async ([local, texts]) => {
    Object.assign(localStorage, local);
    if (!texts) return;
    const opening = indexedDB.open("hangman", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("texts", "readwrite");
    const store = transaction.objectStore("texts");
    for (const [key, text] of Object.entries(texts)) store.put(text, key);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  };
  await page.evaluate(store, [local, texts && { ...texts, revision }]);
  await page.reload();
}

async function hasPlayed(page, text) {
  await press(page, "Scores");
  await shows(page, text);
  await press(page, "Hangman");
}

async function playAs(page, name) {
  await press(page, "Settings");
  await press(page, `Play as ${name}`);
  await shows(page, `You are playing as ${name}`);
}

async function hasOldChoices(page) {
  await press(page, "Options: Evil");
  assert.equal(await page.getByLabel("Difficulty").inputValue(), "hard");
  assert.equal(await page.getByLabel("Length").inputValue(), "5");
  await closeDialog(page);
  await press(page, "Settings");
  assert.equal(await page.getByLabel("Language of the words").inputValue(), "da");
  assert.equal(await page.getByLabel("Name", { exact: true }).inputValue(), "Ann");
  await closeDialog(page);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(
    keys.filter((key) => key !== "solo"),
    ["picture"],
  );
}

const listNames = (page) => page.locator('.home a[href^="#/list/"] bdi').allTextContents();

/** What the teacher of browser-3.json and export-3.json saw. */
async function hasHerTerm(page) {
  await hasPlayed(page, "Named 2 of the host's 19 words");
  await press(page, "Unit 3.2");
  await shows(page, "2 of 6 known");
  await press(page, "Hangman");
  await press(page, /^Evil, normal/);
  await page.getByRole("button", { name: /^q, / }).waitFor();
  await page.goto(page.url().replace(/#.*/, "#/teachers"));
  await press(page, /^7b/);
  await shows(page, "Not handed in: Chloé Martin");
  const rows = page.getByRole("region", { name: "Mark book" }).locator("tbody tr");
  assert.match((await rows.allTextContents()).join(), /^Ana García3\/4,Ben Olsen2\/4,Chloé/);
}

test("format 3 opens with its games, its list and its mark book", async (t) => {
  const page = await (await hosted(t)).visit();
  await shows(page, /Daily #/);
  await page.evaluate(async (texts) => {
    const opening = indexedDB.open("hangman-3");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("texts", "readwrite");
    const store = transaction.objectStore("texts");
    store.clear();
    for (const [key, text] of Object.entries(texts)) store.put(text, key);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, textsOf("browser-3.json"));
  await page.reload();
  await hasHerTerm(page);
});

test("an export of format 3 opens with the same", async (t) => {
  const page = await (await hosted(t)).visit();
  await importProgress(page, readFileSync("tests/fixtures/stores/export-3.json"));
  await hasHerTerm(page);
});

test("format 2 opens with its players, lists, choices and unsent tries", async (t) => {
  const page = await (await hosted(t)).visit();
  const texts = textsOf("browser-2.json");
  await leave(page, LOCAL, texts);
  await shows(page, "You are playing as Ann");
  assert.deepEqual(await listNames(page), ["Unit 3.2", "words.csv"]);
  await hasOldChoices(page);
  await hasPlayed(page, "6 games, 3 won");
  await press(page, "words.csv");
  await shows(page, "3 of 6 known");
  await press(page, "Hangman");
  await press(page, "Unit 3.2");
  await page.locator(".hand-in-code").first().waitFor({ state: "attached" });
  const codes = await page.locator(".hand-in-code").allTextContents();
  await page.goto(page.url().replace(/#.*/, "#/markbook"));
  await shows(page, "Ana García");
  await paste(page, codes.join("\n"));
  await shows(page, `New results: ${TRIES.length}.`);
  await page.getByRole("rowheader", { name: "Ann", exact: true }).waitFor();
  await playAs(page, "Bø");
  await hasPlayed(page, "4 games, 2 won");
  assert.deepEqual(await storedTexts(page, "hangman"), { ...texts, revision: "old" });

  const converted = await storedTexts(page);
  await page.reload();
  await shows(page, "You are playing as Bø");
  assert.deepEqual(await storedTexts(page), converted);

  // A saved file of the old release goes on using the old database.
  await playAs(page, "Ann");
  const list = { ...JSON.parse(texts["item/browser/own/words.csv"]), name: "Later" };
  await leave(page, {}, { "item/browser/own/Later": JSON.stringify(list) }, "later");
  await shows(page, "You are playing as Ann");
  assert.deepEqual(await listNames(page), ["Later", "Unit 3.2", "words.csv"]);
  await hasPlayed(page, "6 games, 3 won");
  await press(page, "Settings");
  await control(page, "Play as Bø").waitFor();
  assert.equal(await page.getByRole("button", { name: /^Play as/ }).count(), 2);
});

test("the player without a name goes on, if the old release was left with them", async (t) => {
  const page = await (await hosted(t)).visit();
  await leave(page, { name: "" }, textsOf("browser-2.json"));
  await shows(page, "You are playing as Player");
  await hasPlayed(page, "2 games, 1 won");
});

test("format 1 opens with its list and its unfinished game", async (t) => {
  const page = await (await hosted(t)).visit();
  await shows(page, /Daily #/);
  const databases = await page.evaluate(() => indexedDB.databases());
  assert.deepEqual(
    databases.map(({ name }) => name),
    ["hangman-3"],
  );
  await leave(page, {}, textsOf("browser-1.json"));
  await press(page, /^Evil, normal/);
  await page.getByRole("button", { name: /^q, / }).waitFor();
  await hasPlayed(page, "1 game, 0 won");
  await press(page, "tiere.txt");
  await shows(page, "4 of 4 known");
});

test("old progress outlives a new name, and looks the same in another browser", async (t) => {
  const site = await hosted(t);
  const here = await site.visit();
  await leave(here, { name: "Ann", picture: "neutral" }, textsOf("shared-device/export.json"));
  await takeName(here, "Anne");
  await here.reload();
  await press(here, "Scores");
  await shows(here, "6 games, 3 won");

  const there = await site.visit();
  const added = "Added: 8 games, 4 learning rounds, 1 list. You are playing as Anne.";
  await importProgress(there, await exported(here), added);
  await press(there, "Settings");
  await there.getByRole("radio", { name: "Rocket", checked: true }).waitFor();
  await inspect(there, "players");
  await closeDialog(there);
  await press(there, "Scores");
  await shows(there, "6 games, 3 won");
  await playAs(there, "Bø");
  await press(there, "Scores");
  await shows(there, "4 games, 2 won");
});

test("a server takes over the name and the choices in localStorage", async (t) => {
  const page = await (await served(t)).visit();
  await leave(page, LOCAL);
  await hasOldChoices(page);
});

test("what cannot be converted or stored is said, and stays for the next visit", async (t) => {
  const site = await hosted(t);
  const page = await site.visit(site.url, PHONE, (context) =>
    context.addInitScript(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...args) {
        const isFull = this.transaction.db.name !== "hangman" && sessionStorage.isFull;
        if (isFull) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, args);
      };
    }),
  );
  const texts = textsOf("browser-2.json");
  const isUntouched = async () => {
    await shows(page, "from the earlier version could not be opened");
    assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), LOCAL);
  };
  await leave(page, LOCAL, { ...texts, "item/browser/own/words.csv": "{" });
  await isUntouched();
  await page.evaluate(() => (sessionStorage.isFull = "yes"));
  await leave(page, {}, texts);
  await isUntouched();

  await page.evaluate(() => delete sessionStorage.isFull);
  await page.reload();
  await hasOldChoices(page);
  await hasPlayed(page, "6 games, 3 won");
});
