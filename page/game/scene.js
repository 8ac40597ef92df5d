// What a game shows above its keys: the host and the picture on the wall, and the table.

import { facts, foreignName } from "../core/text.js";
import { div, h, paragraph, section } from "../ui/dom.js";
import { host } from "../ui/host.js";
import { icon } from "../ui/icons.js";
import { faint } from "../ui/widgets.js";
import { counters, drawing, tiles } from "./board.js";

/** @import { Ending, HandScreen } from "../types.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Screen } from "./board.js" */

/**
 * @typedef {object} Presentation How a screen is put to the player.
 * @property {string} [heading] In place of the game's name and language.
 * @property {string} [premise] In place of what the game says before the first guess.
 * @property {string | null} [meaning] Shown above the tiles, as the question.
 * @property {boolean} [asksForWord] Whether typed letters spell a whole answer, and are no guesses.
 * @property {HandScreen | null} [hand] Given if the host's cards are on the table, to be called.
 * @property {boolean} [isCalledOut] Whether one person types what others call, so that no answer is corrected.
 * @property {boolean} [isVote] Whether only a letter can be chosen.
 * @property {string | null} [vote] The letter to mark as chosen.
 * @property {boolean} [hidesHint]
 * @property {boolean} [warnsOfHint] Whether a hint would keep the game out of the top ten.
 * @property {string | null} [standing] Where a win stands in the top ten.
 * @property {boolean} [isClosed] Whether the game is off show, and takes no keys.
 */

/**
 * @param {Screen} screen
 * @param {Presentation} presentation
 * @param {Screen} [before] Given when a guess has just been answered, which is animated.
 * @param {Content} [cards] The host's hand.
 */
export function scene(screen, presentation, before, cards) {
  const { view, text } = screen;
  const { line, mood } = screen.host;
  const { meaning, heading = facts(text.heading, foreignName(view.language)) } = presentation;
  // An honest host says nothing, so its bubble has the category.
  const speech = line ?? view.category;
  return section(
    `scene felt ${before ? "moving" : ""} ${view.ending?.won ? "won" : ""}`,
    div(
      "wall",
      h(
        "hgroup",
        h("h1", { class: "eyebrow" }, facts(heading, line && view.category)),
        text.result && h("h2", { id: "result", tabindex: -1 }, text.result),
      ),
      div(
        "speech",
        speech && h("p", { class: line ? "bubble" : "bubble category", dir: "auto" }, speech),
      ),
      h("figure", { class: "dealer" }, host(mood)),
      h("figure", { class: "drawing" }, drawing(screen, before?.picture.length ?? Infinity)),
    ),
    div(
      "baize",
      meaning && h("p", { class: "meaning", dir: "auto", translate: "no" }, meaning),
      tiles(screen, Boolean(before)),
      view.ending
        ? outcome(screen, view.ending, presentation)
        : [
            cards,
            h(
              "div",
              { class: "message", tabindex: 0, role: "note" },
              message(screen, presentation),
            ),
            counters(screen, before),
          ],
    ),
  );
}

/**
 * What the latest move did.
 * @param {Screen} screen
 * @param {Presentation} presentation
 */
function message({ view, text, objection }, { meaning, hand, premise = text.premise }) {
  if (objection) return paragraph("notice", objection);
  const hint = text.hint && h("p", { class: "notice", dir: "auto" }, text.hint);
  if (hand?.news) return [paragraph("turn hit", icon("check"), hand.news), hint];
  const isHit = Boolean(view.turns[view.turns.length - 1]?.places.length);
  return [
    text.turn &&
      paragraph(isHit ? "turn hit" : "turn miss", icon(isHit ? "check" : "cross"), text.turn),
    hint,
    text.remark && paragraph(meaning ? "notice" : "faint", text.remark),
    !text.turn && !text.hint && faint(premise),
  ];
}

/**
 * @param {Screen} screen
 * @param {Ending} ending
 * @param {Presentation} presentation
 */
function outcome({ view, text, objection }, ending, { meaning, standing }) {
  const clue = ending.clue !== meaning && ending.clue;
  // The tiles are capitals, so an answer that was written otherwise is also given as written.
  const hasCase = ending.answer !== ending.answer.toLowerCase();
  const answer = h("strong", { lang: view.language, dir: "auto" }, ending.answer);
  const notice = objection ?? text.remark;
  return [
    (clue || hasCase || meaning) && h("p", answer, clue && [" – ", h("bdi", clue)]),
    notice && paragraph("notice", notice),
    standing && paragraph("faint standing", standing),
  ];
}
