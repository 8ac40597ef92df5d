// A move and the first page in WebAssembly, after a long history and after none. It needs
// scripts/build-site first. HANGMAN_ROUNDS may name another length of history.

import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const ROUNDS = Number(process.env.HANGMAN_ROUNDS ?? 100_000);
const ROUNDS_A_DAY = 100;
const WORDS_MET = 2000;
const WORDS_IN_LIST = 40;
const SAMPLES = 300;
const TODAY = Date.UTC(2030, 0, 1);
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

const games = await import(pathToFileURL("target/wasm/bound/games.js").href);
games.initSync({ module: readFileSync("target/wasm/bound/games_bg.wasm") });
const english = readdirSync("crates/messages/locales/en").map((name) =>
  readFileSync(`crates/messages/locales/en/${name}`, "utf8"),
);
games.supply("locales/en.ftl", english.join(""));

const word = (/** @type {number} */ number) =>
  `word${[1, 26, 676].map((place) => LETTERS[Math.floor(number / place) % 26]).join("")}`;

/** @param {string} outcome */
function unwrap(outcome) {
  const { reply, ...failure } = JSON.parse(outcome);
  if (reply === undefined) throw new Error(JSON.stringify(failure));
  return reply;
}

/** @param {object} request */
function ask(request) {
  const envelope = JSON.stringify({ name: "", picture: "gallows", site: "", request });
  const now = JSON.stringify({ millis: TODAY, local: new Date(TODAY).toISOString().slice(0, 19) });
  const start = performance.now();
  const reply = unwrap(games.serve("en", envelope, now, String(Math.random())));
  const changes = games.changes();
  return { screen: reply.screen, changes, time: performance.now() - start };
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
  const stored = history(rounds);
  const store = (/** @type {string} */ changes) => Object.assign(stored, JSON.parse(changes));
  games.load(JSON.stringify(stored));
  unwrap(games.upgrade("en"));
  const entries = Array.from(
    { length: WORDS_IN_LIST },
    (_, at) => `${word(at)}\t\tmeaning ${at}\n`,
  );
  const list = { name: "words", language: "en", letters: LETTERS, entries: entries.join("") };
  const settings = { mode: "learn", list: "own/words", scope: "everything" };
  store(ask({ ask: "keep-list", list }).changes);
  store(ask({ ask: "begin", settings }).changes);

  // What page/site/storage.js reads on the next visit.
  const loaded = Object.entries(stored).filter(([key, text]) => text && !/^record\//.test(key));
  const json = JSON.stringify(Object.fromEntries(loaded));
  const start = performance.now();
  games.load(json);
  const load = performance.now() - start;

  const pages = Array.from({ length: SAMPLES }, () => ask({ ask: "home", language: "en" }).time);
  const letters = [];
  while (letters.length < SAMPLES) {
    let { screen } = ask({ ask: "begin", settings });
    for (const letter of `word${LETTERS}`) {
      if (screen.view.ending) break;
      const quote = { game: screen.game, moves: screen.moves };
      const played = ask({ ask: "play", quote, command: { letter } });
      screen = played.screen;
      if (!screen.objection) letters.push(played.time);
    }
  }
  return { letter: median(letters), page: median(pages), load, megabytes: json.length / 1e6 };
}

// The first run only warms the engine up.
const [, none, long] = [0, 0, ROUNDS].map(measure);
for (const [what, before, after] of /** @type {const} */ ([
  ["A letter in a learning round", none.letter, long.letter],
  ["The first page", none.page, long.page],
])) {
  const ratio = after / before;
  const verdict = `${ratio.toFixed(2)} times (target 2)${ratio > 2 ? " MISSED" : ""}`;
  console.log(`${what}: ${before.toFixed(2)} ms; after ${ROUNDS} rounds, ${verdict}`);
  if (ratio > 2) process.exitCode = 1;
}
console.log(`Loading, once a visit: ${long.megabytes.toFixed(1)} MB in ${long.load.toFixed(0)} ms`);
