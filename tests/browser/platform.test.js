// SCORM packages, in scorm-again: a run-time that somebody else wrote from the standard.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { answerWords, setHomework, teacherWith, WORDS } from "./homework-support.js";
import { downloaded, hosted, LAPTOP, press, shows } from "./support.js";

const RUN_TIME = readFileSync("node_modules/scorm-again/dist/scorm12.js", "utf8");

/** Saves a package, and returns a platform that has it. */
async function upload(t, ...choices) {
  const site = await hosted(t);
  const teacher = await teacherWith(t, site);
  await setHomework(teacher, ...choices);
  const files = unzipSync(await downloaded(teacher, "Save for Moodle and other platforms"));
  const launch = await teacher.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, "text/xml");
    const id = manifest.querySelector("item").getAttribute("identifierref");
    return manifest.querySelector(`resource[identifier="${id}"]`).getAttribute("href");
  }, strFromU8(files["imsmanifest.xml"]));
  const pages = { "hangman.html": files[launch], "index.html": "<!doctype html><body>" };
  site.edit = (name, contents) => pages[name] ?? contents;
  return { newDevice: () => site.visit(site.url, LAPTOP) };
}

/** Launches the package with what the platform has kept. No call may be refused. */
async function launch(page, name, kept = { core: {} }) {
  await page.reload();
  await page.addScriptTag({ content: RUN_TIME });
  const { lesson_status, lesson_location, score, credit } = kept.core;
  const core = { student_name: name, lesson_status, lesson_location, score, credit };
  await page.evaluate(
    (cmi) => {
      const runTime = new window.Scorm12API({ logLevel: 5 });
      runTime.loadFromJSON(JSON.parse(cmi));
      window.calls = [];
      const watch =
        (call) =>
        (...args) => {
          if (window.isDown && call === "LMSCommit") return "false";
          const answer = runTime[call](...args);
          window.calls.push({ call, args, error: runTime.LMSGetLastError() });
          return answer;
        };
      const calls = ["Initialize", "GetValue", "SetValue", "Commit", "Finish"];
      window.API = Object.fromEntries(calls.map((call) => [`LMS${call}`, watch(`LMS${call}`)]));
      window.kept = () => runTime.renderCMIToJSONObject().cmi;
      document.body.innerHTML = '<iframe src="hangman.html" width="900" height="680"></iframe>';
    },
    JSON.stringify({ core, suspend_data: kept.suspend_data }),
  );
  const frame = page.frameLocator("iframe");
  await press(frame, "Play");
  return frame;
}

async function leave(page) {
  await page.evaluate(() => (document.querySelector("iframe").src = "about:blank"));
  await page.waitForFunction(() => window.calls.at(-1).call === "LMSFinish");
  const calls = await page.evaluate(() => window.calls);
  assert.deepEqual(
    calls.filter(({ error }) => error !== "0"),
    [],
  );
  return page.evaluate(() => window.kept());
}

test("a test reports its mark, its time and each word, and the first mark stands", async (t) => {
  const page = await (await upload(t, /^Test/, "Animals")).newDevice();
  let frame = await launch(page, "García, Ana");
  await answerWords(frame, 4, { bird: "el pajaro" });
  await shows(frame, "platform, for Ana García");
  const kept = await leave(page);
  assert.equal(kept.core.lesson_status, "completed");
  assert.deepEqual({ ...kept.core.score }, { raw: "75", min: "0", max: "100" });
  assert.match(kept.core.session_time, /^00:0\d:\d\d$/);
  assert.deepEqual(
    Object.values(kept.interactions)
      .map(({ id, student_response, result }) => `${id}: ${student_response}, ${result}`)
      .sort(),
    [
      "el_gato: el gato, correct",
      "el_p-e1-jaro: el pajaro, wrong",
      "el_perro: el perro, correct",
      "la_vaca: la vaca, correct",
    ],
  );

  frame = await launch(page, "García, Ana", kept);
  await press(frame, "Test me");
  await answerWords(frame, 4);
  await shows(frame, "that mark stands");
  assert.equal((await leave(page)).core.score.raw, "75");
});

