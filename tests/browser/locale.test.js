import assert from "node:assert/strict";
import { test } from "node:test";
import { guess, hosted, inspect, PHONE, served, shows } from "./support.js";

async function chooseLanguage(page, code) {
  await page.locator("#settings").press("Enter");
  await page.locator("#locale").selectOption(code);
  await page.keyboard.press("Escape");
}

test("a first visit follows the browser, and each language can be chosen apart", async (t) => {
  const site = await hosted(t);
  const page = await site.visit(site.url, { ...PHONE, locale: "da-DK" });
  await page.locator(".classic .row").click();
  await page.getByRole("button", { name: "ø" }).waitFor();
  await guess(page, "q");
  await shows(page, /^-?\d+,\d$/);
  for (const code of ["el", "fr", "es", "da"]) {
    await chooseLanguage(page, code);
    await page.locator(`html[lang=${code}] .key[aria-label^=q][aria-disabled=true]`).waitFor();
    await inspect(page, `game-${code}`);
  }
  await chooseLanguage(page, "en");
  await shows(page, /^q is/);
});

/** Padded text has no plain a, e, o or u, so a word with one is in no message. */
async function checkPadded(page, name) {
  await page.locator("main h1").waitFor();
  const faults = await page.evaluate(() => {
    const data =
      ".tiles, .key, code, pre, td, option, .category, .month, .calendar h1, .code, .title span, .baize strong, .bubble, .marks, .key-move, .tip, .moves, .review > p";
    const parts = [...document.querySelectorAll("header *, main *")].filter(
      (part) => !part.closest(data) && part.checkVisibility(),
    );
    const own = (part) =>
      [...part.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
    const texts = parts.flatMap((part) => [
      ...own(part),
      part.ariaLabel ?? "",
      part.placeholder ?? "",
    ]);
    const isCut = (part) =>
      part.matches("button, a, h1, h2, p, dt") &&
      part.scrollWidth > part.clientWidth + 1 &&
      part.clientWidth > 0;
    return [
      ...texts.filter((text) => /\p{L}[aeou]\p{L}/u.test(text)),
      ...parts.filter(isCut).map((part) => `cut: ${part.textContent}`),
    ];
  });
  assert.deepEqual(faults, [], name);
  await inspect(page, `padded-${name}`);
}

test("a padded language shows no text that is hard-coded or cut off", async (t) => {
  const site = await served(t);
  const page = await site.visit(site.url, PHONE, (context) =>
    context.addInitScript(() => {
      // A new tab starts on a blank page, which has no storage.
      if (location.protocol !== "about:") localStorage.locale = "qps";
    }),
  );
  await checkPadded(page, "home");
  await page.locator("#today").click();
  await guess(page, "q");
  await page.locator(".turn").waitFor();
  await checkPadded(page, "game");
  await guess(page, "jzxwvkfybhmpgudclotnraise");
  await page.locator(".moves").waitFor();
  await checkPadded(page, "ending");
  await page.goto(site.teacherLink);
  await page.locator("main > .teachers h1").waitFor();
  for (const screen of ["scores", "word", "add", "calendar", "teachers"]) {
    await page.goto(`${site.url}#/${screen}`);
    await page.locator(`main > .${screen.split("/")[0].replace("word", "friend")} h1`).waitFor();
    await checkPadded(page, screen.split("/")[0]);
  }
});
