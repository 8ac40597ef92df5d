// The parts of a game screen: tiles, picture, counters and letters.

import { h, svg } from "./dom.js";
import { t } from "./text.js";

/** @typedef {import("./types.js").Screen} Screen */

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
        h(
          "span",
          { class: classes, "--at": Math.min(at, 12) },
          answer ?? (kind !== "blank" && text),
        ),
      );
  });
  const attributes = {
    class: view.tiles.length > 16 ? "tiles long" : "tiles",
    role: "img",
    dir: view.right_to_left ? "rtl" : "ltr",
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
    [t("lives"), lives],
    [t("points"), text.points],
    [t("par"), text.par],
    [t("words-left"), view.words_left],
  ];
  const shown = figures.filter(([, value]) => value !== null && value !== undefined);
  const list = shown.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return h("div", { class: "counters" }, h("dl", {}, list), hearts);
}

/** The alphabet, as a phone keypad in the puzzle game. A used letter keeps its place and focus. */
export class Keyboard {
  /** @type {Map<string, HTMLElement>} */
  #keys = new Map();

  /**
   * @param {import("./types.js").View} view
   * @param {(letter: string) => void} guess
   */
  constructor(view, guess) {
    const key = (/** @type {import("./types.js").Key} */ { letter }) => {
      /** @type {HTMLElement} */
      const element = h(
        "button",
        { class: "key", click: () => element.matches(".unused") && guess(letter) },
        letter,
      );
      this.#keys.set(letter, element);
      return element;
    };
    const group = (/** @type {string} */ digit) =>
      h(
        "div",
        { role: "group", "aria-label": t("key", digit) },
        h("b", {}, digit),
        view.keys.filter((it) => (it.digit ?? "1") === digit).map(key),
      );
    const isKeypad = view.mode === "puzzle";
    this.element = h(
      "div",
      {
        class: isKeypad ? "keypad-keys" : "keys",
        role: "group",
        "aria-label": t("letters"),
        lang: view.language,
        dir: view.right_to_left && !isKeypad && "rtl",
      },
      isKeypad ? [..."123456789"].map(group) : view.keys.map(key),
    );
  }

  /**
   * Shows at once that a letter is on its way.
   * @param {string} letter
   */
  press(letter) {
    this.#keys.get(letter.toLowerCase())?.classList.add("pressed");
  }

  /** @param {Screen} screen */
  show({ view, class: inClass }) {
    for (const { letter, state } of view.keys) {
      const key = this.#keys.get(letter);
      if (!key) continue;
      key.className = `key ${state} ${inClass?.vote === letter ? "voted" : ""}`;
      key.setAttribute("aria-label", state === "unused" ? letter : t(`key-${state}`, letter));
      key.setAttribute("aria-disabled", String(state !== "unused"));
    }
  }
}
