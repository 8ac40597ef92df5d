// What a browser keeps: the site for use offline, and a pupil's progress.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answerWords, setHomework, start, teacherWith, WORDS } from "./homework-support.js";
import { downloaded, hosted, PHONE, press, shows } from "./support.js";

test("once it says that it is ready, French and saving a file work offline", async (t) => {
  const site = await hosted(t);
  const page = await teacherWith(t, site);
  await page.goto(site.url);
  await shows(page, /Ready for use offline/);
  await site.stop();
  await page.goto(`${site.url}#/teachers`);
  await page.reload();
  await setHomework(page);
  assert.match(String(await downloaded(page, "Save as a file")), /content="#\/open\/1/);
  await page.evaluate(() => localStorage.setItem("locale", "fr"));
  await page.reload();
  await shows(page, "Envoyer un lien");
});

test("a visitor whose release has been replaced gets the new one", async (t) => {
  const site = await hosted(t);
  site.refuses = /^reader\./;
  const page = await teacherWith(t, site);
  await page.goto(site.url);
  await shows(page, "Not ready for use offline");

  // A new release names another script, and the reader that this visitor lacks is gone.
  const released = '<p id="trouble" data-release="2">';
  site.edit = (name, contents) => (name === "index.html" ? released : contents);
  await page.goto(`${site.url}#/add`);
  await page.getByLabel(/^Paste/).fill("el perro\tdog");
  await page.locator("[data-release]").waitFor({ state: "attached" });
});

test("where storage may be erased, gaps stay long, and a visit within the week is asked for", async (t) => {
  const site = await hosted(t);
  const words = WORDS.slice(0, 1);
  const teacher = await teacherWith(t, site, words);
  await setHomework(teacher);
  const link = await teacher.getByLabel("Link", { exact: true }).inputValue();
  const pupil = await site.visit(site.url, PHONE, (context) =>
    context.addInitScript(() => {
      if (!navigator.storage) return;
      navigator.storage.persisted = async () => localStorage.isKept === "yes";
      navigator.storage.persist = async () => Boolean((localStorage.isKept = "yes"));
    }),
  );
  const openOn = async (day) => {
    await pupil.clock.setFixedTime(new Date(2030, 0, day, 12));
    await pupil.goto(link);
    await start(pupil, "Ana");
  };
  // The second gap would be eleven days.
  for (const day of [1, 4]) {
    await openOn(day);
    await answerWords(pupil, 1, {}, words);
    await shows(pupil, "Safari erases it after a week without a visit");
  }
  await shows(pupil, "within a week");
  assert.equal(await pupil.evaluate(() => localStorage.isKept), undefined);
  await press(pupil, "Ask the browser to keep it");
  await shows(pupil, "has agreed to keep your progress");
  await openOn(10);
  await pupil.waitForURL(/#\/list\//);
});
