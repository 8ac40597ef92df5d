// The card of a round: what is asked, the help that is given, and what came of the latest answer.

import { t } from "../core/text.js";
import { inWords } from "../game/board.js";
import { div, h, paragraph, section, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { speaker } from "./voice.js";

/** @import { Blanks, Piece, SittingScreen } from "../types.js" */
/** @import { Content } from "../ui/dom.js" */

const RUNGS = ["half", "blanks", "recall"];
const TONES = { right: "hit", nearly: "notice", plain: "" };

/** @param {SittingScreen} screen */
export function flashcard(screen) {
  const { plan, category, feedback, objection, answer, speech, language } = screen;
  const voice = speech && speaker(speech, language);
  const tone = objection ? "notice" : TONES[feedback?.tone ?? "plain"];
  return section(
    "card felt flashcard",
    div(
      "title",
      h("p", { class: "eyebrow", dir: "auto" }, !plan.test && category),
      screen.is_climbing && ladder(RUNGS.indexOf(screen.rung)),
    ),
    h(
      "h2",
      { id: "prompt", dir: "auto", lang: plan.turned && language },
      screen.prompt ?? category ?? "?",
      plan.turned && voice,
    ),
    div(
      "cue",
      screen.blanks && blanks(screen.blanks),
      answer && solution(answer, screen.answer_language, !plan.turned && voice),
      feedback && feedback.typed.length > 0 && nearMiss(feedback.typed),
    ),
    paragraph(
      "verdict",
      h("b", { class: tone }, tone === "hit" && icon("check"), objection ?? feedback?.text),
      span("faint", screen.is_round_over ? screen.returns : !objection && screen.instruction),
    ),
  );
}

/**
 * A word as a card gives it away.
 * @param {string} word
 * @param {string} language
 * @param {Content} voice
 */
export function solution(word, language, voice) {
  return h("p", { class: "solution", dir: "auto" }, h("strong", { lang: language }, word), voice);
}

/**
 * Steps that fill as a word climbs. The instruction tells a screen reader the same.
 * @param {number} rung From 0.
 */
function ladder(rung) {
  const steps = RUNGS.map((_, at) => h("i", { class: at <= rung && "reached", "--at": at }));
  return h("span", { class: "ladder", "aria-hidden": "true" }, steps);
}

/** @param {Blanks} blanks */
function blanks({ tiles, right_to_left, spoken }) {
  const words = inWords(tiles, ({ kind, text }) =>
    h("i", { class: `is-${kind}` }, kind !== "blank" && text),
  );
  return h(
    "div",
    { class: "blanks", role: "img", dir: right_to_left ? "rtl" : "ltr", "aria-label": spoken },
    words.map((word) => h("span", word)),
  );
}

/**
 * What was typed, with its wrong parts marked.
 * @param {Piece[]} pieces
 */
function nearMiss(pieces) {
  const marked = pieces.map(({ text, fit }) => (fit === "right" ? text : h("mark", text)));
  return paragraph("typed", span("faint", t("you-typed")), h("bdi", marked));
}
