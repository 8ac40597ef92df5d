// The host's words as cards: face down until the player calls them, and swept away by guesses.

import { t } from "../core/text.js";
import { h, span } from "../ui/dom.js";

/** @import { HandScreen, Pile } from "../types.js" */

/** More cards than this are a pile with a count. */
const MOST_BACKS = 20;
const BACKS_IN_A_PILE = 6;
const backsFor = (/** @type {number} */ count) => (count > MOST_BACKS ? BACKS_IN_A_PILE : count);

/**
 * @typedef {object} Table
 * @property {Pick<HandScreen, "face_down" | "face_up" | "swept" | "last" | "news">} hand
 * @property {string} language
 * @property {number} [backsBefore] Given when a guess has just been answered, which is animated.
 * @property {(word: string) => unknown} call
 */

/**
 * The cards during a game.
 * @param {Table} table
 */
export function cardsOnTable({ hand, language, backsBefore = hand.face_down, call }) {
  const faceUp = (/** @type {string} */ word, /** @type {number} */ at) => {
    const kind = at === 0 && hand.news ? "named turned" : "named";
    if (word !== hand.last) return h("li", { class: kind, lang: language }, word);
    const take = h("button", { click: () => call(word) }, t("take-last", word));
    return h("li", { class: `${kind} last` }, take);
  };
  const swept = (/** @type {string} */ word) =>
    h("li", { class: "swept", lang: language, "aria-hidden": "true" }, h("s", word));
  const words = [...hand.face_up, ...hand.swept];
  // In letters, of which a card's margins take two, and a card face down takes one.
  const width = words.join("").length + 2 * words.length + backsFor(hand.face_down);
  return h(
    "ul",
    { class: "hand", "aria-label": t("hand"), tabindex: 0, translate: "no", "--width": width },
    backsBefore > 0 && backs(hand.face_down, backsBefore),
    hand.face_up.map(faceUp),
    hand.swept.map(swept),
  );
}

/**
 * The cards that lie face down, and those that are just leaving.
 * @param {number} count
 * @param {number} before
 */
function backs(count, before) {
  const staying = backsFor(count);
  const leaving = Math.min(before - count, MOST_BACKS);
  const back = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    h("i", { class: at >= staying && "leaving", "--at": at - staying });
  return h(
    "li",
    { class: staying < count ? "backs pile" : "backs" },
    Array.from({ length: staying + leaving }, back),
    count > 0 && h("b", { "aria-hidden": "true" }, count),
    span("unseen", t("face-down", count)),
  );
}

/**
 * Cards that were turned over at the end, with the player's own marked.
 * @param {Pile} pile
 */
export function turnedOver({ cards, more }) {
  const mark = () => span("unseen", `, ${t("card-named")}`);
  return (
    (cards.length > 0 || more) &&
    h(
      "ul",
      { class: "hand open", translate: "no" },
      cards.map(({ word, is_named }) =>
        h("li", { class: is_named && "named" }, word, is_named && mark()),
      ),
      more && h("li", { class: "more" }, more),
    )
  );
}
