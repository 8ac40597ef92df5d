// After an evil game, the host owns up.

import { button, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { mark } from "./marks.js";
import { t } from "../core/text.js";

/** @typedef {import("../types.js").ReviewScreen} Review */
/** @typedef {(turn: number) => HTMLElement[]} Offers What can be done from a move, counted from 1. */

/**
 * A section that fills itself once the search is done.
 * @param {() => Promise<Review>} load
 * @param {Offers} [offers]
 */
export function review(load, offers) {
  const heading = h("h2", {}, t("owns-up"));
  const section = h(
    "section",
    { class: "card review" },
    heading,
    h("p", { class: "faint" }, t("owning-up")),
  );
  /** @returns {Promise<void>} */
  const attempt = () =>
    load().then(
      (found) => fill(section, heading, lesson(found, offers)),
      (error) =>
        fill(
          section,
          heading,
          h("p", { class: "notice" }, error.message),
          button(t("again"), attempt),
        ),
    );
  attempt();
  return section;
}

/**
 * @param {Review} review
 * @param {Offers} [offers]
 */
function lesson({ opening, verdict, left, steps, marks, key_moves, tip }, offers) {
  const offersAt = (/** @type {number} */ number) => {
    const { lost_already } = steps[number - 1];
    return [
      lost_already && h("p", { class: "notice" }, lost_already),
      offers && h("div", { class: "inline" }, offers(number)),
    ];
  };
  const keyMove = (
    /** @type {import("../types.js").KeyMove} */ { number, heading, yours, better },
  ) =>
    h(
      "section",
      { class: "key-move stack" },
      h("h3", {}, spacingOutline(heading)),
      h("div", { class: "columns" }, split(yours, "yours"), split(better, "better")),
      offersAt(number),
    );
  const moves = steps.map((step, at) =>
    h(
      "details",
      {},
      h(
        "summary",
        {},
        mark(marks[at]),
        h("b", {}, step.cells[1]),
        h("code", { dir: "auto" }, step.outline),
        h("span", { class: "words", "--share": step.share }, step.words),
        icon("next"),
      ),
      h(
        "div",
        { class: "stack" },
        h("p", {}, step.sentence),
        step.why && h("p", {}, step.why),
        offersAt(at + 1),
      ),
    ),
  );
  return [
    h("p", {}, `${opening} `, h("strong", { class: "verdict" }, verdict)),
    ...key_moves.map(keyMove),
    tip && h("p", { class: "callout notice tip" }, icon("bulb"), tip),
    h(
      "div",
      { class: "moves" },
      h("div", { class: "title" }, h("h3", {}, t("moves")), h("span", {}, t("words-left"))),
      moves,
    ),
    left && h("p", { class: "faint" }, left),
    h("details", {}, h("summary", {}, t("terms-heading")), h("p", {}, t("terms"))),
  ];
}

/**
 * A sentence with its outline in a type whose blanks can be counted.
 * @param {string} sentence
 */
function spacingOutline(sentence) {
  const parts = sentence.split(/([\p{L}_]*_[\p{L}_]*)/u);
  return parts.map((part, at) => (at % 2 ? h("code", { dir: "auto" }, part) : part));
}

/**
 * The words that were left, in the groups that one letter makes of them.
 * @param {import("../types.js").Split} split
 * @param {"yours" | "better"} whose
 */
function split({ guess, caption, groups, rest }, whose) {
  const word = (/** @type {string} */ text) =>
    text.split(guess).flatMap((part, at) => (at ? [h("b", {}, guess), part] : [part]));
  const group = (/** @type {import("../types.js").WordGroup} */ group) =>
    h(
      "li",
      { class: group.is_kept && "kept", "--share": group.share },
      h("code", { dir: "auto" }, group.outline),
      h("small", {}, [group.label, group.note].filter(Boolean).join(" · ")),
      h(
        "p",
        { dir: "auto" },
        group.words.flatMap((text, at) => [at > 0 && ", ", ...word(text)]),
        group.count > group.words.length && " …",
      ),
    );
  return h(
    "div",
    { class: `split ${whose}` },
    h("h4", {}, [...guess].length === 1 && h("span", { "aria-hidden": "true" }, guess), caption),
    h("ul", {}, groups.map(group)),
    rest && h("small", {}, rest),
  );
}
