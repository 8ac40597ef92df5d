// The address of a saved game, which may be a game of hangman or a round of a sitting.

import { ask } from "../core/api.js";
import { roundOf } from "../learning/round.js";
import { showSoloGame } from "../solo/solo.js";

/** @import { Visit } from "../core/navigation.js" */

/**
 * @param {Visit} visit
 * @param {string} game
 */
export async function showPlay(visit, game) {
  if (!game) return location.replace("#/");
  const screen = await ask("screen", { ask: "show", game });
  if (visit.signal.aborted) return;
  const round = roundOf(screen);
  if (!round) return showSoloGame(visit, screen);
  const { Sitting } = await import("../learning/sitting.js");
  new Sitting(visit, round).start();
}
