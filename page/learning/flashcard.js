// The card of a round: what is asked, the help that is given, and what came of the latest answer.

import { t } from "../core/text.js";
import { inWords } from "../game/board.js";
import { cardsOnTable } from "../game/hand.js";
import { div, h, paragraph, section, span } from "../ui/dom.js";
import { host } from "../ui/host.js";
import { icon } from "../ui/icons.js";
import { speaker } from "./voice.js";

/** @import { Blanks, HostInSitting, Piece, SittingScreen } from "../types.js" */
/** @import { Content } from "../ui/dom.js" */

const TONES = { right: "hit", nearly: "notice", plain: "" };

/** @param {SittingScreen} screen */
export function flashcard(screen) {
  const { plan, category, feedback, objection, answer, speech, language } = screen;
  const voice = speech && speaker(speech, language);
  const tone = objection ? "notice" : TONES[feedback?.tone ?? "plain"];
  return section(
    "card felt flashcard",
    screen.host && hostAtTable(screen.host, screen.answer_language),
    !plan.test && category && h("p", { class: "eyebrow", dir: "auto" }, category),
    h(
      "h2",
      { id: "prompt", ...inLanguage(screen.question_language) },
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
  return h("p", { class: "solution", dir: "auto" }, h("strong", inLanguage(language), word), voice);
}

/**
 * The attributes of a word of the list, which a browser's translator must leave alone.
 * @param {string} language
 */
export function inLanguage(language) {
  return { lang: language, translate: "no", dir: "auto" };
}

/**
 * The host with its cards, and the one that it has just given up.
 * @param {HostInSitting} atTable
 * @param {string} language
 */
function hostAtTable({ mood, line, held, given_up }, language) {
  const face_up = given_up ? [given_up] : [];
  const hand = { face_down: held, face_up, swept: [], last: null, news: given_up };
  return div(
    "at-table",
    host(mood),
    cardsOnTable({ hand, language, call() {} }),
    paragraph("faint", line),
  );
}

/** @param {Blanks} blanks */
function blanks({ tiles, right_to_left, spoken }) {
  const words = inWords(tiles, ({ kind, text }) =>
    h("i", { class: `is-${kind}` }, kind !== "blank" && text),
  );
  return h(
    "div",
    {
      class: "blanks",
      translate: "no",
      role: "img",
      dir: right_to_left ? "rtl" : "ltr",
      "aria-label": spoken,
    },
    words.map((word) => h("span", word)),
  );
}

/**
 * What was typed, with its wrong parts marked.
 * @param {Piece[]} pieces
 */
function nearMiss(pieces) {
  const marked = pieces.map(({ text, fit }) => (fit === "right" ? text : h("mark", text)));
  return paragraph("typed", span("faint", t("you-typed")), h("bdi", { translate: "no" }, marked));
}
