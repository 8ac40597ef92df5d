import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chooseFile, downloaded, hosted, inspect, PHONE, press, served, shows } from "./support.js";

const EXPORT = readFileSync("tests/fixtures/stores/shared-device/export.json");

async function submit(page, label, name) {
  await page.getByLabel(label, { exact: true }).fill(name);
  await page.getByLabel(label, { exact: true }).press("Enter");
}

/** Leaves the settings for the scores, and comes back. */
async function hasPlayed(page, text) {
  await press(page, "Close");
  await page.evaluate(() => (location.hash = "#/scores"));
  await shows(page, text);
  await press(page, "Settings");
}

/** Puts the progress in place as the release of format 1 left it. */
function storeOldProgress(texts) {
  const opening = indexedDB.open("hangman", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
  return new Promise((resolve) => {
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("texts", "readwrite");
      for (const [key, text] of Object.entries({ ...texts, revision: "old" }))
        transaction.objectStore("texts").put(text, key);
      transaction.oncomplete = () => resolve(localStorage.setItem("name", "Ann"));
    };
  });
}

test("old progress opens, outlives a new name, and looks the same in another browser", async (t) => {
  const site = await hosted(t);
  const here = await site.visit();
  await shows(here, /Daily #/);
  await here.evaluate(storeOldProgress, JSON.parse(EXPORT).texts);
  await here.reload();
  await press(here, "Settings");
  await here.getByLabel("Rocket").check();
  await submit(here, "Name", "Anne");
  await shows(here, "Your name is now Anne");
  await here.reload();
  await press(here, "Settings");
  await hasPlayed(here, "6 games, 3 won");
  const file = await downloaded(here, "Export progress");

  const there = await site.visit();
  await press(there, "Settings");
  await chooseFile(there, "Import progress", "progress.json", file);
  await shows(there, "Added: 8 games, 4 learning rounds, 1 list. You are playing as Anne.");
  await there.getByRole("radio", { name: "Rocket", checked: true }).waitFor();
  await inspect(there, "players");
  await hasPlayed(there, "6 games, 3 won");
  await press(there, "Play as Bø");
  await shows(there, "You are playing as Bø");
  await hasPlayed(there, "4 games, 2 won");
});

test("somebody else is added by name, and a name that is blank or taken is refused", async (t) => {
  const site = await served(t);
  const page = await site.visit(site.url, PHONE, (context) =>
    context.addInitScript(() => {
      // A new tab starts on a blank page, which has no storage.
      if (location.protocol !== "about:") localStorage.name ??= "\u3164";
    }),
  );
  await shows(page, /^Daily/);
  await press(page, "Settings");
  await submit(page, "Name", "\u3164");
  await shows(page, "A name has 1 to 40 characters");
  await submit(page, "Name", "Ann");
  await shows(page, "Your name is now Ann");
  await page.getByText("Somebody else").click();
  await submit(page, "The new player’s name", "Bo");
  await shows(page, "You are playing as Bo");
  await submit(page, "Name", "ann");
  await shows(page, "Another player on this device is called ann");
  await inspect(page, "name-taken");
  await press(page, "Play as Ann");
  await shows(page, "You are playing as Ann");
});
