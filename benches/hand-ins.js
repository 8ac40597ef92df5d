// It is written with the browser tests' helpers, so like them it has no types.
// How long a teacher waits for 500 codes, from the press until the marks are drawn, in Chromium.
// It needs scripts/build-site and cargo build first.

import { test } from "node:test";
import { wordKey, writeCode } from "../page/homework/code.js";
import { teacherWith } from "../tests/browser/homework-support.js";
import { hosted, press } from "../tests/browser/support.js";

const CODES = 500;
const PUPILS = 125;
const TARGET_MS = 1000;
const LETTERS = [..."abcdefgh"];
const WORDS = LETTERS.flatMap((first) => LETTERS.slice(3).map((last) => `pala${first}r${last}`));

/** A test of all 40 words, with every fifth one wrong. */
function message(number) {
  const answers = WORDS.map((word, at) => {
    const isRight = (at + number) % 5 > 0;
    return { key: wordKey(word), isRight, typed: isRight ? [] : [word.slice(1)] };
  });
  const name = `Pupil ${number % PUPILS}`;
  const ended = 1_798_000_000 + 60 * number;
  const code = writeCode({ name, list: "Unit 3.2", ended, isTest: true, total: 40, answers });
  return `${name}, 9:14\nHere is my homework: ${code} Thank you!\n`;
}

async function readCodes(text) {
  const button = [...document.querySelectorAll("button")].find(({ textContent }) =>
    textContent.startsWith("Read"),
  );
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  document.querySelector("textarea").value = text;
  await frame();
  const start = performance.now();
  button.click();
  while (!document.querySelector(".marks-grid")) await frame();
  await frame();
  return performance.now() - start;
}

test(`${CODES} codes`, async (t) => {
  const rows = WORDS.map((word, at) => [word, `meaning ${at}`, "Unit"]);
  const teacher = await teacherWith(t, await hosted(t), rows);
  const chat = Array.from({ length: CODES }, (_, number) => message(number)).join("\n");
  await press(teacher, "Results");
  const times = [];
  for (let run = 0; run < 3; run++) {
    await teacher.locator("textarea").waitFor();
    times.push(await teacher.evaluate(readCodes, chat));
    await teacher.getByText(`New results: ${CODES}.`).waitFor();
    await press(teacher, "Delete all results");
    await teacher.locator(".marks-grid").waitFor({ state: "detached" });
  }
  const time = Math.min(...times);
  const verdict = time > TARGET_MS ? " MISSED" : "";
  console.log(
    `${CODES} codes of 40 words, in ms: ${time.toFixed(0)} (target ${TARGET_MS})${verdict}`,
  );
  if (verdict) process.exitCode = 1;
});
