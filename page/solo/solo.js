// A game that is played alone.

import { ask } from "../core/api.js";
import { aftermath } from "./ending.js";
import { Game, quote } from "../game/game.js";

/**
 * @param {import("../app.js").Visit} visit
 * @param {string} id
 */
export async function showGame(visit, id) {
  if (!id) return location.replace("#/");
  const screen = await ask("screen", { ask: "show", game: id });
  if (visit.signal.aborted) return;
  const { lesson } = screen;
  if (lesson) {
    const { Sitting } = await import("../learning/sitting.js");
    return new Sitting(visit, { ...screen, lesson }).start();
  }
  const game = new Game(visit.root, visit.signal, {
    play: (screen, command) => ask("screen", { ask: "play", quote: quote(screen), command }),
    afterwards: () => [],
    below: (screen) => [aftermath(screen, visit.signal)],
  });
  game.show(screen);
}
