// The form for a room's code. The first page has it, so it is apart from the rest of joining.

import { goTo } from "../core/navigation.js";
import { t } from "../core/text.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/widgets.js";

/** @import { Content } from "../ui/dom.js" */

/**
 * @param {string} typed
 * @param {Content} [beside]
 */
export function codeForm(typed, beside) {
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
    beside,
  );
}
