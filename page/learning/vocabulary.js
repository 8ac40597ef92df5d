// The words of a list: as a table, and as cards to look through.

import { t } from "../core/text.js";
import { openDialog } from "../ui/dialog.js";
import { div, fill, focusOn, h, span } from "../ui/dom.js";
import { button, iconButton, table } from "../ui/widgets.js";
import { inLanguage, solution } from "./flashcard.js";
import { speaker } from "./voice.js";

/** @import { Study } from "../types.js" */

const BADGES = { known: "badge hit", learning: "badge notice", new: "badge" };

/** More rows than these are slow to draw, so the rest wait until they are asked for. */
const FIRST_ROWS = 200;

/** @param {Study} study */
export function wordTable({ words, language, meanings_language }) {
  /** @param {Study["words"]} shown */
  const tableOf = (shown) => {
    const rows = shown.map(({ word, written, meaning, state, label }) => [
      span("spoken", h("strong", inLanguage(language), written), speaker(word, language)),
      h("span", inLanguage(meanings_language), meaning),
      span(BADGES[state], label),
    ]);
    return table(t("each-word"), [t("word"), t("meaning"), t("state")], rows);
  };
  const showAll = () => {
    fill(element, tableOf(words));
    focusOn(element.querySelector("[tabindex]"));
  };
  const element = div(
    "stack",
    tableOf(words.slice(0, FIRST_ROWS)),
    words.length > FIRST_ROWS && button(t("more-rows", words.length - FIRST_ROWS), showAll),
  );
  return element;
}

/** @param {Study} study */
export function lookThrough({ words, language, meanings_language, plan }) {
  let at = 0;
  const face = h("div", { class: "card felt flashcard", "aria-live": "polite" });
  const place = h("span");
  const turn = (/** @type {number} */ step) => {
    at = (at + step + words.length) % words.length;
    const { word, written, meaning } = words[at];
    place.textContent = `${at + 1} / ${words.length}`;
    const sides = [
      h("p", { class: "lead", ...inLanguage(meanings_language) }, meaning),
      solution(written, language, speaker(word, language)),
    ];
    const [asked, hidden] = plan.turned ? sides.reverse() : sides;
    const turnOver = () => {
      fill(face, asked, hidden);
      focusOn(next);
    };
    if (meaning) fill(face, asked, button(t("turn-over"), turnOver));
    else fill(face, sides);
  };
  const back = iconButton("back", t("previous-word"), () => turn(-1), { class: "repeats" });
  const next = iconButton("next", t("next-word"), () => turn(1), {
    class: "repeats",
    autofocus: true,
  });
  const keydown = (/** @type {KeyboardEvent} */ { key }) => {
    if (key === "ArrowRight") turn(1);
    if (key === "ArrowLeft") turn(-1);
  };
  turn(0);
  openDialog(
    t("look-through"),
    h("div", { class: "stack browsing", keydown }, face, div("title", back, place, next)),
  );
}
