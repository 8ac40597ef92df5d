// Several players on one device, and what each of them keeps.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  addList,
  closeDialog,
  control,
  guess,
  hosted,
  inspect,
  LAPTOP,
  PHONE,
  press,
  served,
  shows,
  storedTexts,
  submit,
  takeName,
} from "./support.js";

const usedKeys = (page) => page.locator(".key:not(.unused)").allTextContents();

async function addPlayer(page, name) {
  await press(page, "Settings");
  await page.getByText("Somebody else").click();
  await submit(page, "The new player’s name", name);
  await isFirstPageOf(page, name);
}

async function isFirstPageOf(page, name) {
  await page.locator(".home").getByText(`You are playing as ${name}.`).waitFor();
  await page.locator("dialog").first().waitFor({ state: "detached" });
}

/** Begins today's game with a guess, and returns the keys that are used then. */
async function beginToday(page) {
  await press(page, "Daily: Play");
  await page.locator(".key.unused").last().press("Enter");
  await page.locator(".turn").waitFor();
  return usedKeys(page);
}

/** All that is stored. Under a server, that is SQLite's file and its log. */
function storeOf(site, page) {
  if (!site.data) return storedTexts(page);
  const files = readdirSync(site.data).filter((name) => /\.db(-wal)?$/.test(name));
  assert.ok(files.length > 0);
  const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");
  return files.map((name) => digest(readFileSync(join(site.data, name))));
}

for (const open of [served, hosted]) {
  test(`Ann's daily game stays hers when Ben is added, ${open.name}`, async (t) => {
    const site = await open(t);
    const page = await site.visit(site.url, open === hosted ? PHONE : LAPTOP);
    await takeName(page, "Ann");
    const annsKeys = await beginToday(page);
    const annsGame = page.url();
    const second = await page.context().newPage();
    await second.goto(annsGame);
    await second.locator(".turn").waitFor();

    await addPlayer(page, "Ben");
    await control(page, "Daily: Play").waitFor();
    await page.keyboard.type("xj");
    await inspect(page, `two-players-${open.name}`);

    await press(page, "Settings");
    await press(page, "Play as Ann");
    await isFirstPageOf(page, "Ann");
    await press(page, /^Daily: (?!Play)/);
    await page.locator(".turn").waitFor();
    await press(page, "Scores");
    await press(page, "Settings");
    await control(page, "Play as Ben").waitFor();
    await inspect(page, `two-players-settings-${open.name}`);
    await press(page, "Play as Ben");
    await isFirstPageOf(page, "Ben");
    await page.evaluate(() => {
      window.homeBefore = document.querySelector(".home");
      history.back();
    });
    await page.waitForFunction(() => !window.homeBefore.isConnected);
    await isFirstPageOf(page, "Ben");
    assert.equal(await page.locator("#trouble").textContent(), "");

    await guess(second, "xjz");
    await isFirstPageOf(second, "Ben");
    await control(second, "Daily: Play").waitFor();

    await press(second, "Settings");
    await press(second, "Play as Ann");
    await isFirstPageOf(second, "Ann");
    await second.goto(annsGame);
    await second.locator(".turn").waitFor();
    assert.deepEqual(await usedKeys(second), annsKeys);
  });

  test(`a tab that comes to the front leaves the former player's game, ${open.name}`, async (t) => {
    const page = await (await open(t)).visit();
    await takeName(page, "Ann");
    await beginToday(page);
    const second = await page.context().newPage();
    await second.goto(page.url());
    await second.locator(".turn").waitFor();

    await addPlayer(page, "Ben");
    await second.evaluate(() => dispatchEvent(new Event("focus")));
    await isFirstPageOf(second, "Ben");
  });

  test(`each player has their own choices, and can be removed, ${open.name}`, async (t) => {
    const page = await (await open(t)).visit();
    const words = page.getByLabel("Language of the words");
    await takeName(page, "Ann");
    await beginToday(page);
    await addPlayer(page, "Ben");
    await addPlayer(page, "Cy");
    await press(page, "Settings");
    await words.selectOption("da");
    await press(page, "Remove Ben");
    await shows(page, "This cannot be undone");
    await press(page, "Cancel");
    await press(page, "Remove Ben");
    await press(page, "OK");
    await isFirstPageOf(page, "Cy");

    await page.reload();
    await press(page, "Settings");
    assert.equal(await words.inputValue(), "da");
    assert.equal(await control(page, "Play as Ben").count(), 0);
    await press(page, "Remove Cy");
    await press(page, "OK");
    await control(page, /^Daily: (?!Play)/).waitFor();
    assert.equal(await page.locator(".home .player").count(), 0);
    await press(page, "Settings");
    assert.equal(await words.inputValue(), "en");
    assert.equal(await page.getByLabel("Name", { exact: true }).inputValue(), "Ann");
    assert.equal(await control(page, /^Remove/).count(), 0);
    const keys = await page.evaluate(() => Object.keys(localStorage));
    assert.deepEqual(keys, open === served ? ["solo"] : []);
  });

  test(`looking at screens changes nothing, even in 2020, ${open.name}`, async (t) => {
    const site = await open(t);
    const page = await site.visit();
    await beginToday(page);
    await press(page, "Hangman");
    await addList(page, "Spanish\tEnglish\nel perro\tdog\nel gato\tcat\n");
    const list = page.url();
    await press(page, "Learn");
    await press(page, "Show me");
    await page.locator(".solution").waitFor();
    const before = await storeOf(site, page);

    await page.clock.setFixedTime("2020-06-01T12:00");
    await page.goto(site.url);
    await shows(page, "In progress");
    await press(page, "Options: Evil");
    await page.getByLabel("Length").waitFor();
    await closeDialog(page);
    await press(page, "Settings");
    await page.getByLabel("Language of the words").waitFor();
    const ofList = ["list", "edit", "set", "lesson"].map((screen) =>
      list.replace("#/list/", `#/${screen}/`),
    );
    const others = ["scores", "teachers", "register", "markbook", "add", "word"].map(
      (screen) => `${site.url}#/${screen}`,
    );
    for (const url of [...ofList, ...others]) {
      await page.goto(url);
      const screen = url.split("#/")[1].split("/")[0].replace("word", "friend");
      await page.locator(`main > .${screen} h1:not([role=alert])`).waitFor();
    }
    assert.deepEqual(await storeOf(site, page), before);
  });
}

test("somebody else is added by name, and a name that is blank or taken is refused", async (t) => {
  const page = await (await served(t)).visit();
  await press(page, "Settings");
  await submit(page, "Name", "\u3164");
  await shows(page, "A name has 1 to 40 characters");
  await submit(page, "Name", "Ann");
  await shows(page, "Your name is now Ann");
  await closeDialog(page);
  await addPlayer(page, "Bo");
  await press(page, "Settings");
  await submit(page, "Name", "ann");
  await shows(page, "Another player on this device is called ann");
  await inspect(page, "name-taken");
  await press(page, "Play as Ann");
  await isFirstPageOf(page, "Ann");
});
