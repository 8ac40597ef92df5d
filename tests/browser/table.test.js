// The table in which a list is checked, typed and corrected.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chooseFile, hosted, inspect, LAPTOP, PHONE, press, served, shows } from "./support.js";

/** Waits until the table has these rows, each as "word|meaning|topic". */
async function hasRows(page, expected) {
  const read = () =>
    page
      .locator(".editable tbody:not(.is-heading, .is-left-out)")
      .evaluateAll((rows) =>
        rows.map((row) => [...row.querySelectorAll("textarea")].map((box) => box.value).join("|")),
      );
  for (let tries = 0; tries < 100 && String(await read()) !== String(expected); tries++)
    await page.waitForTimeout(100);
  assert.deepEqual(await read(), expected);
}

const cell = (page, column, row) =>
  page.getByRole("textbox", { name: column, exact: true }).nth(row);
const paste = (page, text) => page.getByLabel(/^Paste/).fill(text);

async function openReader(t, place, device) {
  const site = await place(t);
  return site.visit(`${site.url}#/add`, device);
}

for (const place of [served, hosted])
  test(`corrections combine, and a new paste starts afresh, ${place.name}`, async (t) => {
    const page = await openReader(t, place, PHONE);
    await paste(page, "dog\tder Hund\ncat\tdie Katse\ncow\tdie Kuh\n");
    await hasRows(page, ["dog|der Hund|", "cat|die Katse|", "cow|die Kuh|"]);
    await cell(page, "Meaning", 1).fill("die Katze");
    await press(page, "Remove cow");
    await press(page, "Swap words and meanings");
    await hasRows(page, ["der Hund|dog|", "die Katze|cat|"]);
    await inspect(page, "table-phone");
    assert.doesNotMatch(await page.locator("main").innerText(), /tsv|pasted|\.txt|--/);

    await paste(page, "rouge = red\nbleu = blue\n");
    await hasRows(page, ["rouge|red|", "bleu|blue|"]);
    await press(page, "Use this list");
    await page.getByRole("heading", { name: "List 1" }).waitFor();
    await shows(page, "0 of 2 known");
  });

test("where there are no meanings it says so, and offers the likely split", async (t) => {
  const page = await openReader(t, hosted, LAPTOP);
  await paste(page, "polar bear\nice cream\nfire engine\n");
  await shows(page, "No meanings were found");
  await press(page, /after the article and word/);
  await hasRows(page, ["polar|bear|", "ice|cream|", "fire|engine|"]);

  await paste(page, "der Hund the dog\nschnell very fast\n");
  await shows(page, "2 words");
  await page.getByLabel("Split each line at").selectOption("After the article and word");
  await hasRows(page, ["der Hund|the dog|", "schnell|very fast|"]);
});

test("a workbook's sheets and columns can be chosen", async (t) => {
  const page = await openReader(t, hosted, LAPTOP);
  await chooseFile(
    page,
    "Choose a file",
    "Term.ods",
    readFileSync("tests/fixtures/lists/sheets.ods"),
  );
  await shows(page, "4 words in 2 topics");
  await shows(page, "Words without a meaning: 1");
  await inspect(page, "table");
  await page.getByRole("checkbox", { name: "Mad" }).uncheck();
  await shows(page, "2 words");
  const word = await cell(page, "Word", 1).inputValue();
  await page.getByRole("combobox", { name: "Hint" }).selectOption("Not used");
  await hasRows(page, ["bjørn||", "blå hval||"]);
  assert.equal(await cell(page, "Word", 1).inputValue(), word);
  await cell(page, "Word", 1).fill("isbjørn");
  await press(page, "Hangman");
  await press(page, "Add a list to learn or play");
  await hasRows(page, ["isbjørn||", "blå hval||"]);
  await press(page, "Use this list");
  await page.getByRole("heading", { name: "Term", exact: true }).waitFor();
  await shows(page, "isbjørn");
});

test("a list is typed, and then corrected and renamed with its progress", async (t) => {
  const page = await openReader(t, hosted, PHONE);
  await press(page, "Type a list");
  await page.keyboard.type("l'été\nsummer\n123\nwinter");
  await press(page, "Use this list");
  await shows(page, "there is no letter in it");
  await cell(page, "Word", 1).fill("l'hivr");
  await press(page, "Use this list");
  await press(page, "Test me");
  for (let asked = 0; asked < 2; asked++) {
    const meaning = await page.locator("#prompt").innerText();
    await page.getByLabel("Your answer").fill(meaning === "summer" ? "l'été" : "non");
    await page.getByLabel("Your answer").press("Enter");
    await page.locator("#prompt").getByText(meaning).waitFor({ state: "detached" });
  }
  await press(page, "Back to the list");
  await shows(page, "1 of 2 known");

  await press(page, "Edit the list");
  await cell(page, "Word", 1).fill("l'hiver");
  await page.getByLabel("The list's name").fill("Seasons");
  await page.reload();
  await hasRows(page, ["l'été|summer|", "l'hiver|winter|"]);
  await inspect(page, "table-edit");
  await press(page, "Save the list");
  await page.getByRole("heading", { name: "Seasons" }).waitFor();
  await shows(page, "l'hiver");
  await shows(page, "1 of 2 known");
  await page.goto(page.url().split("#")[0]);
  await shows(page, "Seasons");
  assert.equal(await page.getByText("List 1").count(), 0);
});

