// From the codes that were handed in to a teacher's marks: who tried what, and what was hardest.

import { findCodes, wordKey } from "./code.js";

/** @import { Packed } from "../types.js" */
/** @import { Answer, HandIn } from "./code.js" */

/** @typedef {{text: string, unit: string, meaning: string}} Word */

/**
 * @typedef {object} Try One hand-in, with its words looked up.
 * @property {string} code
 * @property {HandIn} handIn
 * @property {number} number From 1, among the pupil's tries of this kind at any of these words.
 * @property {number} right
 * @property {Map<Word, Answer>} answers
 */

/**
 * @typedef {object} MissedWord
 * @property {Word} word
 * @property {number} missedBy The pupils who missed it in any try.
 * @property {number} askedOf
 * @property {[string, number][]} typed Each wrong answer with its count, the commonest first.
 */

/**
 * @param {Packed} list
 * @returns {Word[]} A word that stands in two units is there twice.
 */
export function wordsOf({ entries }) {
  const rows = entries.split("\n").filter(Boolean);
  return rows.map((row) => {
    const [text, unit = "", meaning = ""] = row.split("\t");
    return { text, unit, meaning };
  });
}

/** "anna  berg" is "Anna Berg". */
const pupilOf = (/** @type {HandIn} */ { name }) => name.normalize("NFKC").toLowerCase();

/**
 * @template T, K
 * @param {Iterable<T>} items
 * @param {(item: T) => K} keyOf
 */
function groupBy(items, keyOf) {
  /** @type {Map<K, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

export class Markbook {
  /**
   * @param {Word[]} listed The list as it is now.
   * @param {string[]} formerWords Words that were handed in, and may have been corrected since.
   */
  constructor(listed, formerWords) {
    const former = formerWords.map((text) => ({ text, unit: "", meaning: "" }));
    const spellings = groupBy([...listed, ...former], ({ text }) => text);
    /** Each spelling once, in the list's order. */
    this.words = Array.from(spellings.values(), ([first]) => first);
    this.byKey = groupBy(this.words, ({ text }) => wordKey(text));
  }

  /**
   * The answers to those words that are known here.
   * @param {HandIn} handIn
   */
  lookUp({ answers }) {
    const candidates = answers.map(({ key }) => this.byKey.get(key) ?? []);
    /** @type {Map<Word, Answer>} */
    const found = new Map();
    // In a long list two words may share a key. The one that was asked lies nearer to the others.
    const [anchor] = candidates.find((words) => words.length === 1) ?? [];
    const distance = (/** @type {Word} */ word) =>
      Math.abs(this.words.indexOf(word) - this.words.indexOf(anchor));
    candidates.forEach((words, at) => {
      const free = words.filter((word) => !found.has(word));
      const [word] = free.sort((one, other) => distance(one) - distance(other));
      if (word) found.set(word, answers[at]);
    });
    return found;
  }

  /**
   * Sorts the codes in a text. A list may have been renamed, so its words say which it is.
   * @param {string} text
   * @param {string[]} otherLists The names of the teacher's other lists.
   */
  collect(text, otherLists) {
    /** @type {Map<string, Word[]>} The words of each code that belongs here. */
    const accepted = new Map();
    /** @type {{line: number, excerpt: string, why: "damaged" | "newer" | HandIn}[]} */
    const refused = [];
    for (const { line, excerpt, reading } of findCodes(text)) {
      if (typeof reading === "string") {
        refused.push({ line, excerpt, why: reading });
        continue;
      }
      const { code, handIn } = reading;
      const words = [...this.lookUp(handIn).keys()];
      const belongs =
        2 * words.length >= handIn.answers.length && !otherLists.includes(handIn.list);
      if (belongs) accepted.set(code, words);
      else refused.push({ line, excerpt, why: handIn });
    }
    return { accepted, refused };
  }

  /**
   * By pupil, and then by time.
   * @param {string[]} codes
   * @returns {Try[]}
   */
  tries(codes) {
    const readings = findCodes(codes.join("\n"))
      .flatMap(({ reading }) => (typeof reading === "string" ? [] : [reading]))
      .sort((one, other) => one.handIn.ended - other.handIn.ended);
    const pupils = [...groupBy(readings, ({ handIn }) => pupilOf(handIn))];
    pupils.sort(([one], [other]) => one.localeCompare(other, undefined, { numeric: true }));
    return pupils.flatMap(([, own]) => {
      /** @type {Map<string, number>} */
      const timesAsked = new Map();
      return own.map(({ code, handIn }) => {
        const asked = handIn.answers.map(({ key }) => `${handIn.isTest} ${handIn.isTurned} ${key}`);
        const number = 1 + Math.max(...asked.map((question) => timesAsked.get(question) ?? 0));
        for (const question of asked) timesAsked.set(question, number);
        const right = handIn.answers.filter(({ isRight }) => isRight).length;
        return { code, handIn, number, right, answers: this.lookUp(handIn) };
      });
    });
  }

  /**
   * The words that any of the tries asked, in the list's order.
   * @param {Try[]} tries
   */
  asked(tries) {
    return this.words.filter((word) => tries.some(({ answers }) => answers.has(word)));
  }
}

/** @param {Try[]} tries */
export const countPupils = (tries) => new Set(tries.map(({ handIn }) => pupilOf(handIn))).size;

/**
 * The words that anybody missed, those that the most pupils missed first.
 * @param {Word[]} words
 * @param {Try[]} tries
 * @returns {MissedWord[]}
 */
export function hardestWords(words, tries) {
  const judge = (/** @type {Word} */ word) => {
    const asking = tries.filter(({ answers }) => answers.has(word));
    const missing = asking.filter(({ answers }) => !answers.get(word)?.isRight);
    const typed = missing.flatMap(({ answers }) => answers.get(word)?.typed ?? []);
    /** @type {[string, number][]} */
    const counts = Array.from(groupBy(typed, String), ([text, all]) => [text, all.length]);
    counts.sort(([, one], [, other]) => other - one);
    return { word, missedBy: countPupils(missing), askedOf: countPupils(asking), typed: counts };
  };
  return words
    .map(judge)
    .filter(({ missedBy }) => missedBy > 0)
    .sort((one, other) => other.missedBy - one.missedBy || one.askedOf - other.askedOf);
}
