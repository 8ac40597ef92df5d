// Matching the names that codes come under to the pupils of a register.

import { teach } from "../core/api.js";
import { t } from "../core/text.js";
import { fill, h, section } from "../ui/dom.js";
import { details, faint, menu, plainItem, stack } from "../ui/widgets.js";
import { saveIfAtRisk } from "./inbox.js";

/** @import { MarkBook, Identity } from "../types.js" */

/**
 * Asks about each sender who is not matched yet, and lets a wrong match be corrected.
 * @param {MarkBook} book
 * @param {() => Promise<void>} changed
 */
export function sendersCard({ class: { id, pupils }, senders }, changed) {
  if (!id || senders.length === 0) return null;
  const items = [{ id: "", name: t("not-on-register") }, ...pupils.map(plainItem)];
  const question = (/** @type {Identity} */ { sender, name, clue, row, is_settled }) => {
    const match = async (/** @type {string} */ chosen) => {
      await teach("changed", { ask: "match-sender", class: id, sender, pupil: chosen || null });
      await changed();
      if (senders.every((other) => other.is_settled || other.sender === sender)) {
        await saveIfAtRisk();
      }
    };
    // No name has a line break, and an open question must not look as if it had been answered.
    const choices = is_settled ? items : [{ id: "\n", name: "…" }, ...items];
    const chosen = is_settled ? (pupils[row] ?? "") : "\n";
    return h("div", menu(t("who-is", name), choices, chosen, match, sender), faint(clue));
  };

  const unknown = senders.filter(({ is_settled }) => !is_settled);
  const settled = stack();
  const earlier = details(t("names-matched"), settled);
  // A menu of the whole register for each pupil is only made for whoever looks.
  earlier.addEventListener("toggle", () =>
    fill(settled, earlier.open && senders.filter(({ is_settled }) => is_settled).map(question)),
  );
  return section(
    "card",
    unknown.length > 0 && [h("h2", t("names-unknown")), unknown.map(question)],
    unknown.length < senders.length && earlier,
  );
}