test("corrections outlive other roles, more lines, a stray key and a reload", async (t) => {
  const page = await openReader(t, hosted, PHONE);
  const text = "table - table\nle chat - cta\nla vache - cow";
  await paste(page, text);
  await cell(page, "Word", 0).fill("la table");
  await cell(page, "Meaning", 1).fill("cat");
  await press(page, "Remove la vache");
  await page.getByLabel("The list's name").fill("Week 2");
  await page.getByRole("combobox", { name: "table" }).first().selectOption("Meaning");
  const corrected = ["table|la table|", "cat|le chat|"];
  await hasRows(page, corrected);

  await paste(page, "x");
  await shows(page, "the place for its word is empty");
  await paste(page, text);
  await page.keyboard.type("s");
  await hasRows(page, corrected);
  await paste(page, `le pain - bread\n${text}s\nle lait - milk`);
  const all = ["bread|le pain|", ...corrected, "milk|le lait|"];
  await hasRows(page, all);
  await page.reload();
  await hasRows(page, all);
  assert.equal(await page.getByLabel("The list's name").inputValue(), "Week 2");
});

test("one tap gives a row another role", async (t) => {
  const page = await openReader(t, hosted, PHONE);
  await paste(page, "front\tback\nleft\tright\nsizes\nbig\tsmall\n");
  await shows(page, "3 words");
  await inspect(page, "table-roles");
  await page.locator("tbody.is-heading").getByRole("button", { name: "Word" }).click();
  await page.locator("tbody.is-bare").getByRole("button", { name: "Topic" }).click();
  await hasRows(page, ["front|back|", "left|right|", "sizes||", "big|small|sizes"]);
  await shows(page, "3 words in one topic");
});

test("cells that are pasted into the table fill its rows, and tell the language", async (t) => {
  const page = await openReader(t, hosted, LAPTOP);
  await press(page, "Type a list");
  await cell(page, "Word", 0).evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "el perro\tdog\r\nel gato\tcat\r\nla casa\thouse\r\n");
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await hasRows(page, ["el perro|dog|", "el gato|cat|", "la casa|house|"]);
  await page.getByRole("option", { name: "Spanish (detected)" }).waitFor({ state: "attached" });
});

test("a line that is pasted after a file joins its corrected rows, under their headings", async (t) => {
  const page = await openReader(t, hosted, PHONE);
  await chooseFile(page, "Choose a file", "Pets.txt", "el perro - dgo\nel gato - cat\n");
  await cell(page, "Meaning", 0).fill("dog");
  await paste(page, "la vaca - cow");
  await hasRows(page, ["el perro|dog|", "el gato|cat|", "la vaca|cow|"]);
  const heading = await page.getByRole("columnheader", { name: "Meaning" }).boundingBox();
  assert.ok(Math.abs((await cell(page, "Meaning", 2).boundingBox()).x - heading.x) < 2);
});

test("a file takes no work away unasked, whether it is refused or read", async (t) => {
  const page = await openReader(t, hosted, PHONE);
  await chooseFile(page, "Choose a file", "Sheet.pdf", "%PDF-1.7\n");
  await shows(page, "PDF document cannot be read");
  await paste(page, "dog - el perro\ncat - el gato");
  await press(page, "Swap words and meanings");
  await hasRows(page, ["el perro|dog|", "el gato|cat|"]);

  await chooseFile(page, "Choose a file", "Farm.txt", "cow - vaca\n");
  await hasRows(page, ["vaca|cow|", "el perro|dog|", "el gato|cat|"]);
  await cell(page, "Word", 0).fill("la vaca");
  await chooseFile(page, "Choose a file", "Sheet.pdf", "%PDF-1.7\n");
  await shows(page, "PDF document cannot be read");
  await chooseFile(page, "Choose a file", "Food.txt", "bread - el pan\n");
  await shows(page, "takes the place of Farm.txt");
  await page.keyboard.press("Escape");
  await hasRows(page, ["la vaca|cow|", "el perro|dog|", "el gato|cat|"]);
});

test("pasted cells overwrite no row", async (t) => {
  const page = await openReader(t, hosted, LAPTOP);
  await paste(page, "le chien - dog\nle chat - cat");
  await cell(page, "Word", 0).evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "un\tone");
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await hasRows(page, ["le chien|dog|", "le chat|cat|", "un|one|"]);
});
