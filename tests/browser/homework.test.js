// Homework goes out as a link or a file, and comes back as codes.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { findCodes, wordKey, writeCode } from "../../page/homework/code.js";
import { answerWords, handIn, setHomework, teacherWith, WORDS } from "./homework-support.js";
import {
  control,
  downloaded,
  exported,
  hosted,
  importProgress,
  inspect,
  PHONE,
  press,
  scratch,
  served,
  shows,
  single,
  takeName,
} from "./support.js";

const linkOf = (teacher) => teacher.getByLabel("Link", { exact: true }).inputValue();
const rowsOf = (page, name) =>
  page
    .getByRole("region", { name })
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.ariaLabel ?? cell.innerText)),
    );

async function paste(teacher, text) {
  await teacher.getByLabel(/^Paste your pupils/).fill(text);
  await press(teacher, "Read the codes");
}

/** A test of the animals, with the wrong answers to some of them. */
function codeOf(name, wrong, more = {}) {
  const answers = WORDS.slice(0, 4).map(([word]) => ({
    key: wordKey(word),
    isRight: !wrong[word],
    typed: wrong[word] ?? [],
  }));
  const test = { list: "Unit 3.2", ended: 1_798_000_000, isTest: true, known: 0, total: 4 };
  return writeCode({ name, answers, ...test, ...more });
}

for (const open of [served, hosted]) {
  test(`a test goes out as a link, and its mark comes back, ${open.name}`, async (t) => {
    const site = await open(t);
    const teacher = await teacherWith(t, site);
    await inspect(teacher, "teachers");
    await setHomework(teacher, /^Test/, "Family");
    await inspect(teacher, "homework");
    const link = await linkOf(teacher);
    if (open === served) await shows(teacher, "add the list on the game’s site or in hangman.html");

    const pupil = await site.visit(`${link.replace("#/open/", "#%2Fopen%2F")}).`);
    await shows(pupil, "Test, with 2 words");
    await press(pupil, "Play");
    await answerWords(pupil, 2, { dad: "=<b>papi" });
    const code = await handIn(pupil, "=Ana <i>");
    await inspect(pupil, "hand-in");
    await pupil.reload();
    assert.equal(await handIn(pupil, "=Ana <i>"), code);

    await press(teacher, "Results");
    await paste(teacher, `Ana, 9:14\n${code}\nsorry, again: ${code}. Bye`);
    await shows(teacher, "New results: 1.");
    await teacher.reload();
    await shows(teacher, "Pupils: 1");
    const [[who, mark, , ...words]] = await rowsOf(teacher, "Marks");
    assert.deepEqual([who, mark, ...words], ["=Ana <i>\nTest", "1/2", "=<b>papi", "Right", ""]);
    assert.match(
      String(await downloaded(teacher, "Save for Excel (CSV)")),
      /^\uFEFF"Pupil",.*"el papá","la hermana",.*\r\n"'=Ana <i>",[\d :-]+,"Test",1,1,2,0,1,"el papá: =<b>papi"\r\n$/,
    );
  });

  test(`a pupil who takes a name after a test still hands it in, ${open.name}`, async (t) => {
    const site = await open(t);
    const teacher = await teacherWith(t, site);
    await setHomework(teacher, /^Test/, "Family");
    const pupil = await site.visit(await linkOf(teacher));
    await press(pupil, "Play");
    await answerWords(pupil, 2, { dad: "papi" });
    await control(pupil, "Hand in").waitFor();
    await takeName(pupil, "Ana");
    await press(pupil, "Back to the list");
    const browsers = [pupil];
    if (open === hosted) {
      const other = await site.visit();
      await importProgress(other, await exported(pupil));
      await press(other, "Unit 3.2");
      browsers.push(other);
    }
    for (const page of browsers) {
      await shows(page, "Play with these words");
      assert.equal(await page.getByLabel("Your name").inputValue(), "Ana");
      const [{ reading }, ...more] = findCodes(await handIn(page, "Ana"));
      const { name, answers } = reading.handIn;
      const typed = answers.flatMap((answer) => answer.typed);
      assert.deepEqual([name, answers.length, typed, more], ["Ana", 2, ["papi"], []]);
    }
  });
}

test("a pupil who leaves without handing in can do it later, and every try is sent", async (t) => {
  const site = await hosted(t);
  const teacher = await teacherWith(t, site);
  await setHomework(teacher, /^Test/, "Family");
  const link = await linkOf(teacher);
  const pupil = await site.visit();
  for (const typos of [{ dad: "no", sister: "idea" }, {}]) {
    await pupil.goto(link);
    await press(pupil, "Play");
    await answerWords(pupil, 2, typos);
    await pupil.getByLabel("Your name").waitFor();
    await press(pupil, "Back to the list");
    await shows(pupil, /of 2 known/);
  }
  await press(teacher, "Results");
  await paste(teacher, await handIn(pupil, "Ben"));
  for (const text of ["0/2", "2/2", "try 2"]) await shows(teacher, text);
  const tops = await teacher
    .locator(".marks-grid th.asked")
    .evaluateAll((cells) => cells.map((cell) => cell.offsetTop));
  assert.deepEqual(tops, [tops[0], tops[0]]);
});

