// A move and the first page in WebAssembly, after a long history and after none. It needs
// scripts/build-site first. HANGMAN_ROUNDS may name another length of history.

import { readFileSync } from "node:fs";
import { ask, call, games, start, TODAY } from "./games.js";

const ROUNDS = Number(process.env.HANGMAN_ROUNDS ?? 100_000);
const ROUNDS_A_DAY = 100;
const WORDS_MET = 2000;
const WORDS_IN_LIST = 40;
const SAMPLES = 300;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

const archive = await start("archive");

const word = (/** @type {number} */ number) =>
  `word${[1, 26, 676].map((place) => LETTERS[Math.floor(number / place) % 26]).join("")}`;

/** @param {import("../page/types.js").Request} request */
function timed(request) {
  const began = performance.now();
  const { value } = ask(request);
  return { sitting: value.sitting, time: performance.now() - began };
}

/**
 * Progress of format 1, in which each day up to yesterday has a daily game and its rounds.
 * @param {number} rounds
 */
function history(rounds) {
  const file = "tests/fixtures/stores/shared-device/export.json";
  /** @type {Record<string, string>} */
  const sample = JSON.parse(readFileSync(file, "utf8")).texts;
  const firstTry = "daily/2026-12-01/en/browser/player";
  const round = JSON.parse(Object.values(sample).find((text) => /"game":"learn"/.test(text)) ?? "");
  const { deal } = JSON.parse(sample[`game/${firstTry}`]).value;
  /** @type {Record<string, string>} */
  const texts = { saves: String(rounds + 1000) };
  for (let number = 0; number < rounds; number++) {
    const daysAgo = Math.ceil((rounds - number) / ROUNDS_A_DAY);
    const date = new Date(TODAY - daysAgo * 86_400_000).toISOString().slice(0, 10);
    const value = { ...round.value, name: "Player", date, answer: word(number % WORDS_MET) };
    texts[`record/${number}`] = JSON.stringify({ ...round, number, value });
    if (number % ROUNDS_A_DAY > 0) continue;
    const onThatDay = (/** @type {string} */ text) =>
      text.replaceAll("2026-12-01", date).replaceAll(deal, date);
    for (const key of [`game/${firstTry}`, `record/${firstTry}`, `deal/${deal}`]) {
      texts[onThatDay(key)] = onThatDay(sample[key]);
    }
  }
  return texts;
}

/** @param {number[]} times */
const median = (times) => times.sort((one, other) => one - other)[times.length >> 1];

/** @param {number} rounds */
function measure(rounds) {
  archive.load("{}", true);
  const stored = call(archive, "import_progress", {
    hangman_progress: 1,
    texts: history(rounds),
  }).changes;
  games.load(JSON.stringify(stored), true);
  const entries = Array.from(
    { length: WORDS_IN_LIST },
    (_, at) => `${word(at)}\t\tmeaning ${at}\n`,
  );
  const list = { name: "words", language: "en", letters: LETTERS, entries: entries.join("") };
  const added = ask({ ask: "add-list", words: list, source: null });
  /** @type {import("../page/types.js").LearningPlan} */
  const plan = {
    list: added.value.list,
    categories: [],
    homework: null,
    turned: false,
    scope: "everything",
    test: false,
    test_date: null,
  };
  Object.assign(stored, added.changes, ask({ ask: "learn", plan }).changes);
  // Format 1 kept every game at hand. Beginning one puts the old ones away.
  Object.assign(stored, ask({ ask: "daily", language: "en", date: null }).changes);

  // What page/core/storage.js reads on the next visit.
  const loaded = Object.entries(stored).filter(([key, text]) => text && !/^record\//.test(key));
  const json = JSON.stringify(Object.fromEntries(loaded));
  const began = performance.now();
  games.load(json, false);
  const load = performance.now() - began;

  const firstPage = () =>
    timed({ ask: "home", language: "en" }).time + timed({ ask: "waiting" }).time;
  const pages = Array.from({ length: SAMPLES }, firstPage);
  const answers = [];
  while (answers.length < SAMPLES) {
    const { id, state, prompt } = timed({ ask: "learn", plan }).sitting;
    const command = { answer: word(Number(prompt.replace("meaning ", ""))) };
    answers.push(
      timed({ ask: "answer", list: plan.list, sitting: id, expected: state, command }).time,
    );
  }
  return { answer: median(answers), page: median(pages), load, megabytes: json.length / 1e6 };
}

// The first run only warms the engine up.
const [, none, long] = [0, 0, ROUNDS].map(measure);
for (const [what, before, after] of /** @type {const} */ ([
  ["An answer in a learning round", none.answer, long.answer],
  ["The first page", none.page, long.page],
])) {
  const ratio = after / before;
  const verdict = `${ratio.toFixed(2)} times (target 2)${ratio > 2 ? " MISSED" : ""}`;
  console.log(`${what}: ${before.toFixed(2)} ms; after ${ROUNDS} rounds, ${verdict}`);
  if (ratio > 2) process.exitCode = 1;
}
console.log(`Loading, once a visit: ${long.megabytes.toFixed(1)} MB in ${long.load.toFixed(0)} ms`);
