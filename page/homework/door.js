// A teacher's first page: add a list, and then set homework or run a lesson.

import { ask, listAddress } from "../core/api.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { homeworkAddress, lessonAddress, resultsAddress } from "./addresses.js";

/** @param {import("../app.js").Visit} visit */
export async function showDoor({ root }) {
  const { lists } = await ask("home", { ask: "home", language: "en" });
  const hasLists = lists.length > 0;
  /**
   * @param {import("../ui/icons.js").IconName} sign
   * @param {"add" | "homework" | "lesson"} job
   */
  const step = (sign, job) =>
    h("li", {}, icon(sign), h("h2", {}, t(`door-${job}`)), h("p", {}, t(`door-${job}-how`)));
  const add = h(
    "a",
    { class: hasLists ? "button" : "button primary big", href: "#/add" },
    icon("plus"),
    t("door-add"),
  );
  const row = (/** @type {import("../types.js").Item} */ { id, name }) =>
    h(
      "li",
      {},
      h("h3", {}, h("a", { href: listAddress(id), dir: "auto" }, name)),
      h(
        "div",
        { class: "inline" },
        h("a", { class: "button", href: homeworkAddress(id) }, icon("share"), t("door-homework")),
        h("a", { class: "button", href: lessonAddress(id) }, icon("people"), t("door-lesson")),
        h("a", { class: "button", href: resultsAddress(id) }, icon("chart"), t("results")),
      ),
    );
  fill(
    root,
    h("h1", {}, t("door")),
    h("p", { class: "lead" }, t("door-lead")),
    hasLists &&
      h(
        "section",
        { class: "card" },
        h("h2", {}, t("door-lists")),
        h("ul", { class: "rows teachers-lists" }, lists.map(row)),
        add,
      ),
    h(
      "section",
      { class: "card felt" },
      h(
        "ul",
        { class: "columns teachers-steps" },
        step("pencil", "add"),
        step("share", "homework"),
        step("people", "lesson"),
      ),
      !hasLists && add,
    ),
    h("p", { class: "faint" }, t(transport.standalone ? "door-no-server" : "served-link")),
  );
}
