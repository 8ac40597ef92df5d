// The parts of a game screen: tiles, picture, counters and letters.

import { h, svg } from "./dom.js";

/** @typedef {import("./game.js").Screen} Screen */
/** @typedef {{kind: "blank" | "keypad" | "letter" | "symbol", text: string, fresh: boolean}} Tile */
/** @typedef {{letter: string, digit: string | null, state: "unused" | "hit" | "miss"}} Key */

/** More lives than this are shown as a number alone. */
const MOST_HEARTS = 16;

/**
 * The outline, wrapped at spaces. Once the game is over, the answer.
 * @param {Screen} screen
 */
export function tiles({ view, text }) {
  /** @type {HTMLElement[][]} */
  const words = [[]];
  view.tiles.forEach(({ kind, text, fresh }, at) => {
    const answer = view.ending?.cells[at];
    const unfound = answer && (kind === "blank" || kind === "keypad");
    const classes = `tile ${unfound ? "unfound" : kind} ${fresh ? "fresh" : ""}`;
    if (text === " ") words.push([]);
    else
      words[words.length - 1].push(
        h("span", { class: classes }, answer ?? (kind !== "blank" && text)),
      );
  });
  const attributes = {
    class: view.tiles.length > 16 ? "tiles long" : "tiles",
    role: "img",
    "aria-label": view.ending?.answer ?? text.outline,
    "--longest": Math.max(...words.map((word) => word.length)),
  };
  return h(
    "div",
    attributes,
    words.map((word) => h("span", { class: "word" }, word)),
  );
}

/**
 * @param {Screen} screen
 * @param {number} drawnBefore The strokes from this one on are animated.
 */
export function picture({ picture }, drawnBefore) {
  const strokes = picture.map(({ ink, points }, at) =>
    svg("polyline", {
      class: at < drawnBefore ? ink : `${ink} fresh`,
      points: points.join(" "),
      pathLength: 1,
    }),
  );
  return svg("svg", { class: "picture", viewBox: "0 0 100 100", "aria-hidden": "true" }, strokes);
}

/** @param {Screen} screen */
export function counters({ view, text, lives_left: lives }) {
  const marks = { class: "hearts", "aria-hidden": "true" };
  const hearts =
    view.lives <= MOST_HEARTS && h("span", marks, "♥".repeat(lives) + "♡".repeat(view.misses));
  /** @type {[string, string | number | null | undefined][]} */
  const figures = [
    ["Lives", lives],
    ["Points", view.points?.toFixed(1)],
    ["Par", text.par],
    ["Words left", view.words_left],
  ];
  const shown = figures.filter(([, value]) => value !== null && value !== undefined);
  const list = shown.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return h("div", { class: "counters" }, h("dl", {}, list), hearts);
}

/**
 * The alphabet, as a phone keypad in the puzzle game. A used letter keeps its place and its focus.
 * @param {Screen} screen
 * @param {(letter: string) => void} guess
 */
export function letters({ view }, guess) {
  const button = (/** @type {Key} */ { letter, state }) => {
    const used = state !== "unused";
    const attributes = {
      id: `key-${letter}`,
      class: `key ${state}`,
      "aria-label": used && `${letter}, ${state}`,
      "aria-disabled": used && "true",
      click: () => used || guess(letter),
    };
    return h("button", attributes, letter);
  };
  const attributes = { role: "group", "aria-label": "Letters", lang: view.language };
  if (view.mode !== "puzzle")
    return h("div", { ...attributes, class: "keys" }, view.keys.map(button));

  const group = (/** @type {string} */ digit) => {
    const keys = view.keys.filter((key) => (key.digit ?? "1") === digit);
    return h(
      "div",
      { role: "group", "aria-label": `Key ${digit}` },
      h("b", {}, digit),
      keys.map(button),
    );
  };
  return h("div", { ...attributes, class: "keypad-keys" }, [..."123456789"].map(group));
}
