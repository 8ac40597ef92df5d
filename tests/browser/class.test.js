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
  served,
  shows,
} from "./support.js";

const LIST = "Ord;Kategori;Tip\nbjørn;Dyr;<b>bear</b>\nblåbær;Mad;blueberry\n";
const ANSWERS = { Dyr: "bjørn", Mad: "blåbær" };
const MARKUP = "=<img src=x>";
const SPANISH = {
  dog: "el perro",
  horse: "el caballo",
  "red pen": "el bolígrafo rojo",
  window: "la ventana",
  key: "la llave",
  city: "la ciudad",
};
const SPANISH_LIST = [["English", "Spanish"], ...Object.entries(SPANISH)]
  .map(([meaning, word]) => `${word},${meaning}\n`)
  .join("");
const CLASS =
  `Ada,Bo,Maximiliana Fernández,Chloé,Dmitri,Eleanor Whitfield,Farid,Grace,Hiroshi,Ingrid,
Jean-Baptiste,Kwame,Lucía,Mohammed Al-Rashid,Noor,Oliver T,Oliver K,Priya,Quentin,Rosalind,Søren,
Thandiwe,Umar,Valentina,Wojciech,Ximena,Yusuf,Zoë,Αλέξανδρος,Christopher,Anne-Sophie`.split(/,\s*/);

async function teacherWith(site, list, way = "Each at their own pace") {
  const teacher = await site.visit(site.ticketLink, LAPTOP);
  await press(teacher, "Add a list");
  await chooseFile(teacher, "Choose a file", "week 12.csv", list);
  await press(teacher, "Use this list");
  await press(teacher, "Run a lesson");
  await chooseWay(teacher, way);
  return teacher;
}

async function chooseWay(teacher, way) {
  await teacher.getByLabel(way).check();
  const state = way.startsWith("Each") ? "attached" : "detached";
  await teacher.getByLabel("Another order").waitFor({ state });
}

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
  await shows(page, /^Round \d|You are in/);
  return page;
}

async function win(page) {
  await answer(page, ANSWERS[await page.locator(".category").textContent()]);
  await shows(page, "You won");
}

/** Presses a button and agrees to its question. */
async function agree(teacher, action, name) {
  await press(teacher, action);
  if (name) await teacher.getByLabel("The new name").fill(name);
  await press(teacher, "OK");
}

/** Pupils who have no browser. Each function sends one request as one of them. */
async function crowd(site, link, names) {
  const code = link.split("/").at(-2);
  const pupils = names.map((_, number) => async (route, json) => {
    const reply = await fetch(`${site.url}api/${route}`, {
      method: json ? "POST" : "GET",
      headers: {
        Authorization: `Bearer ${String(number).padStart(32, "0")}`,
        "Content-Type": "application/json",
      },
      body: JSON.stringify(json),
    });
    return reply.json();
  });
  for (const [number, ask] of pupils.entries()) await ask("join", { code, name: names[number] });
  return pupils;
}

async function move(pupil, command) {
  const { state } = await pupil("seat");
  return pupil("seat/moves", { expected: state, command });
}

/** Nothing scrolls or is cut off, and no name is too small for the back row. */
async function inspectProjector(teacher, name) {
  await inspect(teacher, name);
  const faults = await teacher.evaluate(() => {
    const boxes = [...document.querySelectorAll(".projected, .scene, [data-fit], [data-fit] li")];
    const isCut = (box) =>
      box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
    const isSmall = (box) => parseFloat(getComputedStyle(box).fontSize) < 15;
    return boxes.filter((box) => isCut(box) || isSmall(box)).map((box) => box.outerHTML);
  });
  assert.deepEqual(faults, [], name);
}

