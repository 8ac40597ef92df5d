// What the screens of setting homework and of its results have in common.

import { address } from "../core/navigation.js";
import { t } from "../core/text.js";
import { div, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { anchor } from "../ui/widgets.js";

/**
 * The top of a screen about one list, with the way back to the teachers' first page.
 * @param {string} title
 * @param {string} name
 * @param {string} list
 */
export function listHeading(title, name, list) {
  return div(
    "list-heading",
    anchor([icon("back"), t("door")], "#/teachers"),
    h("h1", title),
    h("a", { class: "lead", href: address("list", list), dir: "auto" }, name),
  );
}
