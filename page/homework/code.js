// The code that a pupil hands in. Teachers keep codes, so every later release must read them.
// docs/site.md has the layout.

/**
 * @typedef {object} HandIn A finished sitting or test.
 * @property {string} name
 * @property {string} list The list's name on the pupil's device.
 * @property {number} ended In seconds since 1970.
 * @property {boolean} isTest
 * @property {boolean} isTurned Whether the meanings were asked for.
 * @property {number} known How many of the homework's words the pupil knows by now.
 * @property {number} total How many words the homework has.
 * @property {Answer[]} answers
 */

/**
 * @typedef {object} Answer
 * @property {number} key The word's {@link wordKey}.
 * @property {boolean} isRight At the first asking, with no help.
 * @property {string[]} typed The wrong answers.
 */

/**
 * @typedef {object} Found What a text has at one start of a code.
 * @property {number} line
 * @property {string} excerpt The start of the code, and what stands before it on its line.
 * @property {{code: string, handIn: HandIn} | "damaged" | "newer"} reading
 */

const VERSION = "1";
/** Phones and word processors change capitals and hyphens. */
const START = /HM(\d) ?[\p{Pd}−]/giu;
const IS_TEST = 1;
const IS_TURNED = 2;
/** The bytes of each number. */
const SIZE = { length: 3, flags: 1, ended: 4, count: 2, answer: 3, checksum: 4 };
const LONGEST_TEXT = 60;

/** Chat programs read signs as formatting, so a code is base64 with letters in their place. */
const ESCAPES = { Z: "Za", "+": "Zb", "/": "Zc" };
const UNESCAPES = Object.fromEntries(Object.entries(ESCAPES).map(([sign, pair]) => [pair, sign]));

/**
 * FNV-1a, in 32 bits.
 * @param {Iterable<number>} bytes
 */
function hash(bytes) {
  let value = 0x811c9dc5;
  for (const byte of bytes) value = Math.imul(value ^ byte, 0x01000193);
  return value >>> 0;
}

const utf8 = (/** @type {string} */ text) => new TextEncoder().encode(text);

/**
 * 23 bits that stand for a word. Unlike its place in the list, they outlast a correction of the
 * other words.
 * @param {string} word
 */
export const wordKey = (word) => hash(utf8(word)) >>> 9;

/**
 * @param {number} value
 * @param {number} size
 */
const bigEndian = (value, size) =>
  Array.from({ length: size }, (_, at) => (value >>> (8 * (size - 1 - at))) & 0xff);

/** Short, and free of the line breaks and tabs that part the texts. */
const cell = (/** @type {string} */ text) =>
  [...text.replace(/\s+/g, " ").trim()].slice(0, LONGEST_TEXT).join("");

/** @param {HandIn} handIn */
export function writeCode({ name, list, ended, isTest, isTurned, known, total, answers }) {
  const mistakes = answers.filter(({ isRight }) => !isRight);
  const texts = [[name], [list], ...mistakes.map(({ typed }) => typed)];
  const body = [
    ...bigEndian((isTest ? IS_TEST : 0) | (isTurned ? IS_TURNED : 0), SIZE.flags),
    ...bigEndian(ended, SIZE.ended),
    ...[known, total, answers.length].flatMap((count) => bigEndian(count, SIZE.count)),
    ...answers.flatMap(({ key, isRight }) => bigEndian(2 * key + Number(isRight), SIZE.answer)),
    ...utf8(texts.map((cells) => cells.map(cell).join("\t")).join("\n")),
  ];
  return spell([
    ...bigEndian(body.length, SIZE.length),
    ...bigEndian(hash(body), SIZE.checksum),
    ...body,
  ]);
}

/** @param {number[]} bytes */
function spell(bytes) {
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join("")).replace(/=+$/, "");
  const letters = base64.replace(/[Z+/]/g, (sign) => ESCAPES[/** @type {"Z"} */ (sign)]);
  return `HM${VERSION}-${letters}`;
}

/**
 * The code at the start of a text, however it was wrapped or quoted, and whatever follows it.
 * @param {string} version
 * @param {string} text What follows the version.
 * @returns {Found["reading"]}
 */
function read(version, text) {
  if (version !== VERSION) return version > VERSION ? "newer" : "damaged";
  const base64 = text.replace(/[^A-Za-z0-9]+/g, "").replace(/Z[abc]/g, (pair) => UNESCAPES[pair]);
  const binary = atob(base64.length % 4 === 1 ? base64.slice(0, -1) : base64);
  let at = 0;
  const number = (/** @type {number} */ size) => {
    let value = 0;
    for (const end = at + size; at < end; at++) value = 256 * value + binary.charCodeAt(at);
    return value;
  };
  const length = number(SIZE.length);
  const checksum = number(SIZE.checksum);
  // Reading past the end gives NaN, which fails every comparison.
  if (!(at + length <= binary.length)) return "damaged";
  const bytes = new Uint8Array(at + length).map((_, place) => binary.charCodeAt(place));
  if (hash(bytes.subarray(at)) !== checksum) return "damaged";

  const flags = number(SIZE.flags);
  const ended = number(SIZE.ended);
  const known = number(SIZE.count);
  const total = number(SIZE.count);
  const count = number(SIZE.count);
  if (!(count > 0 && at + count * SIZE.answer <= bytes.length)) return "damaged";
  const marks = Array.from({ length: count }, () => number(SIZE.answer));
  const [name, list = "", ...mistakes] = new TextDecoder().decode(bytes.subarray(at)).split("\n");
  const answers = marks.map((mark) => {
    const isRight = mark % 2 === 1;
    const typed = isRight ? [] : (mistakes.shift() ?? "").split("\t").filter(Boolean);
    return { key: mark >>> 1, isRight, typed };
  });
  const isTest = Boolean(flags & IS_TEST);
  const isTurned = Boolean(flags & IS_TURNED);
  const handIn = { name, list, ended, isTest, isTurned, known, total, answers };
  return { code: spell([...bytes]), handIn };
}

/**
 * Every code in a text, such as a whole chat.
 * @param {string} text
 * @returns {Found[]}
 */
export function findCodes(text) {
  const starts = [...text.matchAll(START)];
  let line = 1;
  return starts.map(({ 0: start, 1: version, index }, at) => {
    const linesBefore = text.slice(starts[at - 1]?.index ?? 0, index).split("\n");
    line += linesBefore.length - 1;
    const rest = text.slice(index + start.length, starts[at + 1]?.index);
    const lead = linesBefore[linesBefore.length - 1].slice(-40).trimStart();
    return {
      line,
      excerpt: `${lead}${start}${rest.match(/^\w{0,12}/)}…`,
      reading: read(version, rest),
    };
  });
}