test("a self-paced lesson with three pupils, through a restart", async (t) => {
  const site = await served(t);
  const teacher = await teacherWith(site, LIST);
  await shows(await site.visit(site.ticketLink), "That link has been used");
  await teacher.getByLabel("No gallows").check();
  await teacher.getByLabel("Another order").check();
  await inspect(teacher, "teach-plan");
  const link = await openRoom(teacher);

  const pia = await site.visit(`${site.url}#/join/WRONG`);
  await shows(pia, "No room has that code");
  const code = await teacher.locator(".code").textContent();
  await pia.getByLabel(/Type its code/).fill(code.toLowerCase());
  await press(pia, "Join");
  await shows(pia, "Join room");
  await inspect(pia, "pupil-join");
  await apply(pia, "Pia");
  await shows(pia, "You are in, Pia");
  await shows(teacher, "Pia");
  await inspect(pia, "pupil-lobby");
  await press(teacher, "Start the game");
  await shows(pia, /bear|blueberry/);
  assert.equal(await pia.title(), "Liftoff");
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
  await shows(pia, "x is not");
  await pia.goto(link);
  await press(pia, "Go on as Pia");
  await shows(pia, "You won 2 of 2");
  await pia.goto(link);
  await press(pia, "Go on as Cy");
  assert.doesNotMatch(await teacher.content(), /bjørn|blåbær/);

  await press(teacher, "Pupils and room");
  await agree(teacher, `Remove ${MARKUP}`);
  await shows(bo, "The teacher has removed you");
  await bo.goto(link);
  await shows(bo, "Join room");
  await teacher.getByText("Removed").click();
  await agree(teacher, `Let ${MARKUP} back in`, "=Polly");
  await shows(teacher, "=Polly");
  await apply(bo, "Twice");
  await shows(bo, "Polly");
  await agree(teacher, "Rename Cy", "pia");
  await teacher.locator("dialog").getByText("has that name").waitFor();
  await agree(teacher, "Rename Cy", "Cyril");
  await shows(pia, "Cyril");
  await inspect(teacher, "room-controls");
  await teacher.keyboard.press("Escape");

  await agree(teacher, "End the game");
  await shows(pia, "The teacher has ended the game");
  assert.doesNotMatch(await pia.content(), /bjørn|blåbær/);
  await shows(bo, "finished in place 2");
  await inspect(bo, "pupil-recap");
  await press(teacher, "Pupils and room");
  assert.match(
    String(await downloaded(teacher, "Download CSV")),
    /\n1,Pia,2,40,.*\n2,'=Polly,2,39,.*\n,Cyril,0,.*[nr],unfinished,1/,
  );
  await press(teacher, "Reopen the room");
  await win(pia);
  await press(teacher, "Pupils and room");
  await agree(teacher, "Delete the room");
  await shows(pia, "deleted the room");
  await shows(teacher, "Your lists");
  await pia.goto(site.url);
  await pia.waitForFunction(() => document.title.startsWith("Hangman"));
});

test("a class votes against the evil host, through a restart", async (t) => {
  const site = await served(t);
  const teacher = await teacherWith(site, "bill\nfill\nhill\nmill\n", "Together, by voting");
  await teacher.getByRole("combobox", { name: "Game" }).selectOption("evil");
  await teacher.getByLabel("Difficulty").waitFor();
  await teacher.getByLabel("Rounds").fill("1");
  const link = await openRoom(teacher);
  const [ada, bo] = [await join(site, link, "Ada"), await join(site, link, "Bo")];
  await press(teacher, "Start the game");
  const keysAt = () => teacher.locator(".keys").boundingBox();
  const keysAtFirst = await keysAt();
  assert.ok(await control(teacher, "End the vote").isDisabled());
  await press(ada, "z");
  await press(ada, "l");
  await shows(ada, "You voted for l");
  await shows(teacher, "Votes: 1 of 2");
  assert.deepEqual(await teacher.locator(".ballot li").allTextContents(), ["Bo"]);
  await inspect(ada, "pupil-vote");
  await doubleTap(bo, "x");
  for (const page of [teacher, ada, bo]) await shows(page, "l is letters 3 and 4");
  assert.deepEqual(await keysAt(), keysAtFirst);

  const cy = await join(site, link, "Cy");
  await press(cy, "z");
  await shows(teacher, "Votes: 1 of 3");
  await site.stop();
  await site.start();
  await press(ada, "i");
  await press(bo, "z");
  await teacher.getByRole("img", { name: "The votes: z: 2, i: 1" }).waitFor();
  await shows(ada, "z is not");
  await press(ada, "b");
  await press(ada, "i");
  await shows(ada, "You voted for i");
  await inspectProjector(teacher, "room-evil");
  await press(teacher, "End the vote");
  await shows(cy, "i is letter 2");
  await guess(teacher, "bfhm");
  await shows(bo, "The class won 1 of 1");
  await press(teacher, "Review the round");
  await shows(teacher, "The host began with 4 words");
  await inspect(teacher, "room-review");
  await teacher.keyboard.press("Escape");
  await press(teacher, "Show the podium");
  await shows(teacher, "Points: 2");
  await shows(ada, "The teacher has ended the game");
});

