// What a teacher and a pupil do, for the tests of homework.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { control, LAPTOP, press, PROGRAM, scratch, shows } from "./support.js";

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
  await start(teacher, "Ms Ruiz");
  await teacher.goto(`${site.url}#teachers`);
  await shows(teacher, "Your lists");
  return teacher;
}

/** From the door to the homework's own page. `choices` are the labels to tick. */
export async function setHomework(teacher, ...choices) {
  await press(teacher, "Set homework");
  for (const choice of choices) await teacher.getByLabel(choice).first().check();
  await press(teacher, "Set this homework");
  await shows(teacher, "Send a link");
}

export const linkOf = (teacher) => teacher.getByLabel("Link", { exact: true }).inputValue();

/** Answers a homework's "Who are you?", and waits for what the link leads to. */
export async function start(page, name) {
  await shows(page, "Who are you?");
  if (await control(page, `I am ${name}`).count()) {
    await press(page, `I am ${name}`);
  } else {
    await page.getByLabel(/your name/i).fill(name);
    await press(page, "Start");
  }
  await page.locator("#prompt, #known").first().waitFor();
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

export const codesOf = (page) => page.getByLabel("Your code").first().inputValue();

export async function paste(teacher, text) {
  await teacher.getByLabel(/^Paste your pupils/).fill(text);
  await press(teacher, "Read the codes");
}
