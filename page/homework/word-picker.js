// Choosing the words of a homework, by whole units or one by one.

import { t } from "../core/text.js";
import { div, fill, h } from "../ui/dom.js";
import { checkbox, details, faint, fieldset, stack } from "../ui/widgets.js";

/** @import { ListedWord } from "../types.js" */

/** More boxes than these would be slow to draw, and nobody would read them. */
const MOST_BOXES = 2000;

export class WordPicker {
  element = stack();
  #words;
  #ticked;
  #changed;
  #units = stack();
  #boxes = div("word-boxes");
  #count = faint();
  /** The place of the box that was pressed last, from which Shift takes a range. */
  #last = 0;

  /**
   * @param {ListedWord[]} words
   * @param {string[]} ticked
   * @param {() => unknown} changed
   */
  constructor(words, ticked, changed) {
    this.#words = words;
    this.#ticked = new Set(ticked);
    this.#changed = changed;
    const single = details(t("homework-single"), faint(t("homework-range")), this.#boxes);
    single.open = ticked.length > 0;
    fill(this.element, this.#units, single, this.#count);
    fill(this.#boxes, words.slice(0, MOST_BOXES).map(this.#box, this));
    this.#draw();
  }

  /** The chosen words. With no box ticked, that is all of them. */
  words() {
    const all = [...new Set(this.#words.map(({ word }) => word))];
    return this.#ticked.size > 0 ? all.filter((word) => this.#ticked.has(word)) : all;
  }

  /** The names of the units whose words are all ticked. */
  units() {
    const partial = this.#words.filter(({ word }) => !this.#ticked.has(word));
    const lacking = new Set(partial.map(({ unit }) => unit));
    return this.#allUnits().filter((unit) => !lacking.has(unit));
  }

  #allUnits() {
    return [...new Set(this.#words.map(({ unit }) => unit))].filter(Boolean);
  }

  /**
   * @param {ListedWord} listed
   * @param {number} at
   */
  #box({ word, meaning }, at) {
    const click = (/** @type {MouseEvent} */ { shiftKey }) => {
      const from = shiftKey ? this.#last : at;
      this.#last = at;
      this.#tick(this.#words.slice(Math.min(from, at), Math.max(from, at) + 1), box.checked);
    };
    /** @type {HTMLInputElement} */
    const box = h("input", { type: "checkbox", value: word, click });
    return h("label", { class: "check" }, box, h("span", h("bdi", word), " ", h("small", meaning)));
  }

  /**
   * @param {ListedWord[]} words
   * @param {boolean} isOn
   */
  #tick(words, isOn) {
    for (const { word } of words) {
      if (isOn) this.#ticked.add(word);
      else this.#ticked.delete(word);
    }
    this.#draw();
    this.#changed();
  }

  #draw() {
    const whole = this.units();
    const wordsOf = (/** @type {string} */ name) => this.#words.filter(({ unit }) => unit === name);
    const unitBoxes = this.#allUnits().map((unit) =>
      checkbox(unit, whole.includes(unit), (isOn) => this.#tick(wordsOf(unit), isOn)),
    );
    fill(this.#units, unitBoxes.length > 1 && fieldset("checks", t("homework-units"), unitBoxes));
    for (const box of this.#boxes.querySelectorAll("input")) {
      box.checked = this.#ticked.has(box.value);
    }
    fill(
      this.#count,
      t(this.#ticked.size > 0 ? "homework-some" : "homework-all", this.words().length),
    );
  }
}