test("a teacher reads a chat and files, sets the hardest words, and deletes results", async (t) => {
  const site = await hosted(t);
  const teacher = await teacherWith(t, site);
  const chat = [
    codeOf("Amira Haddad", { "el pájaro": ["el pajaro"] }),
    codeOf("Ben Olsen", { "el pájaro": ["el pajaro"], "el perro": ["el pero"], "la vaca": [] }),
    codeOf("Ben Olsen", { "el perro": ["el pero"] }, { ended: 1_798_090_000 }),
    codeOf("Chloé Martin", {}),
    `Dev: ${codeOf("Dev Patel", {}).slice(0, -9)}`,
    codeOf("Eli", {}, { list: "Tiere", answers: [{ key: wordKey("Hund"), isRight: true }] }),
  ];
  await press(teacher, "Results");
  await paste(teacher, chat.join("\n"));
  await shows(teacher, "New results: 4.");
  await shows(teacher, /Line 5: “Dev: HM1-\w+…” is cut or changed/);
  await shows(teacher, "Line 6 (Eli): this code is for another list, “Tiere”.");

  const mail = `\uFEFF${chat[0]}\r\n${codeOf("Dev Patel", { "el pájaro": ["la pájara"] })}`;
  await teacher.getByLabel("Choose or drop files").setInputFiles([
    { name: "mail.txt", mimeType: "text/plain", buffer: Buffer.from(mail, "utf16le") },
    { name: "essay.docx", mimeType: "text/plain", buffer: Buffer.from("PK") },
  ]);
  await shows(teacher, "New results: 1. Already here: 1.");
  await shows(teacher, "No code was found in essay.docx");
  await teacher.reload();
  await shows(teacher, "Test, try 2");
  await inspect(teacher, "results");
  assert.deepEqual(await rowsOf(teacher, "The hardest words"), [
    ["el pájaro\nbird", "3/4", "el pajaro (2), la pájara"],
    ["el perro\ndog", "1/4", "el pero (2)"],
    ["la vaca\ncow", "1/4", ""],
  ]);

  await press(teacher, "Make these the next homework");
  await shows(teacher, "Words: 3, the whole list.");
  await teacher.goBack();
  await press(teacher, "Delete this result of Chloé Martin");
  await shows(teacher, "Pupils: 3");
  await press(teacher, "Delete all results");
  await control(teacher, "Delete all results").waitFor({ state: "detached" });
});

test("from hangman.html, practice goes out as a file that ends with a code", async (t) => {
  const site = await single(t);
  const teacher = await teacherWith(t, site, WORDS.slice(0, 1));
  await setHomework(teacher);
  await shows(teacher, "no address on the web");
  await shows(teacher, "An iPhone or iPad only previews");
  const saving = teacher.waitForEvent("download");
  await press(teacher, "Save as a file");
  assert.equal((await saving).suggestedFilename(), "Unit 3.2.html");
  const file = join(scratch(t), "homework.html");
  await (await saving).saveAs(file);

  const preview = await site.visit(pathToFileURL(file).href, { javaScriptEnabled: false });
  assert.match(
    await preview.locator("main").innerText(),
    /iPhone or iPad.*ask the sender for a link/,
  );
  const pupil = await site.visit(pathToFileURL(file).href, PHONE);
  await press(pupil, "Play");
  await answerWords(pupil, 1);
  await shows(pupil, "Firefox finds your progress by the file’s path");
  const code = await handIn(pupil, "Ana");
  await press(teacher, "Results");
  await paste(teacher, code);
  await shows(teacher, "knows 1/1");
});

test("a QR code fills the screen", async (t) => {
  const teacher = await teacherWith(t, await hosted(t));
  await setHomework(teacher);
  await press(teacher, "Show the QR code");
  const { height } = await teacher.getByRole("img", { name: "QR code" }).boundingBox();
  assert.ok(height > 0.9 * teacher.viewportSize().height, `${height} pixels`);
  await inspect(teacher, "qr");
});

test("paper has the chosen words, a test without its answers, and the key", async (t) => {
  const teacher = await teacherWith(t, await hosted(t));
  await setHomework(teacher, "Animals");
  await teacher.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await press(teacher, "Print");
  await teacher.waitForFunction(() => window.hasPrinted);
  await teacher.emulateMedia({ media: "print" });
  const [list, questions, key] = await teacher.locator(".paper section").allInnerTexts();
  assert.match(list, /el perro\tdog/);
  assert.equal(await teacher.locator(".paper tbody tr").count(), 3 * 4);
  assert.doesNotMatch(questions, /perro/);
  assert.ok(key.includes(`${questions.match(/\d\tdog/)[0]}\tel perro`));
  assert.equal(await teacher.locator("main").isVisible(), false);
});

test("reading codes saves the marks as a file that opens them in another browser", async (t) => {
  const site = await hosted(t);
  const teacher = await teacherWith(t, site);
  await press(teacher, "Results");
  const answers = [{ key: wordKey("el perro"), isRight: true, typed: [] }];
  const sitting = { ended: 1_800_000_000, isTest: true, isTurned: false, known: 1, total: 1 };
  const code = writeCode({ name: "Ana", list: "Unit 3.2", answers, ...sitting });
  await teacher.locator(".inbox textarea").fill(code);
  const file = await downloaded(teacher, "Read the codes");

  const afterHoliday = await site.visit(site.url, PHONE);
  await importProgress(afterHoliday, file);
  await afterHoliday.goto(teacher.url());
  await shows(afterHoliday, "Pupils: 1");
});
