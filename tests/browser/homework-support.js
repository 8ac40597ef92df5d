// What a teacher and a pupil do, for the tests of homework.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LAPTOP, press, PROGRAM, scratch, shows } from "./support.js";

export const WORDS = [
  ["el perro", "dog", "Animals"],
  ["el gato", "cat", "Animals"],
  ["el pájaro", "bird", "Animals"],
  ["la vaca", "cow", "Animals"],
  ["el papá", "dad", "Family"],
  ["la hermana", "sister", "Family"],
];

/** A teacher at her door, with a list named "Unit 3.2". */
export async function teacherWith(test, site, words = WORDS) {
  const file = join(scratch(test), "Unit 3.2.tsv");
  const rows = [["word", "meaning", "category"], ...words];
  writeFileSync(file, rows.map((row) => row.join("\t")).join("\n"));
  const link = execFileSync(PROGRAM, ["link", file, "--lang", "es", "--site", site.url], {
    env: { HANGMAN_DATA_DIR: scratch(test) },
  });
  const teacher = await site.visit(String(link).trim(), LAPTOP);
  await press(teacher, "Play");
  await teacher.locator("#prompt").waitFor();
  await teacher.goto(`${site.url}#teachers`);
  await shows(teacher, "Your lists");
  return teacher;
}

/** From the door to the ways of sending it. `choices` are the labels to tick. */
export async function setHomework(teacher, ...choices) {
  await press(teacher, "Set homework");
  for (const choice of choices) await teacher.getByLabel(choice).check();
  await teacher.locator(".homework > .stack:not([inert]) .card").first().waitFor();
}

/** Answers `count` words, rightly unless `typos` has another answer for a meaning. */
export async function answerWords(page, count, typos = {}, words = WORDS) {
  const prompt = page.locator("#prompt");
  for (let asked = 0; asked < count; asked++) {
    const meaning = await prompt.innerText();
    const [word] = words.find((row) => row[1] === meaning);
    await page.getByLabel("Your answer").fill(typos[meaning] ?? word);
    await page.getByLabel("Your answer").press("Enter");
    await prompt.getByText(meaning, { exact: true }).waitFor({ state: "detached" });
  }
}

export async function handIn(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Hand in");
  return page.getByLabel("Your code").inputValue();
}
