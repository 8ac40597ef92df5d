// The site's speed targets: the single file's size, and a perfect reply against the native program's.
// It needs scripts/build-site and cargo build --release first. docs/speed.md has the method.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const SITE = "target/site";
const GUESSES = [..."eaiosrtnl"];

/**
 * @param {string} name
 * @param {number} value
 * @param {number} target
 */
function report(name, value, target) {
  console.log(`${name}: ${value.toFixed(2)} (target ${target})${value > target ? " MISSED" : ""}`);
  if (value > target) process.exitCode = 1;
}

/** @param {() => unknown} work */
function fastest(work) {
  const time = () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  return Math.min(...Array.from({ length: 7 }, time));
}

report("The single file, in MB", readFileSync(`${SITE}/hangman.html`).length / 1e6, 5);

const games = await import(pathToFileURL("target/wasm/bound/games.js").href);
games.initSync({ module: readFileSync("target/wasm/bound/games_bg.wasm") });
const english = readdirSync("crates/messages/locales/en").map((name) =>
  readFileSync(`crates/messages/locales/en/${name}`, "utf8"),
);
games.supply("locales/en.ftl", english.join(""));
games.supply("words/en-large.txt", readFileSync("crates/lists/data/words/en-large.txt", "utf8"));

/** @param {object} request */
function ask(request) {
  const envelope = JSON.stringify({ name: "", picture: "gallows", site: "", request });
  return JSON.parse(
    games.serve("en", envelope, '{"millis":0,"local":"2027-01-01T00:00"}', String(Math.random())),
  ).reply.screen;
}

let inBrowser = 0;
let native = 0;
for (const length of [4, 5, 6, 7, 8]) {
  const replies = () => {
    let screen = ask({ ask: "begin", settings: { mode: "evil", length, blank: true, lives: 26 } });
    const start = performance.now();
    for (const letter of GUESSES) {
      screen = ask({
        ask: "play",
        quote: { game: screen.game, moves: screen.moves },
        command: { letter },
      });
    }
    return performance.now() - start;
  };
  inBrowser += Math.min(...Array.from({ length: 7 }, replies));
  const trace = (/** @type {string} */ guesses) =>
    fastest(() =>
      spawnSync("target/release/hangman", [
        "trace",
        "--host",
        "perfect",
        "--length",
        `${length}`,
        "--guesses",
        guesses,
      ]),
    );
  native += trace(GUESSES.join("")) - trace("");
}
report(
  `Perfect replies, ${inBrowser.toFixed(0)} ms against ${native.toFixed(0)} ms native`,
  inBrowser / native,
  2.5,
);
