// After an evil game, the host owns up.

import { messageOf } from "../core/errors.js";
import { facts, t } from "../core/text.js";
import { div, fill, h, paragraph, section } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button, details, faint, inline, stack } from "../ui/widgets.js";
import { turnedOver } from "./hand.js";
import { mark } from "./marks.js";

/** @import { Mark, ReviewScreen, Split, StepLine, WordGroup } from "../types.js" */
/** @import { Content } from "../ui/dom.js" */

/** @typedef {(turn: number) => Content} Offers What can be done from a move, counted from 1. */

/**
 * A section that fills itself once the search is done.
 * @param {() => Promise<ReviewScreen>} load
 * @param {Offers} [offers]
 */
export function review(load, offers) {
  const heading = h("h2", t("owns-up"));
  const element = section("card review", heading, faint(t("owning-up")));
  async function attempt() {
    try {
      fill(element, heading, findings(await load(), offers));
    } catch (error) {
      fill(element, heading, paragraph("notice", messageOf(error)), button(t("again"), attempt));
    }
  }
  attempt();
  return element;
}

/**
 * @param {ReviewScreen} review
 * @param {Offers} [offers]
 */
function findings({ opening, verdict, left, steps, marks, key_move: keyMove }, offers) {
  const offersAt = (/** @type {number} */ turn) => {
    const { lost_already } = steps[turn - 1];
    return [lost_already && paragraph("notice", lost_already), offers && inline(offers(turn))];
  };
  return [
    h("p", `${opening} `, h("strong", { class: "verdict" }, verdict)),
    keyMove &&
      section(
        "key-move stack",
        h("h3", withOutlineAsCode(keyMove.heading)),
        div("columns", split(keyMove.yours, "yours"), split(keyMove.better, "better")),
        offersAt(keyMove.number),
      ),
    div(
      "moves",
      h("h3", t("cards-by-guess")),
      steps.map((step, at) => [move(step, marks[at], offersAt(at + 1)), turnedOver(step.swept)]),
      h("h4", t("cards-left")),
      turnedOver(left),
    ),
    details(t("terms-heading"), h("p", t("terms"))),
  ];
}

/**
 * One move as a line, which opens to say what it did.
 * @param {StepLine} step
 * @param {Mark} kind
 * @param {Content} offers
 */
function move({ cells, outline, sentence }, kind, offers) {
  const line = [mark(kind), h("b", cells[1]), h("code", { dir: "auto" }, outline), icon("next")];
  return details(line, stack(h("p", sentence), offers));
}

/**
 * A sentence with its outline in a type whose blanks can be counted.
 * @param {string} sentence
 */
function withOutlineAsCode(sentence) {
  const parts = sentence.split(/([\p{L}_]*_[\p{L}_]*)/u);
  return parts.map((part, at) => (at % 2 ? h("code", { dir: "auto" }, part) : part));
}

/**
 * The words that were left, in the groups that one letter makes of them.
 * @param {Split} split
 * @param {"yours" | "better"} whose
 */
function split({ guess, caption, groups, rest }, whose) {
  return div(
    `split ${whose}`,
    h("h4", [...guess].length === 1 && h("span", { "aria-hidden": "true" }, guess), caption),
    h(
      "ul",
      groups.map((group) => wordGroup(group, guess)),
    ),
    rest && h("small", rest),
  );
}

/**
 * @param {WordGroup} group
 * @param {string} guess It is picked out in each word.
 */
function wordGroup({ is_kept, share, outline, label, note, words }, guess) {
  const marked = words.map((word, at) => [
    at > 0 && ", ",
    word.split(guess).map((part, place) => [place > 0 && h("b", guess), part]),
  ]);
  return h(
    "li",
    { class: is_kept && "kept", "--share": share },
    h("code", { dir: "auto" }, outline),
    h("small", facts(label, note)),
    h("p", { dir: "auto" }, marked),
  );
}
