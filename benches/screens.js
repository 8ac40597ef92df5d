// It is written with the browser tests' helpers, so like them it has no types.
// How long each screen takes to appear, in Chromium with the CPU slowed four times, for somebody with
// a small list and with a large one. It needs scripts/build-site, cargo build --release and
// Debian's wamerican-insane first.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chooseFile, control, hosted, LAPTOP, served, shows } from "../tests/browser/support.js";
import { yardstick } from "./yardstick.js";

/** A screen has appeared once it has a new heading, and has not changed for this many ms. */
const QUIET = 300;
/** Each step goes to a fragment, or presses a control. `LIST` is the page of the list. */
const STEPS = [
  ["The first page", "#/"],
  ["Today's game", /^Daily/],
  ["Scores", "#/scores"],
  ["Past days", "#/calendar"],
  ["A word for a friend", "#/word"],
  ["The first page again", "#/"],
  ["A puzzle", /^Puzzle/],
  ["A list", "LIST"],
  ["Its table", "Edit the list"],
  ["A list again", "LIST"],
  ["Its flashcards", "Look through the words"],
  ["A list again", "Close"],
  ["A sitting", "Learn"],
  ["For teachers", "#/teachers"],
  ["Setting homework", "Set homework"],
  ["For teachers again", "#/teachers"],
  ["Planning a lesson", "Run a lesson"],
  ["Two teams", "Start the game"],
];

function listOf(size) {
  const words = readFileSync("/usr/share/dict/american-english-insane", "utf8").match(/^[a-z]+$/gm);
  const row = (at) => [words[at * 20], words[at * 20 + 7], `Unit ${Math.floor(at / 25) + 1}`];
  const rows = Array.from({ length: size }, (_, at) => row(at).join("\t"));
  return ["word\tmeaning\ttopic", ...rows].join("\n");
}

/** Runs in the page: from a click or a new fragment until the frame after the last change, in ms. */
async function timeUntilQuiet({ target, quiet }) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  let drawn = null;
  const watch = new MutationObserver(async () => {
    drawn = Infinity;
    await frame();
    drawn = performance.now();
  });
  watch.observe(document.body, { childList: true, subtree: true });
  const heading = () => document.querySelector("dialog[open]") ?? document.querySelector("main h1");
  const before = heading();
  const start = performance.now();
  if (typeof target === "string") location.hash = target;
  else target.click();
  const isBusy = () => !heading() || heading() === before;
  while (drawn === null || isBusy() || performance.now() - drawn < quiet) {
    if (performance.now() - start > 20_000) {
      throw new Error(`Stuck at ${document.querySelector("main").innerText.slice(0, 200)}`);
    }
    await frame();
  }
  watch.disconnect();
  return drawn - start;
}

async function timeScreens(site, size) {
  const page = await site.visit(`${site.url}#/add`, LAPTOP);
  await chooseFile(page, "Choose a file", "words.tsv", listOf(size));
  await shows(page, /0 words/);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const time = async (step) => {
    const target = step[0] === "#" ? step : await control(page, step).elementHandle();
    return page.evaluate(timeUntilQuiet, { target, quiet: QUIET });
  };
  const times = new Map([["Keeping a list", await time("Use this list")]]);
  await shows(page, "Play with these words");
  const list = new URL(page.url()).hash;
  for (const [name, step] of STEPS) {
    const taken = await time(step === "LIST" ? list : step);
    if (!name.endsWith("again")) times.set(name, taken);
  }
  await page.close();
  return times;
}

const y = yardstick();
for (const place of [hosted, served]) {
  test(`every screen, ${place.name}`, async (t) => {
    const site = await place(t);
    const small = await timeScreens(site, 20);
    const large = await timeScreens(site, 5000);
    const inY = (time) => Number((time / y).toFixed(1));
    const row = ([name, time]) => [name, { "20 words": inY(time), "5,000": inY(large.get(name)) }];
    console.log(`${place.name}, in Y of ${y.toFixed(0)} ms`);
    console.table(Object.fromEntries([...small].map(row)));
  });
}
