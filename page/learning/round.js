// One round of a sitting, as the rest of this folder sees it.

/** @import { Lesson, Screen } from "../types.js" */

/**
 * @typedef {object} Round
 * @property {Screen} screen The game that the word is asked as.
 * @property {Lesson} sitting
 * @property {string | null} meaning What is asked.
 */

/**
 * Reads the round in a reply. There is none if the game belongs to no sitting.
 * @param {Screen} screen
 * @returns {Round | null}
 */
export function roundOf(screen) {
  return screen.lesson && { screen, sitting: screen.lesson, meaning: screen.view.meaning };
}
