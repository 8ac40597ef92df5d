// A game that is played alone.

import { ask } from "../core/api.js";
import { Game, quote } from "../game/game.js";
import { aftermath } from "./ending.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { Screen } from "../types.js" */

/**
 * @param {Visit} visit
 * @param {Screen} first
 */
export function showSoloGame({ root, signal }, first) {
  const game = new Game(root, signal, {
    play: (screen, command) => ask("screen", { ask: "play", quote: quote(screen), command }),
    below: (screen) => aftermath(screen, signal),
  });
  game.show(first);
}
