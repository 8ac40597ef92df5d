// Choosing the words of a homework, by whole units or one by one.

import { t } from "../core/text.js";
import { div, fill, h } from "../ui/dom.js";
import { checkbox, details, faint, fieldset, stack } from "../ui/widgets.js";

/** @import { ListedWord } from "../types.js" */

/** More boxes than these would be slow to draw, and nobody would read them. */
const MOST_BOXES = 2000;

/**
 * @param {ListedWord[]} all
 * @param {string[]} first The words that are ticked at first.
 * @param {() => unknown} changed
 */
export function wordPicker(all, first, changed) {
  const ticked = new Set(first);
  const spellings = [...new Set(all.map(({ word }) => word))];
  const unitNames = [...new Set(all.map(({ unit }) => unit))].filter(Boolean);
  const wordsOf = (/** @type {string} */ name) => all.filter(({ unit }) => unit === name);
  /** The names of the units whose words are all ticked. */
  const units = () =>
    unitNames.filter((name) => wordsOf(name).every(({ word }) => ticked.has(word)));
  /** The chosen words. With no box ticked, that is all of them. */
  const words = () => spellings.filter((word) => ticked.size === 0 || ticked.has(word));

  /** The place of the box that was pressed last, from which Shift takes a range. */
  let last = 0;
  const boxes = all.slice(0, MOST_BOXES).map(({ word }, at) => {
    const click = (/** @type {MouseEvent} */ { shiftKey }) => {
      const from = shiftKey ? last : at;
      last = at;
      tick(all.slice(Math.min(from, at), Math.max(from, at) + 1), box.checked);
    };
    /** @type {HTMLInputElement} */
    const box = h("input", { type: "checkbox", value: word, click });
    return box;
  });
  const labels = boxes.map((box, at) =>
    h(
      "label",
      { class: "check" },
      box,
      h("span", h("bdi", box.value), h("small", all[at].meaning)),
    ),
  );
  const single = details(
    t("homework-single"),
    faint(t("homework-range")),
    div("word-boxes", labels),
  );
  single.open = first.length > 0;
  const element = stack();

  /**
   * @param {ListedWord[]} some
   * @param {boolean} isOn
   */
  function tick(some, isOn) {
    for (const { word } of some) {
      if (isOn) ticked.add(word);
      else ticked.delete(word);
    }
    draw();
    changed();
  }

  function draw() {
    const whole = units();
    const unitBoxes = unitNames.map((name) =>
      checkbox(name, whole.includes(name), (isOn) => tick(wordsOf(name), isOn)),
    );
    for (const box of boxes) box.checked = ticked.has(box.value);
    fill(
      element,
      unitBoxes.length > 1 && fieldset("checks", t("homework-units"), unitBoxes),
      single,
      faint(t(ticked.size > 0 ? "homework-some" : "homework-all", words().length)),
    );
  }

  draw();
  return { element, words, units };
}
