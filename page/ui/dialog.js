// A panel over the screen, which leaves the screen as it was.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "../core/text.js";

/**
 * Opens a dialog. Escape, its cross, a tap outside it and a change of address all close it.
 * @param {string} title
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} children
 */
export function openDialog(title, ...children) {
  const close = () => dialog.close();
  const cross = { class: "icon-button", "aria-label": t("close-dialog"), click: close };
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      mousedown: ({ target }) => target === dialog && close(),
      close: () => dialog.remove(),
    },
    h(
      "div",
      { class: "stack" },
      h("div", { class: "title" }, h("h2", {}, title), h("button", cross, icon("cross"))),
      ...children,
    ),
  );
  addEventListener("hashchange", close, { once: true });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