test("practice follows a pupil to another device, and not to the next pupil", async (t) => {
  const platform = await upload(t, "Animals");
  const [school, home] = [await platform.newDevice(), await platform.newDevice()];
  await answerWords(await launch(school, "García, Ana"), 3);
  const kept = await leave(school);
  assert.deepEqual(
    [kept.core.lesson_status, kept.core.score.raw, kept.core.exit],
    ["incomplete", "75", "suspend"],
  );
  // So 300 words take 3,614 of the 4,096 characters.
  assert.equal(kept.suspend_data.length, 14 + 3 * 12);

  const frame = await launch(home, "García, Ana", kept);
  await answerWords(frame, 1);
  await shows(frame, "Sent to your school");
  const { core } = await leave(home);
  assert.deepEqual([core.lesson_status, core.score.raw], ["completed", "100"]);

  await answerWords(await launch(school, "García, Ana"), 1);
  assert.equal((await leave(school)).core.score.raw, "25");
});

test("a result that the platform does not take is handed in as a code", async (t) => {
  const page = await (await upload(t, /^Test/, "Family")).newDevice();
  const frame = await launch(page, "Berg, Bo", { core: {}, suspend_data: "abc:not progress" });
  await page.evaluate(() => (window.isDown = true));
  await answerWords(frame, 2);
  await shows(frame, "has not reached");
  await shows(frame, "under the name Bo Berg");
});

test("a mark that was lost on the way arrives at the next launch, and is the first one", async (t) => {
  const page = await (await upload(t, /^Test/, "Animals")).newDevice();
  const frame = await launch(page, "Berg, Bo");
  await answerWords(frame, 3, { bird: "x", cat: "x", cow: "x", dog: "x" });
  const arrived = await page.evaluate(() => window.kept());
  await answerWords(frame, 1);
  await shows(frame, "If your mark does not appear");
  await leave(page);
  assert.equal(arrived.core.score.raw, "");

  await press(await launch(page, "Berg, Bo", arrived), "Test me");
  await answerWords(frame, 4);
  const { core } = await leave(page);
  assert.deepEqual([core.lesson_status, core.score.raw], ["completed", "25"]);
});

test("a test that is left half done goes on elsewhere, and shows no answer before", async (t) => {
  const platform = await upload(t, /^Test/, "Animals");
  const [school, home] = [await platform.newDevice(), await platform.newDevice()];
  const typos = Object.fromEntries(WORDS.map(([, meaning]) => [meaning, "x"]));
  const frame = await launch(school, "Berg, Bo");
  await answerWords(frame, 2, typos);
  await press(frame, "Go to the first page");
  await press(frame, "Unit 3.2");
  await shows(frame, "2 of 4 done");

  await answerWords(await launch(home, "Berg, Bo", await leave(school)), 2);
  await shows(home.frameLocator("iframe"), "Sent to your school");
  assert.equal((await leave(home)).core.score.raw, "50");
});

test("revising lowers no completed score, a preview writes none, and the list is fixed", async (t) => {
  const page = await (await upload(t, "Family")).newDevice();
  const frame = await launch(page, "Berg, Bo");
  await answerWords(frame, 2);
  await press(frame, "Back to the list");
  await shows(frame, "2 of 2 known");
  assert.equal(await frame.getByText(/(Edit|Delete) the list/).count(), 0);
  await frame.locator("body").evaluate(() => {
    location.hash = location.hash.replace("/list/", "/edit/");
  });
  await shows(frame, "Lists cannot be changed");
  const kept = await leave(page);

  await launch(page, "Berg, Bo", kept);
  await press(frame, "Test me");
  await answerWords(frame, 2, Object.fromEntries(WORDS.map(([, meaning]) => [meaning, "x"])));
  await shows(frame, "0 of 2 known");
  assert.equal((await leave(page)).core.score.raw, "100");

  await answerWords(await launch(page, "Berg, Bo", { core: { credit: "no-credit" } }), 2);
  await shows(frame, "it is not handed in");
  const previewed = await leave(page);
  assert.deepEqual([previewed.core.score.raw, previewed.suspend_data], ["", ""]);
});
