// Adding a class, or correcting its register.

import { teach } from "../core/api.js";
import { address, goTo } from "../core/navigation.js";
import { t } from "../core/text.js";
import { confirmed } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { button, faint, field, form, inline, nameInput } from "../ui/widgets.js";
import { saveIfAtRisk } from "./inbox.js";
import { heading } from "./parts.js";

/** @import { Visit } from "../core/navigation.js" */

/**
 * @param {Visit} visit
 * @param {string} [id] Without one, the class is new.
 */
export async function showRegister({ root }, id) {
  const classes = await teach("classes", { ask: "classes" });
  const old = classes.find((group) => id && group.id === id);
  const name = nameInput({ value: old?.name, dir: "auto", autocomplete: "off" });
  const pupils = h("textarea", { rows: 12, required: true, dir: "auto" }, old?.pupils.join("\n"));
  const save = async () => {
    const request = { class: old?.id ?? "", name: name.value, register: pupils.value };
    const saved = await teach("changed", { ask: "save-class", ...request });
    if (old) await saveIfAtRisk();
    // Back must not lead to a form that adds the class again.
    location.replace(address("markbook", saved));
  };
  const remove = async () => {
    if (!old || !(await confirmed(t("class-delete"), t("class-delete-question", old.name)))) return;
    await teach("changed", { ask: "remove-class", class: old.id });
    goTo("teachers");
  };
  fill(
    root,
    heading(t(old ? "class-edit" : "class-add")),
    form(
      "card",
      save,
      field(t("class-name"), name),
      field(t("class-pupils"), pupils),
      faint(t("class-private")),
      inline(
        h("button", { class: "primary" }, t("save")),
        old && button(t("class-delete"), remove, "danger"),
      ),
    ),
  );
}
