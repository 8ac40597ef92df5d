// What a screen says about its lesson. The game knows nothing of this.

import { t } from "../core/text.js";

/** @import { Presentation } from "../game/scene.js" */
/** @import { SeatScreen } from "../types.js" */

/**
 * How the board on the projector is shown. The letters that a teacher types are the class's
 * guesses, even where a pupil would type a word.
 * @param {SeatScreen} screen
 * @returns {Presentation}
 */
export function forProjector({ heading, meaning, room }) {
  return { heading, meaning, hidesHint: !room.hints, isCalledOut: true };
}

/**
 * How the board on a pupil's phone is shown.
 * @param {SeatScreen} screen
 * @returns {Presentation}
 */
export function forPupil(screen) {
  const { room, vote } = screen;
  return {
    ...forProjector(screen),
    premise: room.together ? t("vote") : undefined,
    asksForWord: screen.asks_for_word,
    isCalledOut: false,
    isVote: room.together,
    vote,
    isClosed: room.closed || room.lobby,
  };
}

/**
 * Whether news should replace what is shown. It may have been overtaken by the reply to a move.
 * @param {SeatScreen} heard
 * @param {SeatScreen} shown
 */
export function isNewer(heard, shown) {
  const ahead =
    heard.room.earlier_games - shown.room.earlier_games ||
    heard.round - shown.round ||
    heard.state.moves - shown.state.moves;
  if (ahead !== 0) return ahead > 0;
  return JSON.stringify(heard) !== JSON.stringify({ ...shown, objection: null });
}
