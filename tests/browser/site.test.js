// What only the site has to do: work with no server, and keep progress in the browser.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { setHomework, start } from "./homework-support.js";
import {
  addList,
  chooseFile,
  closeDialog,
  downloaded,
  guess,
  hosted,
  LAPTOP,
  PHONE,
  press,
  scratch,
  shows,
  single,
} from "./support.js";

test("after one visit it works offline, and an update waits for the game", async (t) => {
  const site = await hosted(t);
  const page = await site.visit();
  await press(page, /^Daily/);
  await guess(page, "q");
  const holds = (name) =>
    caches
      .keys()
      .then(
        async ([first]) =>
          first && (await (await caches.open(first)).keys()).some(({ url }) => url.includes(name)),
      );
  for (const name of ["/reader.", "/da.", "/fr."])
    while (!(await page.evaluate(holds, name))) await page.waitForTimeout(100);
  const { installabilityErrors } = await (
    await page.context().newCDPSession(page)
  ).send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  site.edit = (name, contents) => (name === "offline.js" ? `${contents};` : contents);
  await page.evaluate(async () => {
    window.isSamePage = true;
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await guess(page, "z");
  await page.getByRole("button", { name: /^z, / }).waitFor();
  assert.ok(await page.evaluate(() => window.isSamePage));

  await site.stop();
  await page.reload();
  await page.getByRole("button", { name: /^z, / }).waitFor();
  await press(page, "Hangman");
  await addList(page, "el perro\tdog\n");
});

test("a teacher saves a file with her list, which works from disk and in a frame", async (t) => {
  const site = await hosted(t);
  const teacher = await site.visit(site.url, LAPTOP);
  await addList(teacher, "word\tmeaning\nel papá\tdad </script>\n");
  await setHomework(teacher);
  const file = join(scratch(t), "list.html");
  writeFileSync(file, await downloaded(teacher, "Save as a file"));
  const pupil = await site.visit(pathToFileURL(file).href, { ...PHONE, offline: true });
  site.edit = (name, contents) => (name === "hangman.html" ? readFileSync(file) : contents);
  await teacher.setContent(
    '<iframe src="hangman.html" sandbox="allow-scripts allow-forms" height="700"></iframe>',
  );
  const framed = teacher.frameLocator("iframe");
  for (const page of [pupil, framed]) {
    await start(page, "Ana");
    await shows(page, "dad </script>");
    await page.getByLabel("Your answer").fill("el papa");
    await page.getByLabel("Your answer").press("Enter");
    await shows(page, /accent/);
  }
  await shows(framed, "not saving your progress");
  await teacher.setContent('<iframe src="./" height="700"></iframe>');
  await press(framed, /^Daily/);
  await press(framed, "q");
  await shows(framed, /^q is/);
});

test("progress is exported and imported, and that of every release opens", async (t) => {
  const site = await hosted(t);
  const [here, there] = [await site.visit(), await site.visit()];
  await press(here, "Settings");
  await press(there, "Settings");
  await chooseFile(
    here,
    "Import progress",
    "p.json",
    readFileSync("tests/fixtures/stores/browser-1.json"),
  );
  await shows(here, "Added: ");
  const file = await downloaded(here, "Export progress");
  await chooseFile(there, "Import progress", "p.json", file.subarray(0, 900));
  await shows(there, "Nothing was changed");
  for (const outcome of ["Added: ", "here already"]) {
    await chooseFile(there, "Import progress", "p.json", file);
    await shows(there, outcome);
  }
  await closeDialog(there);
  await press(there, /^Evil, normal/);
  await there.getByRole("button", { name: /^q, / }).waitFor();
  await press(there, "Scores");
  await shows(there, "1 game, 0 won");
  await press(there, "Hangman");
  await press(there, "tiere.txt");
  await shows(there, "4 of 4 known");
});

test("full storage, a failed download and no WebAssembly are each said", async (t) => {
  const site = await hosted(t);
  const without = (script) =>
    site.visit(site.url, PHONE, (context) => context.addInitScript(script));
  const full = await without(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (!window.hasRoom) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
  await press(full, /^Evil/);
  await guess(full, "q");
  await shows(full, "not saving your progress");
  await full.getByRole("button", { name: /^q, / }).waitFor();
  await full.evaluate(() => (window.hasRoom = true));
  await guess(full, "z");
  await full.getByRole("button", { name: /^z, / }).waitFor();
  await full.reload();
  await full.getByRole("button", { name: /^q, / }).waitFor();

  await shows(await without(() => delete window.WebAssembly), "cannot run WebAssembly");

  site.refuses = /\.wasm$/;
  const page = await site.visit();
  await shows(page, "could not be downloaded");
  site.refuses = undefined;
  await press(page, "Try again");
  await shows(page, "Can you beat");
});

test("the first page, left open overnight, offers the new day's game", async (t) => {
  const site = await hosted(t);
  const page = await site.visit(site.url, undefined, (context) => context.clock.install());
  await press(page, /^Daily/);
  await press(page, "Hint");
  await shows(page, "out of the top ten");
  await press(page, "Give me a hint");
  await shows(page, "Hint: try");
  await guess(page, "qjzxwvkfybhmpgudclotnraise");
  await shows(page, "Next game in");
  await press(page, "Hangman");
  await shows(page, "Today is done");
  await page.clock.fastForward("24:00:00");
  await page.getByRole("button", { name: "Daily: Play" }).waitFor();
});

test("the site's index, opened from disk, leads to the single file", async (t) => {
  const site = await single(t);
  await shows(await site.visit(site.url.replace("hangman.html", "index.html")), "Can you beat");
});
