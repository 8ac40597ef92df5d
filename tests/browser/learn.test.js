import assert from "node:assert/strict";
import { test } from "node:test";
import { addList, control, inspect, LAPTOP, PHONE, press, served, shows } from "./support.js";

const UNITS = {
  "Unit 1": { "la pomme": "the apple", "l’école": "the school", "le garçon": "the boy" },
  "Unit 2": { "la fenêtre": "the window", "le pain": "the bread", grand: "big" },
  "Unit 3": { "la sœur": "the sister", "le château": "the castle" },
};
const ROWS = Object.entries(UNITS).flatMap(([unit, words]) =>
  Object.entries(words).map(([word, meaning]) => [word, meaning, unit]),
);
const FRENCH = ["French\tEnglish\tUnit", ...ROWS.map((row) => row.join("\t"))].join("\n");
const APPLE = "French\tEnglish\nla pomme (f)\tthe apple";

const box = (page) => page.getByLabel("Your answer");

async function type(page, text) {
  await box(page).fill(text);
  await box(page).press("Enter");
}

/** The word for the meaning on the card, once that many words are done. */
async function asked(page, done) {
  await shows(page, new RegExp(`^${done} of \\d+ done`));
  await page.locator(".helpers").waitFor();
  const meaning = await page.locator("#prompt").textContent();
  return ROWS.find((row) => row[1] === meaning)[0];
}

/** Gives the browser these voices, and notes what it is asked to say. */
const withVoices = (voices) => (context) =>
  context.addInitScript((voices) => {
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => window.said.push([text, voice.name]);
  }, voices);

const REMOTE = { name: "remote", lang: "fr-FR", localService: false };
const LOCAL = { name: "local", lang: "fr-CA", localService: true };

test("a word is shown, and returns with fewer letters until it is known", async (t) => {
  const site = await served(t);
  const page = await site.visit(site.url, PHONE, withVoices([REMOTE, LOCAL]));
  await addList(page, APPLE);
  await press(page, "Learn");
  await shows(page, "Type the word.");
  assert.equal(await page.locator(".blanks, [data-voice]").count(), 0);
  assert.doesNotMatch(await page.locator("main").innerText(), /\(f\)|pomme/);
  await inspect(page, "learn-question");

  await press(page, "Show me");
  await shows(page, "la pomme (f)");
  await press(page, "Say it aloud");
  assert.deepEqual(await page.evaluate(() => window.said), [["la pomme", "local"]]);
  await inspect(page, "learn-shown");
  await page.reload();
  await shows(page, "come back in a moment");
  await press(page, "Back to the list");
  await press(page, "Go on learning");

  await shows(page, "some of its letters");
  assert.equal(await page.locator(".blanks").textContent(), "lpe");
  await inspect(page, "learn-round");
  await type(page, "la pome");
  await shows(page, "check the spelling");
  assert.equal(await box(page).inputValue(), "la pome");
  assert.equal(await page.locator("mark").textContent(), "_");
  await inspect(page, "learn-near-miss");
  await type(page, "la pomme");
  await page.locator(".helpers").waitFor();
  await shows(page, "some of its letters");
  await type(page, "la pomme");
  await shows(page, /^Type the word\.$/);
  await type(page, "la pomme");
  await shows(page, "You won 1 card");
  assert.equal(await page.locator("main .miss").count(), 0);
  await shows(page, "1 of 1 known");
  await shows(page, "Come back tomorrow");
  await inspect(page, "learn-recap");
});

