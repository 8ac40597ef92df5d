// Hand-in codes and the marks that are made of them. These need no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findCodes, wordKey, writeCode } from "../../page/homework/code.js";
import { csv } from "../../page/homework/csv.js";
import { hardestWords, Markbook, wordsOf } from "../../page/homework/markbook.js";

const LIST = wordsOf({ entries: "el perro\t1\tdog\nel gato\t1\tcat\nel papá\t2\tdad\n" });

/** `answers` has true for each word that was right, or else what was typed. */
function handIn(name, answers, more = {}) {
  return {
    ...{ name, list: "Unit 3.2", ended: 1_800_000_000, isTest: true, isTurned: false },
    ...{ known: 1, total: 3, ...more },
    answers: Object.entries(answers).map(([word, typed]) => ({
      key: wordKey(word),
      isRight: typed === true,
      typed: typed === true ? [] : typed,
    })),
  };
}

const ANA = handIn("Ана 🙂", { "el perro": true, "el gato": [], "el papá": ["el papa", "<b>"] });
const readings = (text) => findCodes(text).map(({ reading }) => reading.handIn ?? reading);

test("the codes of every release are read", () => {
  for (const { code, holds } of JSON.parse(readFileSync("tests/fixtures/hand-ins.json")))
    assert.deepEqual(readings(code), [holds]);
  assert.equal(wordKey("el papá"), 6190333);
});

test("a code is read however it is wrapped, quoted or followed", () => {
  for (let letters = 1; letters <= 40; letters++) {
    const sent = { ...ANA, name: "Z".repeat(letters), ended: ANA.ended + letters };
    const code = writeCode(sent);
    assert.match(code, /^HM1-[A-Za-z0-9]+$/);
    const wrapped = (between) => code.replace(/.{23}/g, `$&${between}`);
    const endings = ["", ".", "a", "Zb", " thanks, bye"].map((ending) => code + ending);
    for (const text of [...endings, ...["\r\n> ", "=\n", " ", "\u200b"].map(wrapped)])
      assert.deepEqual(findCodes(`Ana: ${text}`)[0].reading, { code, handIn: sent }, text);
  }
});

test("a code that is cut or changed anywhere is named, and never misread", () => {
  const code = writeCode(ANA);
  // The last letter may hold bits that stand for nothing.
  for (let at = "HM1-".length; at < code.length - 1; at++) {
    const [before, after] = [code.slice(0, at), code.slice(at + 1)];
    for (const damaged of [before, before + after, before + (code[at] === "x" ? "y" : "x") + after])
      assert.deepEqual(readings(`${damaged}\n${code}`), ["damaged", ANA], damaged);
  }
  const [{ line, excerpt, reading }] = findCodes("Hello\n\nBo 9:14 HM2-abc");
  assert.deepEqual([line, excerpt, reading], [3, "Bo 9:14 HM2-abc…", "newer"]);
});

test("a code counts once, and only for its own list", () => {
  const strange = handIn("Bo", { Hund: true, Katze: true, "el gato": true }, { list: "Tiere" });
  const revision = { ...ANA, list: "Revision" };
  const renamed = { ...ANA, name: "Cy", list: "Old name" };
  const text = [ANA, strange, ANA, revision, renamed].map(writeCode).join("\n");
  const { accepted, refused } = new Markbook(LIST, []).collect(text, ["Revision"]);
  assert.deepEqual([...accepted.keys()], [ANA, renamed].map(writeCode));
  assert.deepEqual(
    refused.map(({ line, why }) => `${line} ${why.list}`),
    ["2 Tiere", "4 Revision"],
  );
});

test("tries are numbered by pupil and words, and the hardest words count pupils", () => {
  const later = (minutes) => ({ ended: ANA.ended + 60 * minutes });
  const book = new Markbook(LIST, []);
  const sent = [
    handIn("bo  berg", { "el perro": ["el pero"], "el gato": true }, later(2)),
    handIn("Bo Berg", { "el papá": ["el papa"] }, later(1)),
    handIn("Bo Berg", { "el perro": ["el pero"], "el gato": true }),
    handIn("Al", { "el perro": true, "el papá": ["el papa", "papi"] }),
  ];
  const tries = book.tries(sent.map(writeCode));
  assert.deepEqual(
    tries.map(({ handIn, number, right }) => `${handIn.name} ${number} ${right}`),
    ["Al 1 1", "Bo Berg 1 1", "Bo Berg 1 0", "bo berg 2 1"],
  );
  assert.deepEqual(
    hardestWords(book.asked(tries), tries).map(
      ({ word, missedBy, askedOf, typed }) => `${word.text} ${missedBy}/${askedOf} ${typed}`,
    ),
    ["el papá 2/2 el papa,2,papi,1", "el perro 1/2 el pero,2"],
  );
});

test("answers stay with their words when the list is corrected, or two words share a key", () => {
  const corrected = wordsOf({ entries: "la vaca\nel papá\nel gatto\nel perro\n" });
  const found = new Markbook(corrected, ["el gato"]).lookUp(ANA);
  assert.deepEqual(
    [...found].map(([{ text }, { isRight }]) => `${text} ${isRight}`),
    ["el perro true", "el gato false", "el papá false"],
  );

  const many = Array.from({ length: 20_000 }, (_, at) => ({
    text: `word ${(at * 7919).toString(36)}`,
  }));
  const book = new Markbook(many, []);
  const twins = [...book.byKey.values()].find((words) => words.length === 2);
  for (const twin of twins) {
    const neighbour = many[many.indexOf(twin) + 1];
    const answers = handIn("Al", { [twin.text]: true, [neighbour.text]: true });
    assert.deepEqual([...book.lookUp(answers).keys()], [twin, neighbour]);
  }
});

test("a spreadsheet gets text as text, with the separator that Excel expects", () => {
  const rows = [["=1+1", 'a "b"; c', "1/2", "", 7, new Date(2027, 0, 2, 3, 4)]];
  const cells = [`"'=1+1"`, '"a ""b""; c"', `"'1/2"`, "", "7", "2027-01-02 03:04"];
  assert.equal(csv(rows, "en-GB"), `\uFEFF${cells.join(",")}\r\n`);
  assert.equal(csv(rows, "da"), `\uFEFF${cells.join(";")}\r\n`);
});

test("a code with a changed hyphen or capital is read or named, and never skipped", () => {
  const code = writeCode(ANA);
  for (const start of ["Hm1-", "hm1‑", "HM1–", "HM1 — "])
    assert.deepEqual(readings(code.replace("HM1-", start)), [ANA], start);
  assert.equal(typeof readings(code.toLowerCase())[0], "string");
});
