// A room's pupils: their names, their race, and what the teacher can do about them.

import { locale, t } from "../core/text.js";
import { askName, confirmed } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { button, details, iconButton, inline, listOf } from "../ui/widgets.js";

/** @import { Act, Standing, Wall } from "../types.js" */

/** @typedef {{id: number, name: string}} Named */

const MOST_ROWS = 11;
const MOST_COLUMNS = 4;

/**
 * @template {Named} T
 * @param {T[]} pupils
 */
export function byName(pupils) {
  return [...pupils].sort((one, other) => one.name.localeCompare(other.name, locale()));
}

/**
 * The items of a list of names.
 * @param {Named[]} pupils
 */
export function nameTags(pupils) {
  return pupils.map(({ name }) => h("li", { dir: "auto" }, name));
}

/**
 * Shows how far each pupil is.
 * @param {HTMLElement} list
 * @param {Wall} wall
 */
export function fillRace(list, { room, leaderboard }) {
  const isRanked = !room.hidden_board;
  const rows = (isRanked ? leaderboard : byName(leaderboard)).map((pupil) =>
    h(
      "li",
      { class: isRanked && `place-${pupil.place}` },
      isRanked && h("b", pupil.place),
      h("span", { dir: "auto" }, pupil.name),
      isRanked && h("em", pupil.points),
      progress(pupil, room.rounds),
    ),
  );
  const columns = Math.min(MOST_COLUMNS, Math.ceil(rows.length / MOST_ROWS));
  list.style.setProperty("--rows", `${Math.ceil(rows.length / columns) || 1}`);
  fill(list, rows);
}

/**
 * @param {Standing} pupil
 * @param {number} max The game's rounds.
 */
function progress({ rounds }, max) {
  const value = rounds.filter((won) => won !== null).length;
  return h("progress", { value, max, "aria-label": t("finished", `${value}/${max}`) });
}

/**
 * The pupils, each with buttons to rename and to remove, and those who can be let back in.
 * @param {Named[]} pupils
 * @param {Named[]} removed
 * @param {(act: Act) => Promise<unknown>} act
 */
export function pupilControls(pupils, removed, act) {
  const rename = async (/** @type {Named} */ { id, name: old }, action = t("rename", old)) => {
    const name = await askName(action, old);
    if (name) await act({ act: "rename", pupil: id, name });
    return name;
  };
  const remove = async (/** @type {Named} */ { id, name }) => {
    if (await confirmed(t("remove", name), t("remove-question", name))) {
      await act({ act: "remove", pupil: id });
    }
  };
  const readmit = async (/** @type {Named} */ pupil) => {
    // The old name may be why they were removed, and must not return to the projector unasked.
    const name = await rename(pupil, t("readmit", pupil.name));
    if (name) await act({ act: "readmit", pupil: pupil.id });
  };
  const pencil = (/** @type {Named} */ pupil) =>
    iconButton("pencil", t("rename", pupil.name), () => rename(pupil));
  const rows = pupils.map((pupil) => [
    h("bdi", pupil.name),
    pencil(pupil),
    iconButton("cross", t("remove", pupil.name), () => remove(pupil)),
  ]);
  const outside = removed.map((pupil) =>
    inline(
      button(t("readmit", pupil.name), () => readmit(pupil), "quiet"),
      pencil(pupil),
    ),
  );
  return [listOf("rows roster", rows), outside.length > 0 && details(t("removed"), outside)];
}
