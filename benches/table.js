// It is written with the browser tests' helpers, so like them it has no types.
// What a keystroke and a new row cost in the table of a list, in Chromium with the CPU slowed four
// times. It needs scripts/build-site and cargo build first.

import { test } from "node:test";
import { chooseFile, hosted, LAPTOP, shows } from "../tests/browser/support.js";

const MOST_TIMES = 2;

/** Returns the median times until the next frame, in ms, of a keystroke and of a new row. */
async function timeEdits() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const median = async (action) => {
    const times = [];
    for (let run = 0; run < 15; run++) {
      await frame();
      const start = performance.now();
      action();
      await frame();
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b)[7];
  };
  document.querySelector(".editable textarea").focus();
  const typing = await median(() => document.execCommand("insertText", false, "a"));
  const adding = await median(() => document.querySelector(".editable > .inline button").click());
  return [typing, adding];
}

test("a table of 5,000 rows against one of 50", async (t) => {
  const site = await hosted(t);
  const times = [];
  for (const rows of [50, 5000]) {
    const page = await site.visit(`${site.url}#/add`, LAPTOP);
    const word = (at) => String(at).replace(/\d/g, (digit) => "abcdefghij"[digit]);
    const lines = Array.from({ length: rows }, (_, at) => `pal${word(at)}\tword ${word(at)}`);
    await chooseFile(page, "Choose a file", "words.tsv", lines.join("\n"));
    await shows(page, /0 words/);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    times.push(await page.evaluate(timeEdits));
  }
  ["A keystroke", "A new row"].forEach((name, at) => {
    const ratio = times[1][at] / times[0][at];
    const verdict = ratio > MOST_TIMES ? " MISSED" : "";
    console.log(`${name}: ${times[1][at].toFixed(0)} ms, ${ratio.toFixed(1)} times${verdict}`);
    if (verdict) process.exitCode = 1;
  });
});
