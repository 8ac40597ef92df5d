// What follows a game: the result, the lines to share, and the review.

import { ask } from "./api.js";
import { announce, chart, fill, h, table } from "./dom.js";

/** @typedef {import("./game.js").Screen} Screen */
/**
 * @typedef {object} Review
 * @property {string} opening
 * @property {string} verdict
 * @property {string[]} columns
 * @property {Step[]} steps
 */
/**
 * @typedef {object} Step
 * @property {string[]} cells
 * @property {string} sentence
 * @property {string} guess
 * @property {number} words
 * @property {number} share
 * @property {boolean} gave_away
 * @property {boolean} lost_here
 */

/** @param {Screen} screen */
export function outcome({ view: { ending, language }, text }) {
  if (!ending) return [];
  return [
    h("h2", { class: ending.won ? "hit" : "miss" }, text.result),
    h("p", { lang: language }, h("strong", {}, ending.answer), ending.clue && ` – ${ending.clue}`),
    text.standing && h("p", { class: "faint" }, text.standing),
  ];
}

/** @param {string[]} lines */
export function share(lines) {
  const text = h("pre", {}, lines.join("\n"));
  const click = async () => {
    getSelection()?.selectAllChildren(text);
    // Plain HTTP has no clipboard API, and the old command still works there.
    await (navigator.clipboard?.writeText(lines.join("\n")) ?? document.execCommand("copy"));
    copy.textContent = "Copied";
    announce("Copied");
  };
  const copy = h("button", { click }, "Copy");
  return h("section", { class: "card" }, h("h2", {}, "Share"), text, copy);
}

/**
 * A section that fills itself once the search is done.
 * @param {string} token
 */
export function review(token) {
  const heading = h("h2", {}, "The host owns up");
  const section = h("section", { class: "card" }, heading);
  const kind = (/** @type {Step} */ step) => (step.gave_away ? "slip" : undefined);
  const column = (/** @type {Step} */ step) => ({
    share: step.share,
    above: step.words,
    below: step.lost_here ? `▲${step.guess}` : step.guess,
    kind: kind(step),
  });
  ask("game/review", { token }).then(
    (/** @type {Review} */ { opening, verdict, columns, steps }) => {
      const rows = steps.map((step) => step.cells);
      fill(
        section,
        heading,
        h("p", {}, `${opening} `, h("strong", {}, verdict)),
        chart(steps.map(column)),
        h("p", { class: "faint" }, "Words left after each guess. A striped one gave a miss away."),
        h(
          "div",
          { class: "wide" },
          table("Moves", columns, rows, (at) => ({ class: kind(steps[at]) })),
        ),
        h(
          "div",
          { class: "narrow" },
          steps.map((step) => h("p", { class: kind(step) }, step.sentence)),
        ),
      );
    },
  );
  return section;
}