test("a test on two units ends with a mark, and leads to its mistakes", async (t) => {
  const site = await served(t);
  const page = await site.visit(site.url, LAPTOP, withVoices([LOCAL]));
  await addList(page, FRENCH);
  await page.getByRole("checkbox", { name: "Unit 1" }).check();
  await shows(page, "0 of 3 known");
  await page.getByRole("checkbox", { name: "Unit 2" }).check();
  await shows(page, "0 of 6 known");
  const friday = new Date(Date.now() + 4 * 864e5).toISOString().slice(0, 10);
  await page.getByLabel("Day of my test").fill(friday);
  await shows(page, "every word will come up before it");

  await press(page, "Test me");
  const slips = { "l’école": "l'ecole", "le pain": "la pain" };
  for (let done = 0; done < 6; done++) {
    const word = await asked(page, done);
    assert.equal(await page.locator("progress").evaluate((bar) => Math.round(6 * bar.value)), done);
    assert.equal(await page.locator(".blanks, .solution, mark").count(), 0);
    await type(page, slips[word] ?? word);
  }
  await shows(page, "Mark: 4 of 6");
  await page.getByRole("row", { name: /the bread le pain la pain/ }).waitFor();
  await inspect(page, "learn-mark");

  await press(page, "Practise the mistakes");
  await shows(page, "I hold 2 of your words");
  await press(page, "Back to the list");
  await shows(page, "4 of 6 known");
  await inspect(page, "learn-list");
  await page.goto(site.url);
  await shows(page, "2 words to go over today");

  await page.goBack();
  await press(page, "Delete the list");
  await shows(page, "Add a list");
  assert.doesNotMatch(await page.locator("main").innerText(), /done|due/);
});

test("the words can be looked through, and keys type the language's letters", async (t) => {
  const site = await served(t);
  const page = await site.visit(site.url, PHONE, withVoices([REMOTE]));
  await addList(page, FRENCH);
  await inspect(page, "learn-list-phone");
  assert.equal(await page.getByRole("button", { name: "Say it aloud" }).count(), 0);
  await press(page, "Look through the words");
  await press(page, "Next word");
  const dialog = page.getByRole("dialog");
  await dialog.getByText("the school").waitFor();
  assert.doesNotMatch(await dialog.innerText(), /école/);
  await press(page, "Show the other side");
  await dialog.getByText("l’école").waitFor();
  await inspect(page, "learn-look-through");
  await page.keyboard.press("Escape");

  await press(page, "Learn");
  await box(page).fill("lcole");
  await box(page).evaluate((input) => input.setSelectionRange(1, 1));
  await control(page, "é").tap();
  assert.equal(await box(page).inputValue(), "lécole");
  await press(page, "Give me a letter");
  await shows(page, "Here is a letter");
  assert.match(await page.locator(".blanks").textContent(), /^\s*’?[a-zé]/);
});

test("holding Enter gives up one word only, and a translator leaves the question alone", async (t) => {
  const site = await served(t);
  const page = await site.visit(site.url, LAPTOP);
  await addList(page, FRENCH);
  await press(page, "Learn");
  const prompt = page.locator('#prompt[translate="no"][lang="en"]');
  const first = await prompt.textContent();
  for (let repeats = 0; repeats < 12; repeats++) {
    await page.waitForTimeout(repeats ? 150 : 500);
    await page.keyboard.down("Enter");
  }
  await shows(page, "Take a good look");
  assert.equal(await prompt.textContent(), first);
});

test("a game with a list's words shows the meaning, where voices take no listeners", async (t) => {
  const site = await served(t);
  const asInSafari15 = (context) =>
    context.addInitScript(() => (speechSynthesis.addEventListener = undefined));
  const page = await site.visit(site.url, PHONE, asInSafari15);
  await addList(page, APPLE);
  await press(page, "Play");
  await page.locator(".meaning").getByText("the apple").waitFor();
  await inspect(page, "learn-play");
});

test("a long list shows its first words at once, and the rest when asked", async (t) => {
  const page = await (await served(t)).visit();
  const word = (at) => `pal${String(at).replace(/\d/g, (digit) => "abcdefghij"[digit])}`;
  await addList(page, Array.from({ length: 230 }, (_, at) => `${word(at)}\t${at}th`).join("\n"));
  const rows = page.locator(".word-table tbody tr");
  assert.equal(await rows.count(), 200);
  await press(page, "Show more (30)");
  assert.equal(await rows.count(), 230);
});
