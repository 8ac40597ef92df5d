// A room's pupils: their names, their race, and what the teacher can do about them.

import { locale, t } from "../core/text.js";
import { askName, confirmed } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { button, details, iconButton, inline, listOf } from "../ui/widgets.js";

/** @import { Act, Standing, Wall } from "../types.js" */
/** @import { Attributes } from "../ui/dom.js" */

/** @typedef {{id: number, name: string}} Named */

const MOST_ROWS = 11;
const MOST_COLUMNS = 4;
const OVERTAKE_MS = 400;

/**
 * @template {Named} T
 * @param {T[]} pupils
 */
export function byName(pupils) {
  return [...pupils].sort((one, other) => one.name.localeCompare(other.name, locale()));
}

/** @param {Standing} pupil */
export function roundsDone({ rounds }) {
  return rounds.filter((won) => won !== null).length;
}

/**
 * A list that keeps each pupil's element, so that only a newcomer's is animated in.
 * @param {Attributes} attributes
 */
function keyedList(attributes) {
  const list = h("ul", { tabindex: 0, ...attributes });
  /** @type {Map<number, HTMLElement>} */
  const items = new Map();
  const itemOf = (/** @type {number} */ id) => {
    const item = items.get(id) ?? h("li");
    items.set(id, item);
    return item;
  };
  return { list, itemOf };
}

/**
 * Returns a function that shows some pupils' names.
 * @param {number} largest In rem.
 */
export function nameCloud(largest) {
  const { list, itemOf } = keyedList({ class: "names", "data-fit": largest });
  const item = (/** @type {Named} */ { id, name }) => {
    const element = itemOf(id);
    element.textContent = name;
    element.dir = "auto";
    return element;
  };
  return (/** @type {Named[]} */ pupils) => {
    fill(list, pupils.map(item));
    return list;
  };
}

/** Returns a function that shows how far each pupil is. Rows slide as they overtake. */
export function race() {
  const { list, itemOf } = keyedList({ class: "race", "data-fit": 1.7 });
  return (/** @type {Wall} */ { room, leaderboard }) => {
    const isRanked = !room.hidden_board;
    const row = (/** @type {Standing} */ pupil) => {
      const item = itemOf(pupil.id);
      item.className = isRanked && pupil.place ? `place-${pupil.place}` : "";
      fill(
        item,
        isRanked && h("b", pupil.place),
        h("span", { dir: "auto" }, pupil.name),
        isRanked && h("em", pupil.points),
        progress(pupil, room.rounds, isRanked),
      );
      return item;
    };
    const rows = (isRanked ? leaderboard : byName(leaderboard)).map(row);
    const columns = Math.min(MOST_COLUMNS, Math.ceil(rows.length / MOST_ROWS)) || 1;
    list.style.setProperty("--rows", `${Math.ceil(rows.length / columns) || 1}`);
    slide(rows, () => fill(list, rows));
    return list;
  };
}

/**
 * Rearranges elements, and animates each from its old place to its new one.
 * @param {HTMLElement[]} elements
 * @param {() => void} rearrange
 */
function slide(elements, rearrange) {
  const moving = matchMedia("(prefers-reduced-motion)").matches ? [] : elements;
  const before = moving.map((element) => element.isConnected && element.getBoundingClientRect());
  rearrange();
  const after = moving.map((element) => element.getBoundingClientRect());
  moving.forEach((element, at) => {
    const from = before[at];
    const to = after[at];
    if (!from || (from.x === to.x && from.y === to.y)) return;
    const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"];
    element.animate({ transform }, { duration: OVERTAKE_MS, easing: "ease-out" });
  });
}

/**
 * @param {Standing} pupil
 * @param {number} rounds
 * @param {boolean} showsResults
 */
function progress(pupil, rounds, showsResults) {
  const segment = (/** @type {unknown} */ _, /** @type {number} */ round) => {
    const won = pupil.rounds[round] ?? null;
    return h("i", { class: won !== null && (won || !showsResults ? "won" : "lost") });
  };
  const done = `${roundsDone(pupil)}/${rounds}`;
  const attributes = { class: "track", role: "img", "aria-label": t("finished", done) };
  return h("div", attributes, Array.from({ length: rounds }, segment));
}

/**
 * The pupils, each with buttons to rename and to remove, and those who can be let back in.
 * @param {Named[]} pupils
 * @param {Wall["removed"]} removed
 * @param {(act: Act) => Promise<unknown>} act
 */
export function pupilControls(pupils, removed, act) {
  const rename = async (/** @type {Named} */ { id, name: old }, action = t("rename", old)) => {
    const name = await askName(action, old);
    if (name) await act({ act: "rename", pupil: id, name });
    return Boolean(name);
  };
  const remove = async (/** @type {Named} */ { id, name }) => {
    if (await confirmed(t("remove", name), t("remove-question", name))) {
      await act({ act: "remove", pupil: id });
    }
  };
  const readmit = async (/** @type {Named} */ pupil) => {
    // The old name may be why they were removed, and must not return to the projector unasked.
    const isRenamed = await rename(pupil, t("readmit", pupil.name));
    if (isRenamed) await act({ act: "readmit", pupil: pupil.id });
  };
  const rows = pupils.map((pupil) => [
    h("bdi", pupil.name),
    iconButton("pencil", t("rename", pupil.name), () => rename(pupil)),
    iconButton("cross", t("remove", pupil.name), () => remove(pupil)),
  ]);
  const outside = removed.map((pupil) =>
    inline(
      button(t("readmit", pupil.name), () => readmit(pupil), "quiet"),
      iconButton("pencil", t("rename", pupil.name), () => rename(pupil)),
    ),
  );
  return [listOf("rows roster", rows), outside.length > 0 && details(t("removed"), outside)];
}
