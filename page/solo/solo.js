// A game that is played alone.

import { ask, leaveIfPlayerChanges } from "../core/api.js";
import { t } from "../core/text.js";
import { Game } from "../game/game.js";
import { aftermath } from "./ending.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { SoloScreen } from "../types.js" */

/**
 * @param {Visit} visit
 * @param {string} [id]
 */
export async function showSoloGame({ root, signal }, id = "") {
  const first = await ask("screen", { ask: "show", game: id });
  if (signal.aborted) return;
  leaveIfPlayerChanges(signal);
  /** @type {Game<SoloScreen>} */
  const game = new Game(root, signal, {
    play: ({ state }, command) => ask("screen", { ask: "play", expected: state, command }),
    present: (screen) => ({
      warnsOfHint: Boolean(screen.hint_warning),
      hand: screen.hand,
      meaning: screen.meaning,
      premise: screen.hand ? t("call-premise") : undefined,
      standing: screen.aftermath?.standing,
    }),
    below: (screen) => aftermath(screen, signal),
  });
  game.show(first);
}