test("thirty-one pupils fit a small projector, from the lobby to the next game", async (t) => {
  const site = await served(t);
  const teacher = await teacherWith(site, SPANISH_LIST);
  const pupils = await crowd(site, await openRoom(teacher), CLASS);
  await shows(teacher, "Pupils: 31");
  await inspectProjector(teacher, "room-lobby");
  await press(teacher, "Start the game");
  await shows(teacher, "Finished: 0 of 31");
  const play = async (pupil, number) => {
    for (let round = 0; round < 3 + (number % 4); round++) {
      const word = SPANISH[(await pupil("seat")).meaning];
      const slips = [word.replace(/.$/, "e"), word.replace(/[aeiou](?=..$)/, "u")];
      const letters = [..."zxqwkh".slice(0, (number * 5 + round * number + round) % 7)];
      for (const answer of slips.slice(0, number % 3)) await move(pupil, { answer });
      for (const letter of letters) await move(pupil, { letter });
      await pupil("seat/next", (await move(pupil, { answer: word })).state);
    }
  };
  await Promise.all(pupils.map(play));
  await shows(teacher, "Finished: 7 of 31");
  await inspectProjector(teacher, "room-race");
  await agree(teacher, "End the game");
  await shows(teacher, "Well played");
  await inspectProjector(teacher, "room-podium");
  await press(teacher, "Words to go over");
  await press(teacher, "Show the misspellings");
  await shows(teacher, "el perre");
  await inspectProjector(teacher, "room-words");

  await press(teacher, "Another game");
  await shows(teacher, "Only the words to go over (6)");
  await chooseWay(teacher, "Together, by voting");
  await press(teacher, "Bring the pupils along");
  await shows(teacher, "Pupils: 31");
  await press(teacher, "Start the game");
  await shows(teacher, "Votes: 0 of 31");
  for (const [number, pupil] of pupils.entries())
    await move(pupil, { letter: "aeaoaeiz"[number % 8] });
  await shows(teacher, "The last vote");
  await inspectProjector(teacher, "room-vote");
  await guess(teacher, "l");
  await shows(teacher, /l is letter/);
  await press(teacher, "Pupils and room");
  assert.match(String(await downloaded(teacher, "CSV of game 1")), /el perro: el perre/);
});

test("a teacher rehearses in one browser, and renews her link while projecting", async (t) => {
  const site = await served(t);
  const projector = await teacherWith(site, LIST);
  const link = await openRoom(projector);
  const newTab = async (url) => {
    const tab = await projector.context().newPage();
    await tab.goto(url);
    return tab;
  };
  const tabs = [];
  for (const name of CLASS.slice(0, 7)) {
    tabs.push(await newTab(link));
    await apply(tabs.at(-1), name);
    await shows(tabs.at(-1), "You are in");
  }
  const desk = await newTab(`${site.url}#/teach`);
  await shows(desk, "Pupils: 7");
  await inspect(desk, "teach-rooms");
  await agree(desk, "Renew the teacher's link");
  await shows(desk, "printed the new link");
  await shows(await site.visit(site.teacherLink), "This is the teacher's page");
  await press(projector, "Start the game");
  for (const tab of tabs) await shows(tab, "Round 1 of 2");
  await join(site, link, "Late");
  await shows(projector, "Finished: 0 of 8");
});

test("a locked lobby invites nobody, an ending shows no answer, and a tie names everybody", async (t) => {
  const site = await served(t);
  const teacher = await teacherWith(site, SPANISH_LIST);
  const pupils = await crowd(site, await openRoom(teacher), CLASS);
  await press(teacher, "Pupils and room");
  await teacher.getByLabel("Stop joining").check();
  await teacher.keyboard.press("Escape");
  await shows(teacher, "The door is shut");
  assert.equal(await teacher.getByText("Come in").count(), 0);
  await press(teacher, "Start the game");
  await shows(teacher, "Finished: 0 of 31");
  const word = SPANISH[(await pupils[0]("seat")).meaning];
  for (const pupil of pupils) await move(pupil, { answer: "you old goat" });
  const misspelt = word + word.at(-1);
  await move(pupils[0], { answer: misspelt });
  await agree(teacher, "End the game");
  await shows(teacher, "The game is over");
  assert.doesNotMatch(await teacher.locator("main").innerText(), new RegExp(word, "i"));
  await inspectProjector(teacher, "room-over");
  await press(teacher, "Words to go over");
  await shows(teacher, word);
  assert.doesNotMatch(await teacher.locator("main").innerText(), RegExp(`goat|${misspelt}`, "i"));
  await press(teacher, "Show the misspellings");
  await shows(teacher, misspelt);
  assert.doesNotMatch(await teacher.locator("main").innerText(), /goat/i);
  await press(teacher, "Pupils and room");
  await teacher.getByText("All wrong answers").click();
  await shows(teacher, "you old goat");

  await agree(teacher, "Reopen the room");
  await shows(teacher, "Finished: 0 of 31");
  for (const pupil of pupils) await move(pupil, { answer: word });
  await agree(teacher, "End the game");
  await shows(teacher, "The podium");
  assert.equal(await teacher.locator(".winners strong").count(), CLASS.length);
  await inspectProjector(teacher, "room-tie");
});
