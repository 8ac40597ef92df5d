// "A word for a friend": from a word to a link.

import { ask, wordsLanguage } from "../core/api.js";
import { field, fill, form, h, menu } from "../ui/dom.js";
import { host } from "../ui/host.js";
import { linkPanel } from "./links.js";
import { t } from "../core/text.js";

/** @param {import("../app.js").Visit} visit */
export function showWordForm({ root, catalogue }) {
  let language = wordsLanguage(catalogue);
  const made = h("div", { class: "card" });
  const text = { maxlength: 200, dir: "auto", autocomplete: "off" };
  const word = h("input", { ...text, required: true, autocapitalize: "off" });
  const hint = h("input", text);
  const make = async () => {
    const link = await ask("link", {
      ask: "link-to-word",
      word: word.value,
      hint: hint.value,
      language,
    });
    fill(made, linkPanel(link, t("word-for-friend")));
    made.scrollIntoView({ block: "nearest" });
  };
  // The route's own name is also that of a word of tiles.
  root.className = "friend narrow";
  fill(
    root,
    h("h1", {}, t("word-for-friend")),
    h(
      "div",
      { class: "scene felt" },
      h(
        "div",
        { class: "backdrop speaking" },
        host("friendly"),
        h("p", { class: "bubble" }, t("friend-pitch")),
      ),
    ),
    form(
      // A link never stands beside a word that it does not hold.
      { class: "card", input: () => fill(made) },
      make,
      field(t("word-or-phrase"), word),
      field(t("optional-hint"), hint),
      menu(t("language"), catalogue.alphabets, language, (code) => (language = code)),
      h("button", { class: "primary" }, t("make-link")),
    ),
    made,
  );
}
