import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect, launch, PHONE, press, PROJECTOR, shows } from "./support.js";

const LIST = "Ord;Kategori;Tip\nbjørn;Dyr;<b>bear</b>\nblåbær;Mad;blueberry\n";
const ANSWERS = { Dyr: "bjørn", Mad: "blåbær" };
const MARKUP = "=<img src=x>";

async function win(page) {
  const answer = ANSWERS[await page.locator(".category").textContent()];
  for (const letter of new Set(answer)) await press(page, letter);
  await shows(page, "You won with 100.0 points");
}

test("a teacher and two pupils play a room", async (t) => {
  const site = await launch(t);
  const teacher = await site.visit(site.teacherLink, PROJECTOR);
  await teacher.getByLabel(/^Paste/).fill('"Dyr" "kat');
  await shows(teacher, "line 1");
  assert.ok(teacher.url().endsWith("#/teach"));
  const buffer = Buffer.from(LIST, "latin1");
  await teacher
    .getByLabel(/choose a file/)
    .setInputFiles({ name: "dyr.csv", mimeType: "text/csv", buffer });
  await shows(teacher, /Entries: 2.*Danish/);
  await shows(teacher, "<b>bear</b>");
  await teacher.getByLabel("No gallows").check();
  await inspect(teacher, "desktop-teach");
  await press(teacher, "Open the room");
  const code = await teacher.locator(".code").textContent();

  const ada = await site.visit(site.url, PHONE);
  await ada.getByLabel(/Type its code/).fill(code.toLowerCase());
  await press(ada, "Join");
  await ada.getByLabel("Your name").fill("Ada");
  await inspect(ada, "phone-join");
  await press(ada, "Join");
  const link = await teacher.getByRole("link", { name: "QR code to join" }).getAttribute("href");
  const bo = await site.visit(link, PHONE);
  await bo.getByLabel("Your name").fill(MARKUP);
  await press(bo, "Join");

  await shows(ada, "Round 1 of 2");
  assert.equal(await ada.title(), "Liftoff");
  await inspect(ada, "phone-round");
  await win(ada);
  await press(ada, "Next round");
  await shows(ada, "Round 2 of 2");
  await win(ada);
  await shows(ada, "You won 2 of 2");
  await bo.keyboard.type("qwxzcv");
  await shows(bo, "You lost");

  await teacher.getByRole("img", { name: "1 of 2 finished" }).waitFor();
  await shows(teacher, MARKUP);
  assert.doesNotMatch(await teacher.content(), /bjørn|blåbær/);
  await inspect(teacher, "desktop-room");
  await press(teacher, "Close the room");
  await shows(teacher, /bjørn|blåbær/);
  await inspect(teacher, "desktop-closed");
  await press(bo, "Next round");
  await shows(bo, "The room is closed");

  const [download] = await Promise.all([
    teacher.waitForEvent("download"),
    press(teacher, "Download CSV"),
  ]);
  assert.match(
    readFileSync(await download.path(), "utf8"),
    /\n1,Ada,2,200,.*\n2,'=<img src=x>,0,-90,/,
  );

  await press(teacher, `Remove ${MARKUP}`);
  await shows(teacher, "Leaderboard (1)");
  await bo.reload();
  await shows(bo, "There is no game here");
  await press(teacher, "Delete the room");
  await shows(teacher, "Play with a class");
  assert.doesNotMatch(await teacher.innerText("main"), new RegExp(code));
});

test("a typed list keeps its rounds, and long texts fit the projector", async (t) => {
  const site = await launch(t);
  const teacher = await site.visit(site.teacherLink, PROJECTOR);
  const saying = (number) => `Der er ingen ko på isen ${"abcdefghijklmno"[number]}`;
  await teacher.getByLabel("Rounds").fill("15");
  await teacher.getByLabel(/^Paste/).fill(saying(0));
  await shows(teacher, "Entries: 1.");
  await teacher.getByLabel(/^Paste/).fill([...Array(15).keys()].map(saying).join("\n"));
  await shows(teacher, "Entries: 15.");
  assert.equal(await teacher.getByLabel("Rounds").inputValue(), "15");
  await press(teacher, "Open the room");

  const link = await teacher.getByRole("link", { name: "QR code to join" }).getAttribute("href");
  const pupil = await site.visit(link, PHONE);
  await pupil.getByLabel("Your name").fill("Anne-Sofie Wøllesen-Mølgaard Kjærsgaard");
  await press(pupil, "Join");
  await shows(pupil, "Round 1 of 15");
  await inspect(pupil, "phone-phrase");
  await pupil.keyboard.type("qwxzyv");
  await shows(pupil, "You lost");
  await press(teacher, "Close the room");
  await shows(teacher, "Der er ingen ko");
  await inspect(teacher, "desktop-long");
  const hidden = (boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth);
  assert.deepEqual(await teacher.locator(".scroller").evaluateAll(hidden), [0, 0]);
});
