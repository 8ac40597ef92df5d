// How a lesson's game ends: on a podium, and then on the words to go over.

import { t } from "../core/text.js";
import { div, h, paragraph, section } from "../ui/dom.js";
import { speaking } from "../ui/host.js";

/** @import { HardWord, Mood, PodiumStep } from "../types.js" */

const CONFETTI = 36;

/**
 * @param {string} heading
 * @param {PodiumStep[]} steps The best first.
 * @param {string} line What the host says.
 * @param {Mood} mood
 */
export function podium(heading, steps, line, mood) {
  const step = (/** @type {(typeof steps)[0]} */ { place, names, points }) =>
    h(
      "li",
      { class: `place-${place}` },
      h(
        "div",
        { class: "winners", "data-fit": names.length > 1 ? 1.25 : 2.1, tabindex: 0 },
        names.map((name) => h("strong", { dir: "auto" }, name)),
      ),
      div("block", h("b", place), h("span", t("point-count", points))),
    );
  const scrap = () => h("i", { "--x": Math.random(), "--wait": Math.random() });
  return section(
    "podium",
    h("h1", heading),
    speaking(line, mood),
    h("ol", steps.map(step)),
    steps.length > 0 && div("confetti", Array.from({ length: CONFETTI }, scrap)),
  );
}

/**
 * @param {HardWord[]} words
 * @param {boolean} hasMissed Whether there was a miss, even if on no word of these.
 */
export function wordsToGoOver(words, hasMissed) {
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
  const nothing = hasMissed ? speaking(t("no-word")) : speaking(t("no-miss"), "caught");
  const list = { class: words.length > 4 && "two-columns", "data-fit": 1.5, tabindex: 0 };
  return section(
    "go-over",
    h("h1", t("go-over")),
    words.length > 0 ? h("ul", list, words.map(card)) : nothing,
  );
}
