// The ways between a teacher's screens.

import { listAddress } from "../core/api.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../core/text.js";

/**
 * @param {string} screen
 * @returns {(list: string, ...words: string[]) => string}
 */
const addressOf =
  (screen) =>
  (...parts) =>
    ["#", screen, ...parts.map(encodeURIComponent)].join("/");

export const homeworkAddress = addressOf("homework");
export const resultsAddress = addressOf("results");
export const lessonAddress = addressOf("lesson");

/**
 * The top of a screen about one list, with the way back to the teachers' door.
 * @param {string} title
 * @param {string} name
 * @param {string} list
 */
export function listHeading(title, name, list) {
  return h(
    "div",
    { class: "list-heading" },
    h("a", { href: "#/teachers" }, icon("back"), t("door")),
    h("h1", {}, title),
    h("a", { class: "lead", href: listAddress(list), dir: "auto" }, name),
  );
}
