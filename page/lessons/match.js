// The latest match between two teams. The browser keeps it, so that closing the tab loses nothing.

import { ask } from "../core/api.js";
import { recall, remember } from "../core/memory.js";
import { t } from "../core/text.js";
import { anchor, inline } from "../ui/widgets.js";

/** @import { LessonPlan } from "../types.js" */

/**
 * @typedef {object} Match
 * @property {LessonPlan} plan
 * @property {{round: number, state: unknown}[]} steps Every state so far, for Undo.
 * @property {boolean} [isOver]
 */

/**
 * Deals a match, in place of the last.
 * @param {LessonPlan} plan
 */
export async function beginMatch(plan) {
  const { rounds, round, state } = await ask("teams", { ask: "teams", teams: { begin: plan } });
  remember("match rounds", JSON.stringify(rounds));
  keepMatch({ plan, steps: [{ round, state }] });
}

/** @param {Match} match */
export function keepMatch(match) {
  remember("match", JSON.stringify(match));
}

/** @returns {Match | null} */
export function keptMatch() {
  return JSON.parse(recall("match") ?? "null");
}

/** The way back to a match that was left part way. */
export function matchLink() {
  const match = keptMatch();
  return match && !match.isOver && inline(anchor(t("back-to-match"), "#/teams", "button primary"));
}
