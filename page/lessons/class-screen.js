// What a screen says about its lesson. The game knows nothing of this.

import { t } from "../core/text.js";

/** @import { Presentation } from "../game/scene.js" */
/** @import { InClass, Screen } from "../types.js" */

/**
 * The part that every screen from a room has.
 * @param {Screen} screen
 */
export function classOf(screen) {
  return /** @type {InClass} */ (screen.class);
}

/** @param {Screen} screen */
export function pupilName(screen) {
  return screen.name;
}

/**
 * How the board on the projector is shown. The letters that a teacher types are the class's
 * guesses, even where a pupil would type a word.
 * @param {Screen} screen
 * @returns {Presentation}
 */
export function forProjector(screen) {
  const { heading, room } = classOf(screen);
  return { heading, meaning: screen.view.meaning, hidesHint: !room.hints };
}

/**
 * How the board on a pupil's phone is shown.
 * @param {Screen} screen
 * @returns {Presentation}
 */
export function forPupil(screen) {
  const { room, vote } = classOf(screen);
  return {
    ...forProjector(screen),
    premise: room.together ? t("vote") : undefined,
    asksForWord: screen.asks_for_word,
    isVote: room.together,
    vote,
    isClosed: room.closed || room.lobby,
  };
}

/**
 * Whether news should replace what is shown. It may have been overtaken by the reply to a move.
 * @param {Screen} heard
 * @param {Screen} shown
 */
export function isNewer(heard, shown) {
  const ahead =
    classOf(heard).room.earlier_games - classOf(shown).room.earlier_games ||
    classOf(heard).round - classOf(shown).round ||
    heard.moves - shown.moves;
  if (ahead !== 0) return ahead > 0;
  return JSON.stringify(heard) !== JSON.stringify({ ...shown, objection: null });
}
