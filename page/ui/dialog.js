// Panels over the screen, which leave the screen as it was.

import { t } from "../core/text.js";
import { div, h } from "./dom.js";
import { icon } from "./icons.js";
import { button, field, form, inline, nameInput, stack } from "./widgets.js";

/** @import { Content } from "./dom.js" */

/** The address at which a dialog added the present step of the history, if one did. */
let dialogStepAt = history.state === "dialog" ? location.href : "";

// Back leaves a dialog's step. If the dialog has been closed since, the press was meant for the screen.
addEventListener("popstate", () => {
  const wasOnDialogStep = dialogStepAt === location.href && history.state === "under dialog";
  dialogStepAt = history.state === "dialog" ? location.href : "";
  const open = document.querySelectorAll("dialog");
  for (const dialog of open) dialog.close();
  if (wasOnDialogStep && open.length === 0) history.back();
});

/**
 * Opens a dialog. Escape, Back, its cross, a tap outside it and a change of address all close it.
 * @param {string} title
 * @param {Content[]} content
 */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  // Not an `iconButton`, whose press would clear the banner that the dialog was covering.
  const cross = h(
    "button",
    { class: "icon-button", "aria-label": t("close-dialog"), click: close },
    icon("cross"),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, close: () => dialog.remove() },
    h("p", { class: "trouble callout miss", role: "alert" }),
    stack(div("title", h("h2", title), cross), content),
  );
  dialog.addEventListener("mousedown", ({ target }) => {
    if (target === dialog) close();
  });
  addEventListener("hashchange", close, { once: true });
  if (history.state !== "dialog") {
    // Following a link also fires popstate, and this mark tells Back from that.
    history.replaceState("under dialog", "");
    history.pushState("dialog", "");
  }
  dialogStepAt = location.href;
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks whether to do something. The browser's own `confirm` would end the full screen.
 * @param {string} action
 * @param {string | HTMLElement} question
 * @returns {Promise<boolean>}
 */
export function confirmed(action, question) {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      dialog.close();
    };
    const buttons = inline(
      h("button", { class: "primary" }, t("yes-do")),
      button(t("no-keep"), () => dialog.close()),
    );
    const content = typeof question === "string" ? h("p", question) : question;
    const dialog = openDialog(action, form("stack", agree, content, buttons));
    dialog.addEventListener("close", () => resolve(false));
  });
}

/**
 * Asks for a name. It is empty if the dialog is closed instead.
 * @param {string} action
 * @param {string} old
 */
export async function askName(action, old) {
  const input = nameInput({ value: old, autofocus: true });
  const answered = confirmed(action, field(t("new-name"), input));
  input.select();
  return (await answered) ? input.value.trim() : "";
}

/** A browser may refuse, and an iPhone has no full screen. What is shown then fills the window. */
export async function enterFullScreen() {
  await document.documentElement.requestFullscreen?.().catch(() => {});
}

export function leaveFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
}
