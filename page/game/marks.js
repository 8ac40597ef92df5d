// A game's guesses as marks that name no letter. They differ in shape as well as in colour.

import { t } from "../core/text.js";
import { h } from "../ui/dom.js";

/** @import { Mark } from "../types.js" */

/** @param {Mark} kind */
export const mark = (kind) => h("i", { class: `mark ${kind}` });

/** @param {Mark[]} kinds */
export function marks(kinds) {
  const label = kinds.map((kind) => t(`mark-${kind}`)).join(", ");
  return h("div", { class: "marks", role: "img", "aria-label": label }, kinds.map(mark));
}

/** @param {Mark[]} kinds */
export function markLegend(kinds) {
  const used = /** @type {const} */ (["h", "m", "b"]).filter((kind) => kinds.includes(kind));
  return h(
    "p",
    { class: "legend", "aria-hidden": "true" },
    used.map((kind) => h("span", mark(kind), t(`mark-${kind}`))),
  );
}
