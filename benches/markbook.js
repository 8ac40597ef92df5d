// It is written with the browser tests' helpers, so like them it has no types.
// How long a teacher waits for the mark book of a term, in Chromium. It needs scripts/build-site,
// cargo build --release and Debian's wamerican-insane first.

import { test } from "node:test";
import { setHomework, teacherWith } from "../tests/browser/homework-support.js";
import { hosted, press, served, shows } from "../tests/browser/support.js";
import { yardstick } from "./yardstick.js";

const PUPILS = 300;
const WEEKS = 12;
const WORDS_A_WEEK = 20;
const TARGET_IN_Y = 10;
const LETTERS = [..."abcdefghijklmnopqrst"];
const NAMES = Array.from({ length: PUPILS }, (_, number) => `Pupil ${number}`);
const wordsOf = (week) => LETTERS.map((letter) => `pala${LETTERS[week]}r${letter}`);

function hash(bytes) {
  let value = 0x811c9dc5;
  for (const byte of bytes) value = Math.imul(value ^ byte, 0x01000193);
  return value >>> 0;
}

/** A pupil's test with every fifth word wrong, in the layout that docs/site.md gives. */
function code(homework, week, pupil) {
  const hex = (size, number) => number.toString(16).padStart(2 * size, "0");
  const words = wordsOf(week);
  const isRight = (at) => (at + pupil) % 5 > 0;
  const numbers = [
    hex(1, 1) + hex(4, 1_798_000_000 + pupil) + hex(2, WORDS_A_WEEK).repeat(3),
    homework + hex(8, pupil + 1) + hex(2, 1) + hex(2, 20_800),
    ...words.map((word, at) => hex(3, 2 * (hash(Buffer.from(word)) >>> 9) + isRight(at))),
  ];
  const typed = words.filter((_, at) => !isRight(at)).map((word) => word.slice(1));
  const texts = [NAMES[pupil], `Week ${week}`, ...typed].join("\n");
  const body = Buffer.concat([Buffer.from(numbers.join(""), "hex"), Buffer.from(texts)]);
  const bytes = Buffer.concat([Buffer.from(hex(3, body.length) + hex(4, hash(body)), "hex"), body]);
  const escapes = { Z: "Za", "+": "Zb", "/": "Zc", "=": "" };
  return `HM2-${bytes.toString("base64").replace(/[Z+/=]/g, (sign) => escapes[sign])}`;
}

/** From following a link until the last mark is drawn, in ms. */
async function open(fragment) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  location.hash = fragment;
  while (!document.querySelector(".marks-grid")) await frame();
  await frame();
  return performance.now() - start;
}

for (const place of [hosted, served]) {
  test(`a term of ${PUPILS} pupils, ${place.name}`, async (t) => {
    const weeks = Array.from({ length: WEEKS }, (_, week) => week);
    const rows = weeks.flatMap((week) =>
      wordsOf(week).map((word) => [word, `${word}?`, `U${week}.`]),
    );
    const teacher = await teacherWith(t, await place(t), rows);
    await press(teacher, "Add a class");
    await teacher.getByLabel("Name of the class").fill("Year 7");
    await teacher.getByLabel(/^Pupils/).fill(NAMES.join("\n"));
    await press(teacher, "Save");
    await shows(teacher, `Pupils: ${PUPILS}.`);
    const fragments = { "the mark book": new URL(teacher.url()).hash };
    const codes = [];
    for (const week of weeks) {
      await press(teacher, "For teachers");
      await setHomework(teacher, /^Test/, `U${week}.`);
      fragments["one homework"] = new URL(teacher.url()).hash;
      codes.push(...NAMES.map((_, pupil) => code(teacher.url().split("/").at(-1), week, pupil)));
    }
    const file = {
      name: "codes.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(codes.join("\n")),
    };
    await teacher.locator(".inbox [type=file]").setInputFiles(file);
    await shows(teacher, `New results: ${codes.length}.`);

    const y = yardstick();
    for (const [name, fragment] of Object.entries(fragments)) {
      const times = [];
      for (let run = 0; run < 3; run++) {
        await press(teacher, "For teachers");
        await teacher.reload();
        await shows(teacher, "Classes and marks");
        times.push(await teacher.evaluate(open, fragment));
      }
      const ratio = Math.min(...times) / y;
      const verdict = ratio > TARGET_IN_Y ? " MISSED" : "";
      console.log(
        `${place.name}, ${name}: ${ratio.toFixed(1)} Y of ${y.toFixed(0)} ms (target ${TARGET_IN_Y})${verdict}`,
      );
      if (verdict) process.exitCode = 1;
    }
  });
}
