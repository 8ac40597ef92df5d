// Homework goes out as a link or a file, and comes back as codes.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  answerWords,
  codesOf,
  linkOf,
  paste,
  setHomework,
  start,
  teacherWith,
  WORDS,
} from "./homework-support.js";
import {
  downloaded,
  hosted,
  importProgress,
  inspect,
  LAPTOP,
  PHONE,
  press,
  scratch,
  served,
  shows,
  single,
} from "./support.js";

const rowsOf = (page, name) =>
  page
    .getByRole("region", { name })
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.ariaLabel ?? cell.innerText)),
    );

async function addClass(teacher, name, pupils) {
  await press(teacher, "Add a class");
  await teacher.getByLabel("Name of the class").fill(name);
  await teacher.getByLabel(/^Pupils/).fill(pupils.join("\n"));
  await press(teacher, "Save");
  await shows(teacher, `Pupils: ${pupils.length}.`);
  await press(teacher, "For teachers");
}

/** Does a test of the animals, and returns its code. */
async function sit(page, link, name, typos) {
  await page.goto(link);
  await start(page, name);
  await answerWords(page, 4, typos);
  return codesOf(page);
}

for (const open of [served, hosted]) {
  test(`a test goes out as a link, and its mark comes back, ${open.name}`, async (t) => {
    const site = await open(t);
    const teacher = await teacherWith(t, site);
    await setHomework(teacher, /^Test/, "Family");
    await inspect(teacher, "sending");
    const link = await linkOf(teacher);
    if (open === served) await shows(teacher, "add the list on the game’s site or in hangman.html");

    const pupil = await site.visit(`${link.replace("#/open/", "#%2Fopen%2F")}).`);
    await shows(pupil, "Test, with 2 words");
    await inspect(pupil, "who");
    await start(pupil, "=Ana <i>");
    await answerWords(pupil, 2, { dad: "=<b>papi" });
    const code = await codesOf(pupil);
    await inspect(pupil, "hand-in");
    await press(pupil, "Back to the list");
    await shows(pupil, "Play with these words");
    assert.equal(await codesOf(pupil), code);
    await inspect(pupil, "homework-on-list");

    await paste(teacher, `Ana, 9:14\n${code}\nsorry, again: ${code}. Bye`);
    await shows(teacher, "New results: 1.");
    await teacher.reload();
    await shows(teacher, "The hardest words");
    const [[who, mark, , ...words]] = await rowsOf(teacher, "Marks");
    assert.deepEqual([who, mark, ...words], ["=Ana <i>", "1/2", "=<b>papi", "Right", ""]);
    assert.match(
      String(await downloaded(teacher, "Save for Excel (CSV)")),
      /^\uFEFFPupil,.*,el papá,la hermana,.*\n'=Ana <i>,[\d-]+,1,1,2,0,1,el papá: =<b>papi\n$/,
    );
  });
}

test("a class shares a computer, and its mark book shows who has not handed in", async (t) => {
  const site = await hosted(t);
  const teacher = await teacherWith(t, site);
  await addClass(teacher, "7b", ["Amira Haddad", "Ben Olsen", "Chloé Martin", "Dev Patel"]);
  await shows(teacher, "Classes and marks");
  await inspect(teacher, "teachers");
  await press(teacher, "Set homework");
  await teacher.getByLabel(/^Test/).check();
  await teacher.getByText("Choose single words").click();
  await teacher.getByLabel("el perro").check();
  await teacher.getByLabel("la vaca").click({ modifiers: ["Shift"] });
  await teacher.getByLabel("Due date").fill("2030-01-10");
  await inspect(teacher, "homework");
  await press(teacher, "Set this homework");
  const link = await linkOf(teacher);

  const shared = await site.visit();
  const chat = [
    await sit(shared, link, "Amira Haddad", { bird: "el pajaro" }),
    await sit(shared, link, "ben", { bird: "el pajaro", dog: "el pero" }),
  ];
  await shared.clock.setFixedTime(new Date(2030, 0, 11, 0, 5));
  chat.push(await sit(shared, link, "Chloé Martin"), `Dev: ${chat[0].slice(0, -9)}`);
  await press(teacher, "Mark book: 7b");
  await shows(teacher, "Homework so far");
  await paste(teacher, chat.slice(1).join("\n"));
  await shows(teacher, /Line 3: “Dev: HM2-\w+…” is cut or changed/);
  const mail = Buffer.from(`\uFEFF${chat[0]}\r\n${chat[1]}`, "utf16le");
  await teacher.getByLabel("Choose or drop files").setInputFiles([
    { name: "mail.txt", mimeType: "text/plain", buffer: mail },
    { name: "essay.docx", mimeType: "text/plain", buffer: Buffer.from("PK") },
  ]);
  await shows(teacher, "New results: 1. Already here: 1.");
  await shows(teacher, "No code was found in essay.docx");
  await inspect(teacher, "matching");
  await teacher.getByLabel("Who is “ben”?").selectOption("Ben Olsen");
  await shows(teacher, /^Not handed in: Dev Patel$/);
  await teacher.reload();
  await shows(teacher, "Homework so far");
  assert.deepEqual(await rowsOf(teacher, "Mark book"), [
    ["Amira Haddad", "3/4"],
    ["Ben Olsen", "2/4"],
    ["Chloé Martin", "4/4\nlate"],
    ["Dev Patel", "Not handed in"],
  ]);
  await inspect(teacher, "markbook");
  await teacher.setViewportSize(PHONE.viewport);
  await inspect(teacher, "markbook-phone");
  await teacher.setViewportSize(LAPTOP.viewport);

  await press(teacher, "Animals");
  await shows(teacher, "The hardest words");
  await inspect(teacher, "results");
  assert.equal(await linkOf(teacher), link);
  assert.deepEqual(await rowsOf(teacher, "The hardest words"), [
    ["el pájaro\nbird", "2/3", "el pajaro (2)"],
    ["el perro\ndog", "1/3", "el pero"],
  ]);
  await press(teacher, "Delete this result of Chloé Martin");
  await teacher.locator("dialog .primary").press("Enter");
  await shows(teacher, "Not handed in: Chloé Martin, Dev Patel");
  await press(teacher, "Make these the next homework");
  await press(teacher, "Set this homework");
  await shows(teacher, "Practice · Words: 2 · Mark book: 7b");
  await press(teacher, "Mark book: 7b");
  await press(teacher, "Delete all results");
  await teacher.locator("dialog .primary").press("Enter");
  await teacher.getByText("3/4").waitFor({ state: "detached" });
});

