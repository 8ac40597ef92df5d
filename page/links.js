// Links: making one, and following one.

import { ask, openGame, wordsLanguage } from "./api.js";
import { announce, button, download, field, fill, form, h, menu } from "./dom.js";
import { t } from "./text.js";
import { transport } from "./transport.js";

/**
 * @param {string} label
 * @param {string} text
 */
export function copyButton(label, text) {
  // Plain HTTP and frames have no clipboard API, and the old command still works there.
  const copyBySelection = () => {
    const area = h("textarea", { class: "unseen" }, text);
    copy.after(area);
    area.select();
    const worked = document.execCommand("copy");
    area.remove();
    copy.focus();
    return worked;
  };
  const copy = button(label, async () => {
    const worked = await (navigator.clipboard?.writeText(text).then(() => true, copyBySelection) ??
      copyBySelection());
    copy.textContent = t(worked ? "copied" : "not-copied");
    announce(copy.textContent);
  });
  return copy;
}

/** @param {string} qr */
export function qrImage(qr) {
  return h("img", {
    class: "qr",
    src: `data:image/svg+xml,${encodeURIComponent(qr)}`,
    alt: t("qr"),
  });
}

/**
 * @param {import("./types.js").Shareable} shareable
 * @param {string} [name] For the file that opens the same thing.
 */
export function linkPanel({ link, qr }, name = "game") {
  const { standalone } = transport;
  const save =
    standalone &&
    button(t("save-file"), async () =>
      download(`${name}.html`, await standalone.copy(link.slice(link.indexOf("#")))),
    );
  if (!link.startsWith("http"))
    return h("div", { class: "link" }, h("p", { class: "faint" }, t("no-address")), save);
  return h(
    "div",
    { class: "link" },
    field(t("link"), h("input", { readonly: true, value: link })),
    h("div", { class: "inline" }, copyButton(t("copy-link"), link), save),
    !standalone && h("p", { class: "notice" }, t("served-link")),
    qr ? qrImage(qr) : h("p", { class: "faint" }, t("no-qr")),
  );
}

/** @param {import("./app.js").Visit} visit */
export function showWordForm({ root, catalogue }) {
  let language = wordsLanguage(catalogue);
  const made = h("div");
  const word = h("input", {
    required: true,
    maxlength: 200,
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "off",
  });
  const hint = h("input", { maxlength: 200, dir: "auto", autocomplete: "off" });
  const make = async () =>
    fill(
      made,
      linkPanel(
        await ask("link", { ask: "link-to-word", word: word.value, hint: hint.value, language }),
      ),
    );
  fill(
    root,
    h("h1", {}, t("word-for-friend")),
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

/**
 * @param {import("./app.js").Visit} visit
 * @param {string} link
 */
export async function showInvitation({ root }, link) {
  const { heading, lines } = await ask("invitation", { ask: "read-link", link });
  fill(
    root,
    h("h1", { dir: "auto" }, heading),
    h(
      "section",
      { class: "card" },
      lines.map((line) => h("p", {}, line)),
      button(t("play"), () => openGame({ ask: "follow-link", link }), { class: "primary" }),
    ),
  );
}
