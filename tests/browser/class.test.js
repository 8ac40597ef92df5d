import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answer,
  chooseFile,
  control,
  doubleTap,
  downloaded,
  guess,
  inspect,
  LAPTOP,
  press,
  PROJECTOR,
  served,
  shows,
} from "./support.js";

const LIST = "Ord;Kategori;Tip\nbjørn;Dyr;<b>bear</b>\nblåbær;Mad;blueberry\n";
const ANSWERS = { Dyr: "bjørn", Mad: "blåbær" };
const MARKUP = "=<img src=x>";

async function openRoom(teacher) {
  await press(teacher, "Open the room");
  return teacher.getByRole("link", { name: "QR code" }).getAttribute("href");
}

async function apply(page, name) {
  await page.getByLabel(/Your name/).fill(name);
  await press(page, "Join");
}

async function join(site, link, name) {
  const page = await site.visit(link);
  await apply(page, name);
  await shows(page, /^Round \d/);
  return page;
}

async function win(page) {
  await answer(page, ANSWERS[await page.locator(".category").textContent()]);
  await shows(page, "You won");
}

test("a self-paced lesson with three pupils, through a restart", async (t) => {
  const site = await served(t);
  const teacher = await site.visit(site.ticketLink, LAPTOP);
  await teacher.getByLabel(/^Paste/).fill("kat\nhund");
  await press(teacher, "Scores");
  await teacher.goBack();
  assert.equal(await teacher.getByLabel(/^Paste/).inputValue(), "kat\nhund");
  assert.ok(teacher.url().endsWith("#/teach"));
  await shows(await site.visit(site.ticketLink), "That link has been used");
  for (const word of ["bjärn", "bjørn"]) {
    await chooseFile(teacher, "Choose a file", "dyr.csv", LIST.replace("bjørn", word));
    await shows(teacher, word);
  }
  await inspect(teacher, "teach-list");
  await press(teacher, "Use this list");
  await teacher.getByLabel("No gallows").check();
  await teacher.getByLabel("Another order").check();
  await inspect(teacher, "teach-plan");
  const link = await openRoom(teacher);
  const code = await teacher.locator(".code").textContent();
  const newTab = await teacher.context().newPage();
  await newTab.goto(teacher.url());
  await shows(newTab, "Nobody has joined");
  await newTab.close();

  const pia = await site.visit(`${site.url}#/join/WRONG`);
  await shows(pia, "No room has that code");
  await pia.getByLabel(/Type its code/).fill(code.toLowerCase());
  await press(pia, "Join");
  await apply(pia, "Pia");
  await shows(pia, /bear|blueberry/);
  assert.equal(await pia.title(), "Liftoff");
  assert.equal(await control(pia, "Liftoff").count(), 0);
  await inspect(pia, "pupil-round");

  const bo = await site.visit(link);
  for (const [name, refusal] of [
    ["pia", "has that name"],
    ["\u3164", "1 to 40"],
    [MARKUP, "Round 1 of 2"],
  ]) {
    await apply(bo, name);
    await shows(bo, refusal);
  }
  await press(bo, "q");
  await win(bo);
  await doubleTap(bo, "Next round");
  await shows(bo, "Round 2 of 2");
  await win(bo);
  await shows(bo, "are now in place 1");

  await site.stop();
  await shows(teacher, "Waiting for the server");
  await site.start();
  await win(pia);
  await press(pia, "Next round");
  await shows(pia, "Round 2 of 2");
  await win(pia);
  await shows(bo, "are now in place 2");

  await press(pia, "Hand over to another pupil");
  await apply(pia, "Cy");
  await press(pia, "x");
  await answer(pia, "z");
  await shows(pia, "z is not");
  await pia.goto(link);
  await press(pia, "Go on as Pia");
  await shows(pia, "You won 2 of 2");
  await pia.goto(link);
  await press(pia, "Go on as Cy");
  assert.doesNotMatch(await teacher.content(), /bjørn|blåbær/);

  await press(teacher, `Remove ${MARKUP}`);
  await shows(bo, "The teacher has removed you");
  await press(bo, "Try again");
  await apply(bo, "Another");
  await shows(bo, "Ask to be let back in");
  await teacher.getByText("Removed").click();
  teacher.context().answer = "=Polly";
  await press(teacher, `Let ${MARKUP} back in`);
  await shows(teacher, "Polly");
  teacher.context().answer = "Cyril";
  await press(teacher, "Rename Cy");
  await shows(pia, "Cyril");
  await teacher.getByLabel("Stop joining").check();
  await teacher.getByLabel("Hide the leaderboard").check();
  await shows(teacher, "Pupils (3)");
  await apply(bo, "Another");

  await press(teacher, "Close the room");
  await shows(pia, /bjørn|blåbær/);
  await inspect(pia, "pupil-recap");
  await teacher.getByRole("cell", { name: "0/3" }).waitFor();
  await inspect(teacher, "room-closed");
  assert.match(
    String(await downloaded(teacher, "Download CSV")),
    /\n1,Pia,2,200,.*\n2,'=Polly,2,185,.*\n3,Cyril,0,.*[nr],unfinished,2/,
  );
  await press(teacher, "Reopen the room");
  await win(pia);
  await press(teacher, "Delete the room");
  await shows(pia, "deleted the room");
  await press(teacher, "Delete the list");
  await shows(teacher, "Choose a file");
  await press(teacher, "Renew the teacher's link");
  await shows(teacher, "printed the new link");
  await shows(await site.visit(site.teacherLink), "This is the teacher's page");
});

