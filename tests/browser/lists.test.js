// A list stays one list, however it is renamed, edited or brought in again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answerWords, setHomework, start, teacherWith } from "./homework-support.js";
import {
  chooseFile,
  closeDialog,
  exported,
  hosted,
  importProgress,
  LAPTOP,
  press,
  served,
  shows,
} from "./support.js";

const FILE = "Spanish\tEnglish\nel perro\tdog\nel gato\tcat\n";

async function hasLists(page, names) {
  await press(page, "Hangman");
  await shows(page, /Daily #/);
  assert.deepEqual(await page.locator('.home a[href^="#/list/"] bdi').allTextContents(), names);
}

async function addFile(page, contents) {
  await press(page, "Add a list to learn or play");
  await chooseFile(page, "Choose a file", "Pets.tsv", contents);
  await press(page, "Use this list");
}

/** On a list's page, renames it and changes its first meaning. */
async function edit(page, name, meaning) {
  await press(page, "Edit the list");
  await page.getByRole("textbox", { name: "Meaning", exact: true }).first().fill(meaning);
  await page.getByLabel("The list's name").fill(name);
  await press(page, "Save the list");
  await page.getByRole("heading", { name }).waitFor();
}

for (const open of [served, hosted]) {
  test(`a file that is added again replaces its list, or stands beside it, ${open.name}`, async (t) => {
    const page = await (await open(t)).visit(undefined, LAPTOP);
    await addFile(page, FILE);
    await press(page, "Test me");
    await answerWords(page, 2);
    await press(page, "Back to the list");
    const address = page.url();
    await edit(page, "Animals", "dog");
    assert.equal(page.url(), address);

    await press(page, "Hangman");
    await addFile(page, `${FILE}la vaca\tcow\n`);
    await shows(page, "Replace the list Animals?");
    await closeDialog(page);
    await press(page, "Use this list");
    await press(page, "Replace it");
    await shows(page, "2 of 3 known");
    assert.equal(page.url(), address);
    await hasLists(page, ["Animals"]);

    await addFile(page, FILE);
    await press(page, "Keep both");
    await shows(page, "of 2 known");
    await hasLists(page, ["Animals", "Pets"]);
  });

  test(`a list that is renamed and sent again is one list, ${open.name}`, async (t) => {
    const site = await open(t);
    const teacher = await teacherWith(t, site);
    const pupil = await site.visit();
    const send = async () => {
      await setHomework(teacher);
      await pupil.goto(await teacher.getByLabel("Link", { exact: true }).inputValue());
      await start(pupil, "Ana");
      await press(pupil, "Back to the list");
    };
    await send();
    await press(teacher, "For teachers");
    await press(teacher, "Unit 3.2");
    await edit(teacher, "Week 9", "hound");
    await send();
    await shows(pupil, "hound");
    await hasLists(pupil, ["Week 9"]);
  });
}

test("a list that is renamed is one list after an import, in either direction", async (t) => {
  const site = await hosted(t);
  const [here, there] = [await site.visit(), await site.visit()];
  await addFile(here, FILE);
  await shows(here, "0 of 2 known");
  const early = await exported(here);
  await importProgress(there, early);
  await edit(here, "Animals", "hound");
  await importProgress(there, await exported(here), "The rest of it was added");
  await importProgress(here, early);
  for (const page of [here, there]) {
    await hasLists(page, ["Animals"]);
    await press(page, "Animals");
    await shows(page, "hound");
  }
});
