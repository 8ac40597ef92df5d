// How a lesson's game ends: on a podium, and then on the words to go over.

import { h } from "../ui/dom.js";
import { host } from "../ui/host.js";
import { t } from "../core/text.js";

/** @typedef {import("../types.js").HardWord} HardWord */

const MOST_NAMES = 6;
const CONFETTI = 36;

/**
 * @param {string} heading
 * @param {import("../types.js").PodiumStep[]} steps The best first.
 * @param {string} line What the host says.
 * @param {import("../ui/host.js").Mood} mood
 */
export function podium(heading, steps, line, mood) {
  const step = (/** @type {(typeof steps)[0]} */ { place, names, score }) =>
    h(
      "li",
      { class: `place-${place}` },
      h(
        "div",
        { class: names.length > 1 ? "winners many" : "winners" },
        names.slice(0, MOST_NAMES).map((name) => h("strong", { dir: "auto" }, name)),
        names.length > MOST_NAMES && h("span", {}, `+${names.length - MOST_NAMES}`),
      ),
      h("div", { class: "block" }, h("b", {}, place), h("span", {}, score)),
    );
  const scrap = () => h("i", { "--x": Math.random(), "--wait": Math.random() });
  return h(
    "section",
    { class: "podium" },
    h("h1", {}, heading),
    speaking(line, mood),
    h("ol", {}, steps.map(step)),
    h("div", { class: "confetti" }, Array.from({ length: CONFETTI }, scrap)),
  );
}

/**
 * @param {string} line
 * @param {import("../ui/host.js").Mood} mood
 */
export function speaking(line, mood = "friendly") {
  return h("div", { class: "speaking" }, host(mood), h("p", { class: "bubble" }, line));
}

/** @param {HardWord[]} words */
export function wordsToGoOver(words) {
  const typed = (/** @type {[string, number]} */ [text, times]) =>
    h("span", {}, h("s", { dir: "auto" }, text), times > 1 && ` ×${times}`);
  const card = (/** @type {HardWord} */ { answer, clue, wrong = [], lost, played, misses }) => {
    const lostBy = played > 1 ? t("lost-by", `${lost}/${played}`) : t("lost");
    return h(
      "li",
      {},
      h("p", {}, h("strong", { dir: "auto" }, answer), " ", h("bdi", {}, clue)),
      h("small", {}, lost > 0 && `${lostBy} · `, t("miss-count", `${misses}`)),
      wrong.length > 0 && h("p", { class: "attempts" }, wrong.map(typed)),
    );
  };
  const list = { class: words.length > 4 && "two-columns", "data-fit": 1.5, tabindex: 0 };
  return h(
    "section",
    { class: "go-over" },
    h("h1", {}, t("go-over")),
    words.length > 0 ? h("ul", list, words.map(card)) : speaking(t("no-miss"), "caught"),
  );
}

/**
 * The end of an address that offers these words on their own.
 * @param {HardWord[]} words
 */
export function wordsPath(words) {
  return words.map(({ answer }) => `/${encodeURIComponent(answer)}`).join("");
}
