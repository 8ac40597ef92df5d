// A teacher's first page: add a list, and then set homework or run a lesson.

import { ask } from "../core/api.js";
import { address } from "../core/navigation.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { fill, h, paragraph, section } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { anchor, card, faint, inline, listOf } from "../ui/widgets.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { Item } from "../types.js" */
/** @import { IconName } from "../ui/icons.js" */

/** @param {Visit} visit */
export async function showDoor({ root }) {
  const lists = await ask("lists", { ask: "lists" });
  const hasLists = lists.length > 0;
  const add = anchor(
    [icon("plus"), t("door-add")],
    "#/add",
    hasLists ? "button" : "button primary big",
  );
  const steps = [step("pencil", "add"), step("share", "homework"), step("people", "lesson")];
  fill(
    root,
    h("h1", t("door")),
    paragraph("lead", t("door-lead")),
    hasLists && card(t("door-lists"), listOf("rows teachers-lists", lists.map(listRow)), add),
    section("card felt", listOf("columns teachers-steps", steps), !hasLists && add),
    faint(t(transport.standalone ? "door-no-server" : "served-link")),
  );
}

/**
 * @param {IconName} iconName
 * @param {"add" | "homework" | "lesson"} job
 */
function step(iconName, job) {
  return [icon(iconName), h("h2", t(`door-${job}`)), h("p", t(`door-${job}-how`))];
}

/** @param {Item} list */
function listRow({ id, name }) {
  return [
    h("h3", h("a", { href: address("list", id), dir: "auto" }, name)),
    inline(
      anchor([icon("share"), t("door-homework")], address("homework", id), "button"),
      anchor([icon("people"), t("door-lesson")], address("lesson", id), "button"),
      anchor([icon("chart"), t("results")], address("results", id), "button"),
    ),
  ];
}
