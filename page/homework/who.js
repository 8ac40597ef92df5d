// Asking who is about to do a homework, since pupils may share a computer.

import { changePlayer } from "../core/api.js";
import { t } from "../core/text.js";
import { h, section } from "../ui/dom.js";
import { button, field, form, inline, nameInput } from "../ui/widgets.js";

/** @import { Players, Request } from "../types.js" */

/**
 * @param {Players} players
 * @param {() => Promise<void>} start Called once the device's player is the one who answered.
 */
export function whoAreYou({ id, name, others }, start) {
  const become = async (/** @type {Request} */ request) => {
    await changePlayer(request);
    await start();
  };
  const known = id && name ? [{ id, name }, ...others] : others;
  const buttons = known.map((player) =>
    button(
      t("i-am", player.name),
      () => become({ ask: "switch-player", player: player.id }),
      "big",
    ),
  );
  const typed = nameInput({ dir: "auto", autocomplete: "off" });
  // Whoever has played here without a name keeps their progress.
  const introduce = () => become({ ask: name ? "add-player" : "rename", name: typed.value });
  return section(
    "card",
    h("h2", t("who-are-you")),
    known.length > 0 && inline(buttons),
    form(
      "inline",
      introduce,
      field(t(known.length > 0 ? "hand-in-other-name" : "hand-in-name"), typed),
      h("button", { class: known.length === 0 && "primary" }, t("homework-start")),
    ),
  );
}
