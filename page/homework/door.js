// A teacher's first page: add a list and a class, and then set homework or run a lesson.
// Under a server it has her rooms too.

import { ask, teach } from "../core/api.js";
import { address } from "../core/navigation.js";
import { access } from "../core/secret.js";
import { t } from "../core/text.js";
import { matchLink } from "../lessons/match.js";
import { div, fill, h, paragraph, section } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { anchor, card, faint, inline, listOf, stack } from "../ui/widgets.js";
import { inboxCard } from "./inbox.js";
import { className } from "./parts.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { Class, Item } from "../types.js" */

const JOBS = /** @type {const} */ (["add", "homework", "lesson"]);

/** @param {Visit} visit */
export async function showDoor({ root }) {
  const rooms = access && (await (await import("../lessons/rooms.js")).roomCards());
  const lists = await ask("lists", { ask: "lists" });
  const hasLists = lists.length > 0;
  const add = anchor(
    [icon("plus"), t("door-add")],
    "#/add",
    hasLists ? "button" : "button primary big",
  );
  const lesson = anchor([icon("people"), t("door-lesson")], "#/lesson", "button big");
  const classes = section("card");
  const showClasses = async () => {
    const all = await teach("classes", { ask: "classes" });
    fill(
      classes,
      h("h2", t("mark-books")),
      all.length > 0 ? listOf("rows", all.map(classRow)) : faint(t("class-why")),
      anchor([icon("plus"), t("class-add")], "#/register", "button"),
    );
  };
  await showClasses();
  const steps = JOBS.map((job) => stack(h("h2", t(`door-${job}`)), faint(t(`door-${job}-how`))));
  fill(
    root,
    h("h1", t("door")),
    paragraph("lead", t("door-lead")),
    matchLink(),
    rooms?.today,
    hasLists
      ? card(t("door-lists"), listOf("rows homework-rows", lists.map(listRow)), add)
      : section("card felt", div("columns", steps), inline(add, lesson)),
    classes,
    hasLists && inboxCard(showClasses),
    rooms ? rooms.rest : faint(t("door-no-server")),
  );
}

/** @param {Item} list */
function listRow({ id, name }) {
  return div(
    "title",
    h("h3", anchor(h("bdi", name), address("list", id))),
    inline(
      anchor([icon("share"), t("door-homework")], address("set", id), "button"),
      anchor([icon("people"), t("door-lesson")], address("lesson", id), "button"),
    ),
  );
}

/** @param {Class} group */
function classRow(group) {
  const label = [icon("chart"), h("span", h("bdi", className(group))), icon("next")];
  return anchor(label, address("markbook", group.id), "row");
}
