// A room's pupils: their names, their race, and what the teacher can do about them.

import { button, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { askName, confirmed } from "./projector.js";
import { locale, t } from "../core/text.js";

/** @typedef {import("../types.js").Wall} Wall */
/** @typedef {import("../types.js").Standing} Standing */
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

/**
 * A list that keeps each pupil's element, so that only a newcomer's is animated in.
 * @param {import("../ui/dom.js").Attributes} attributes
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
  const item = (/** @type {Named} */ { id, name }) =>
    Object.assign(itemOf(id), { textContent: name, dir: "auto" });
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
      const hasBegun = pupil.rounds.some((won) => won !== null);
      const item = itemOf(pupil.id);
      item.className = isRanked && pupil.won > 0 ? `place-${pupil.place}` : "";
      fill(
        item,
        isRanked && h("b", {}, hasBegun && pupil.place),
        h("span", { dir: "auto" }, pupil.name),
        isRanked && !room.evil && h("em", {}, Math.round(pupil.points)),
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
 * @param {HTMLElement[]} elements
 * @param {() => void} rearrange
 */
function slide(elements, rearrange) {
  const moving = matchMedia("(prefers-reduced-motion)").matches ? [] : elements;
  const before = moving.map((element) => element.isConnected && element.getBoundingClientRect());
  rearrange();
  const after = moving.map((element) => element.getBoundingClientRect());
  moving.forEach((element, at) => {
    const [from, to] = [before[at], after[at]];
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
  const done = `${pupil.rounds.filter((won) => won !== null).length}/${rounds}`;
  const attributes = { class: "track", role: "img", "aria-label": t("finished", done) };
  return h("div", attributes, Array.from({ length: rounds }, segment));
}

/**
 * The pupils, each with buttons to rename and to remove, and those who can be let back in.
 * @param {Named[]} pupils
 * @param {Wall["removed"]} removed
 * @param {(act: import("../types.js").Act) => Promise<unknown>} act
 */
export function pupilControls(pupils, removed, act) {
  const rename = async (/** @type {Named} */ { id, name: old }, action = t("rename", old)) => {
    const name = await askName(action, old);
    return name && act({ act: "rename", pupil: id, name });
  };
  const remove = async (/** @type {Named} */ { id, name }) =>
    (await confirmed(t("remove", name), t("remove-question", name))) &&
    act({ act: "remove", pupil: id });
  // The old name may be why they were removed, and must not return to the projector unasked.
  const readmit = async (/** @type {Named} */ pupil) =>
    (await rename(pupil, t("readmit", pupil.name))) && act({ act: "readmit", pupil: pupil.id });
  const row = (/** @type {Named} */ pupil) => {
    const tool = (/** @type {"rename" | "remove"} */ label) => ({
      class: "icon-button",
      "aria-label": t(label, pupil.name),
    });
    return h(
      "li",
      {},
      h("bdi", {}, pupil.name),
      button(icon("pencil"), () => rename(pupil), tool("rename")),
      button(icon("cross"), () => remove(pupil), tool("remove")),
    );
  };
  const outside = removed.map(({ id, name }) =>
    button(t("readmit", name), () => readmit({ id: Number(id), name }), { class: "quiet" }),
  );
  return [
    h("ul", { class: "rows roster" }, pupils.map(row)),
    outside.length > 0 && h("details", {}, h("summary", {}, t("removed")), outside),
  ];
}
