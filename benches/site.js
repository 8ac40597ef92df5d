// The site's speed targets: the single file's size, and a perfect reply against the native program's.
// It needs scripts/build-site and cargo build --release first. docs/speed.md has the method.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { ask } from "./games.js";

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

let inBrowser = 0;
let native = 0;
for (const length of [4, 5, 6, 7, 8]) {
  const replies = () => {
    const settings = /** @type {const} */ ({ mode: "evil", length, blank: true, lives: 26 });
    let { screen } = ask({ ask: "begin", settings }).value;
    const start = performance.now();
    for (const letter of GUESSES) {
      screen = ask({ ask: "play", expected: screen.state, command: { letter } }).value.screen;
    }
    return performance.now() - start;
  };
  inBrowser += Math.min(...Array.from({ length: 7 }, replies));
  const trace = (/** @type {string} */ guesses) =>
    fastest(() =>
      execFileSync("target/release/hangman", [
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
