// How a lesson's game ends: on a podium, and then on the words to go over.

import { t } from "../core/text.js";
import { div, h, paragraph, section } from "../ui/dom.js";
import { speaking } from "../ui/host.js";

/** @import { GoOver, HardWord, Mood } from "../types.js" */

/**
 * @param {string} heading
 * @param {{place: number | null, name: string, points: number}[]} ranked
 * @param {string} line What the host says.
 * @param {Mood} [mood]
 */
export function podium(heading, ranked, line, mood) {
  const step = (/** @type {number} */ place) => {
    const equals = ranked.filter((other) => other.place === place);
    if (equals.length === 0) return null;
    return h(
      "li",
      { class: `place-${place}` },
      h(
        "div",
        { class: "winners", "data-fit": equals.length > 1 ? 1.25 : 2.1, tabindex: 0 },
        equals.map(({ name }) => h("strong", { dir: "auto" }, name)),
      ),
      div("block", paragraph("figure", place), t("point-count", equals[0].points)),
    );
  };
  return section("podium", h("h1", heading), speaking(line, mood), h("ol", [1, 2, 3].map(step)));
}

/**
 * @param {GoOver} goOver
 * @param {boolean} showsSpellings
 */
export function wordsToGoOver({ words, has_missed }, showsSpellings) {
  const typed = (/** @type {[string, number]} */ [text, times]) =>
    h("span", h("s", { dir: "auto" }, text), times > 1 && ` ×${times}`);
  const card = (/** @type {HardWord} */ { answer, clue, wrong, lost, played, misses }) => {
    const lostBy = played > 1 ? t("lost-by", `${lost}/${played}`) : t("lost");
    return h(
      "li",
      h("p", h("strong", { dir: "auto" }, answer), " ", h("bdi", clue)),
      h("small", lost > 0 && `${lostBy} · `, t("miss-count", misses)),
      showsSpellings && wrong.length > 0 && paragraph("attempts", wrong.map(typed)),
    );
  };
  const nothing = has_missed ? speaking(t("no-word")) : speaking(t("no-miss"), "caught");
  const list = { class: words.length > 4 && "two-columns", "data-fit": 1.5, tabindex: 0 };
  return section(
    "go-over",
    h("h1", t("go-over")),
    words.length > 0 ? h("ul", list, words.map(card)) : nothing,
  );
}
