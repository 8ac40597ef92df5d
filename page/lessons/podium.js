// How a lesson's game ends: on a podium, and then on the words to go over.

import { t } from "../core/text.js";
import { div, h, paragraph, section } from "../ui/dom.js";
import { speaking } from "../ui/host.js";

/** @import { HardWord, Mood, PodiumStep } from "../types.js" */

const MOST_NAMES = 6;
const CONFETTI = 36;

/**
 * @param {string} heading
 * @param {PodiumStep[]} steps The best first.
 * @param {string} line What the host says.
 * @param {Mood} mood
 */
export function podium(heading, steps, line, mood) {
  const step = (/** @type {(typeof steps)[0]} */ { place, names, score }) =>
    h(
      "li",
      { class: `place-${place}` },
      div(
        names.length > 1 ? "winners many" : "winners",
        names.slice(0, MOST_NAMES).map((name) => h("strong", { dir: "auto" }, name)),
        names.length > MOST_NAMES && h("span", `+${names.length - MOST_NAMES}`),
      ),
      div("block", h("b", place), h("span", score)),
    );
  const scrap = () => h("i", { "--x": Math.random(), "--wait": Math.random() });
  return section(
    "podium",
    h("h1", heading),
    speaking(line, mood),
    h("ol", steps.map(step)),
    div("confetti", Array.from({ length: CONFETTI }, scrap)),
  );
}

/** @param {HardWord[]} words */
export function wordsToGoOver(words) {
  const typed = (/** @type {[string, number]} */ [text, times]) =>
    h("span", h("s", { dir: "auto" }, text), times > 1 && ` ×${times}`);
  const card = (/** @type {HardWord} */ { answer, clue, wrong = [], lost, played, misses }) => {
    const lostBy = played > 1 ? t("lost-by", `${lost}/${played}`) : t("lost");
    return h(
      "li",
      h("p", h("strong", { dir: "auto" }, answer), " ", h("bdi", clue)),
      h("small", lost > 0 && `${lostBy} · `, t("miss-count", misses)),
      wrong.length > 0 && paragraph("attempts", wrong.map(typed)),
    );
  };
  const list = { class: words.length > 4 && "two-columns", "data-fit": 1.5, tabindex: 0 };
  return section(
    "go-over",
    h("h1", t("go-over")),
    words.length > 0 ? h("ul", list, words.map(card)) : speaking(t("no-miss"), "caught"),
  );
}
