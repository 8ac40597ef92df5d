// "A word for a friend": from a word to a link.

import { ask, wordsLanguage } from "../core/api.js";
import { t } from "../core/text.js";
import { div, fill, h } from "../ui/dom.js";
import { speaking } from "../ui/host.js";
import { field, form, menu } from "../ui/widgets.js";
import { linkPanel } from "./links.js";

/** @import { Visit } from "../core/navigation.js" */

/** @param {Visit} visit */
export async function showWordForm({ root, catalogue }) {
  let language = await wordsLanguage();
  const made = div("card");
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
  const chooseLanguage = (/** @type {string} */ code) => {
    language = code;
  };
  const wordForm = form(
    "card",
    make,
    field(t("word-or-phrase"), word),
    field(t("optional-hint"), hint),
    menu(t("language"), catalogue.alphabets, language, chooseLanguage),
    h("button", { class: "primary" }, t("make-link")),
  );
  // A link never stands beside a word that it does not hold.
  wordForm.addEventListener("input", () => fill(made));
  // The route's own name is also the class of a word of tiles.
  root.className = "friend narrow";
  fill(
    root,
    h("h1", t("word-for-friend")),
    div("scene felt", speaking(t("friend-pitch"), "friendly", "backdrop")),
    wordForm,
    made,
  );
}
