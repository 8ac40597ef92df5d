// The form for a room's code. The first page has it, so it is apart from the rest of joining.

import { recall } from "../core/memory.js";
import { address, goTo } from "../core/navigation.js";
import { t } from "../core/text.js";
import { h } from "../ui/dom.js";
import { anchor, form } from "../ui/widgets.js";

/** @param {string} typed */
export function codeForm(typed) {
  const lastRoom = recall("last room");
  const code = h("input", {
    id: "code",
    value: typed,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
  });
  return form(
    "card code-form",
    () => goTo("join", code.value.replace(/\W/g, "").toUpperCase()),
    h("label", { for: "code" }, t("type-code")),
    code,
    h("button", t("join")),
    lastRoom && anchor(t("back-to-room", lastRoom), address("join", lastRoom), "button"),
  );
}