test("a teacher of two classes is asked which one a homework is for", async (t) => {
  const teacher = await teacherWith(t, await hosted(t));
  await addClass(teacher, "7a", ["Amira Haddad"]);
  await addClass(teacher, "7b", ["Ben Olsen"]);
  for (const [way, group] of [
    ["Set homework", "7b"],
    ["Set it again, or for another class", "7a"],
  ]) {
    await press(teacher, way);
    await press(teacher, "Set this homework");
    await teacher.locator("select:invalid").selectOption(group);
    await press(teacher, "Set this homework");
    await shows(teacher, `Mark book: ${group}`);
  }
});

test("an earlier link does not offer the code of a later homework", async (t) => {
  const site = await hosted(t);
  const teacher = await teacherWith(t, site);
  await setHomework(teacher, /^Test/, "Animals");
  const earlier = await linkOf(teacher);
  const pupil = await site.visit();
  const code = await sit(pupil, earlier, "Ana");
  await teacher.goto(`${site.url}#teachers`);
  await setHomework(teacher, /^Test/, "Family");
  await pupil.goto(await linkOf(teacher));
  await press(pupil, "I am Ana");
  await answerWords(pupil, 2);
  await codesOf(pupil);

  await pupil.goto(earlier);
  await press(pupil, "I am Ana");
  await pupil.locator("summary", { hasText: "Animals" }).click();
  const offered = await pupil.locator(".hand-in-code:visible").all();
  assert.deepEqual(await Promise.all(offered.map((box) => box.inputValue())), [code]);
});

test("during a test every way leads back to it, until it is ended", async (t) => {
  const site = await hosted(t);
  const teacher = await teacherWith(t, site);
  await setHomework(teacher, /^Test/, "Animals");
  const pupil = await site.visit(await linkOf(teacher));
  await start(pupil, "Ana");
  await answerWords(pupil, 1);
  await inspect(pupil, "binding-test");
  const list = pupil.url().split("/").at(-2);
  for (const screen of ["list", "edit", "set", "lesson"]) {
    await pupil.goto(`${site.url}#/${screen}/${list}`);
    await shows(pupil, "1 of 4 done");
  }
  await press(pupil, "End the test now");
  await pupil.locator("dialog .primary").press("Enter");
  await paste(teacher, await codesOf(pupil));
  await shows(teacher, "1/4");
  await press(pupil, "Back to the list");
  await shows(pupil, "el perro");
});

test("a game on a list is sent from the list's page, and asks no name", async (t) => {
  const site = await hosted(t);
  const teacher = await teacherWith(t, site);
  await press(teacher, "Unit 3.2");
  await press(teacher, "Send this game");
  const friend = await site.visit(await linkOf(teacher));
  await shows(friend, "Classic, with 6 words");
  await press(friend, "Play");
  await friend.waitForURL(/#\/play\//);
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
  await start(pupil, "Ana");
  await answerWords(pupil, 1);
  await shows(pupil, "Firefox finds your progress by the file’s path");
  await paste(teacher, await codesOf(pupil));
  await shows(teacher, "knows 1");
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
  await setHomework(teacher, /^Test/, "Animals");
  const code = await sit(await site.visit(), await linkOf(teacher), "Ana");
  await teacher.locator(".inbox textarea").fill(code);
  const file = await downloaded(teacher, "Read the codes");

  const afterHoliday = await site.visit(site.url, PHONE);
  await importProgress(afterHoliday, file);
  await afterHoliday.goto(teacher.url());
  await shows(afterHoliday, "4/4");
});
