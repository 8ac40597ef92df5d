// The letters to tap: the language's usual keyboard, or a phone's keypad in the puzzle game.

import { t } from "../core/text.js";
import { h } from "../ui/dom.js";

/** @import { View } from "../types.js" */
/** @import { Attributes } from "../ui/dom.js" */

const QWERTY = "qwertyuiop asdfghjkl zxcvbnm";
const QWERTZ = "qwertzuiop asdfghjkl yxcvbnm";
const NORDIC = "qwertyuiopå asdfghjklöä zxcvbnm";
const RUSSIAN = "йцукенгшщзхъ фывапролджэ ячсмитьбюё";

/** Rows of keys. Any other language gets the one that has most of its letters. @type {Record<string, string>} */
const LAYOUTS = {
  en: QWERTY,
  ru: RUSSIAN,
  ar: "ضصثقفغعهخحج شسيبلاتنمكط ذءؤرىةوزظد",
  ca: "qwertyuiop asdfghjklç zxcvbnm",
  cs: QWERTZ,
  da: "qwertyuiopå asdfghjklæø zxcvbnm",
  de: "qwertzuiopü asdfghjklöä yxcvbnmß",
  el: "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  fi: NORDIC,
  fr: "azertyuiop qsdfghjklm wxcvbn",
  he: "קראטוןםפ שדגכעיחלךף זסבהנמצתץ",
  hr: "qwertzuiopšđ asdfghjklčć yxcvbnmž",
  hu: QWERTZ,
  nb: "qwertyuiopå asdfghjkløæ zxcvbnm",
  sk: QWERTZ,
  sl: "qwertzuiopš asdfghjklčž yxcvbnm",
  sv: NORDIC,
  tr: "ertyuıopğü asdfghjklşi zcvbnmöç",
  uk: "йцукенгшщзхї фівапролджє ячсмитьбюґ",
};
const KEYS_ACROSS = 10;

/**
 * Every letter once. Those that the usual keyboard lacks go above it, or beside its last row.
 * @param {string} language
 * @param {string[]} letters
 */
function rowsOf(language, letters) {
  const covered = (/** @type {string} */ layout) =>
    letters.filter((letter) => layout.includes(letter)).length;
  const layout =
    LAYOUTS[language] ??
    Object.values(LAYOUTS).find((layout) => covered(layout) > (letters.length * 2) / 3) ??
    "";
  const rows = layout.split(" ").map((row) => [...row].filter((key) => letters.includes(key)));
  const others = letters.filter((letter) => !layout.includes(letter));
  const last = rows[rows.length - 1];
  if (last.length + others.length <= KEYS_ACROSS) last.push(...others.splice(0));
  const above = [];
  while (others.length > 0) above.push(others.splice(0, KEYS_ACROSS));
  return [...above, ...rows].filter((row) => row.length > 0);
}

/** A used letter keeps its place and its focus. */
export class Keyboard {
  /** @type {Map<string, HTMLElement>} */
  #keys = new Map();

  /**
   * @param {View} view
   * @param {(letter: string) => void} guess
   */
  constructor(view, guess) {
    for (const { letter } of view.keys) {
      const key = h("button", { type: "button", class: "key" }, capital(letter, view.language));
      key.addEventListener("click", () => {
        if (key.matches(".unused")) guess(letter);
      });
      this.#keys.set(letter, key);
    }
    const group = { role: "group", "aria-label": t("letters"), lang: view.language };
    this.element = view.mode === "puzzle" ? this.#keypad(view, group) : this.#rows(view, group);
  }

  /**
   * Shows at once that a letter is on its way.
   * @param {string} letter
   */
  press(letter) {
    this.#keys.get(letter.toLowerCase())?.classList.add("pressed");
  }

  /**
   * @param {View} view
   * @param {string | null} [vote] A letter to mark as chosen.
   */
  show(view, vote) {
    for (const { letter, state } of view.keys) {
      const key = this.#keys.get(letter);
      if (!key) continue;
      key.className = `key ${state} ${vote === letter ? "voted" : ""}`;
      key.setAttribute("aria-label", state === "unused" ? letter : t(`key-${state}`, letter));
      key.setAttribute("aria-disabled", String(state !== "unused"));
    }
  }

  /**
   * @param {View} view
   * @param {Attributes} group
   */
  #rows({ language }, group) {
    const rows = rowsOf(language, [...this.#keys.keys()]);
    const across = Math.max(KEYS_ACROSS - 1, ...rows.map((row) => row.length));
    return h(
      "div",
      { ...group, class: "keys", "--across": across, "--rows": Math.max(3, rows.length) },
      rows.map((row) =>
        h(
          "div",
          row.map((letter) => this.#keys.get(letter)),
        ),
      ),
    );
  }

  /**
   * @param {View} view
   * @param {Attributes} group
   */
  #keypad({ keys }, group) {
    const phoneKey = (/** @type {string} */ digit) => {
      const own = keys.filter((key) => (key.digit ?? "1") === digit);
      return h(
        "div",
        { role: "group", "aria-label": t("key", digit), "--letters": Math.max(3, own.length) },
        h("b", digit),
        own.map(({ letter }) => this.#keys.get(letter)),
      );
    };
    const rows = ["123", "456", "789"].map((row) => h("div", [...row].map(phoneKey)));
    return h("div", { ...group, class: "keypad-keys" }, rows);
  }
}

/**
 * A letter as a tile or key shows it. One with no capital of its own, such as ß, stays as it is.
 * @param {string} letter
 * @param {string} language
 */
export function capital(letter, language) {
  const upper = language === "tr" ? letter.toLocaleUpperCase("tr") : letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}