test("a class votes against the evil host, through a restart", async (t) => {
  const site = await served(t);
  const teacher = await site.visit(site.teacherLink, PROJECTOR);
  await chooseFile(teacher, "Choose a file", "rhymes.txt", "bill\nfill\nhill\nmill\n");
  await press(teacher, "Use this list");
  await teacher.getByLabel("Lesson").selectOption("together");
  await teacher.getByLabel("Another order").waitFor({ state: "detached" });
  await teacher.getByLabel("Game").selectOption("evil");
  await teacher.getByLabel("Difficulty").waitFor();
  await teacher.getByLabel("Rounds").fill("1");
  const link = await openRoom(teacher);
  const [ada, bo] = [await join(site, link, "Ada"), await join(site, link, "Bo")];
  await press(ada, "z");
  await press(ada, "l");
  await shows(ada, "You voted for l");
  await shows(teacher, "Votes: 1 of 2");
  await inspect(ada, "pupil-vote");
  await press(bo, "l");
  for (const page of [teacher, ada, bo]) await shows(page, "l is letters 3 and 4");

  const cy = await join(site, link, "Cy");
  await press(cy, "z");
  await shows(teacher, "Votes: 1 of 3");
  await site.stop();
  await site.start();
  await press(ada, "i");
  await press(bo, "z");
  await teacher.getByRole("img", { name: "The votes: z: 2, i: 1" }).waitFor();
  await press(ada, "i");
  await shows(teacher, "Votes: 1 of 3");
  await inspect(teacher, "room-together");
  await press(teacher, "End the vote");
  await shows(cy, "i is letter 2");
  await guess(teacher, "bfhm");
  for (const page of [teacher, cy]) await shows(page, "The host began with 4 words");
  await shows(bo, "The class won 1 of 1");
  await inspect(teacher, "room-review");
});

test("a vote on a long word with its meaning fits on the projector", async (t) => {
  const site = await served(t);
  const teacher = await site.visit(site.teacherLink, PROJECTOR);
  const list = "Spanish,English,Unit\nel bolígrafo rojo,red pen,En el colegio\n";
  await chooseFile(teacher, "Choose a file", "clase.csv", list);
  await press(teacher, "Use this list");
  await teacher.getByLabel("Lesson").selectOption("together");
  await teacher.getByLabel("Another order").waitFor({ state: "detached" });
  await press(await join(site, await openRoom(teacher), "Ada"), "l");
  await shows(teacher, "The last vote");
  await inspect(teacher, "room-long-word");
  assert.ok((await teacher.evaluate(() => document.documentElement.scrollHeight)) <= 1080);
});

test("thirty pupils with given names fit on the projector", async (t) => {
  const site = await served(t);
  const teacher = await site.visit(site.teacherLink, PROJECTOR);
  await teacher.getByLabel("List").first().selectOption("en");
  await teacher.getByLabel("Generate the names").check();
  const code = (await openRoom(teacher)).split("/").at(-2);
  await shows(teacher, `0.0.0.0:${new URL(site.url).port}`);
  const post = (pupil, route, json) =>
    fetch(`${site.url}api/${route}`, {
      method: "POST",
      headers: {
        Authorization: `Bearer ${String(pupil).padStart(32, "0")}`,
        "Content-Type": "application/json",
      },
      body: JSON.stringify(json),
    });
  for (let pupil = 0; pupil < 30; pupil++) {
    await post(pupil, "join", { code });
    for (const [moves, letter] of [..."eatoinsrlcdupmhg".slice(pupil % 4)].entries())
      await post(pupil, "game/moves", { game: `${code}/1`, moves, command: { letter } });
  }
  await shows(teacher, "Leaderboard (30)");
  await inspect(teacher, "room-thirty");
  assert.ok((await teacher.evaluate(() => document.documentElement.scrollHeight)) <= 1080);
});
