// What every projected screen has: a frame that fills the window, and text that fits it.

import { openDialog } from "../ui/dialog.js";
import { button, field, fill, form, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../core/text.js";

/** @typedef {import("../ui/dom.js").Child} Child */

/** Smaller text cannot be read from a desk, so the rest scrolls instead. */
const SMALLEST_REM = 0.6;

/** A browser may refuse, or have no full screen. The frame fills the window anyway. */
export function enterFullScreen() {
  document.documentElement.requestFullscreen?.().catch(() => {});
}

/**
 * Turns a visit's root into a bar and a stage beneath it.
 * @param {import("../app.js").Visit} visit
 * @param {string} back The address that leaves it.
 */
export function frame({ root, signal }, back) {
  const [middle, tools, stage] = ["middle", "tools", "stage"].map((kind) =>
    h("div", { class: kind }),
  );
  const toggle = () => (document.fullscreenElement ? document.exitFullscreen() : enterFullScreen());
  root.classList.add("projected", "felt");
  fill(
    root,
    h(
      "div",
      { class: "bar" },
      h("a", { class: "button icon-button", href: back, "aria-label": t("leave") }, icon("back")),
      middle,
      tools,
      document.fullscreenEnabled &&
        button(icon("expand"), toggle, { class: "icon-button", "aria-label": t("full-screen") }),
    ),
    stage,
  );
  addEventListener("resize", () => fitText(stage), { signal });
  signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());
  return { middle, tools, stage };
}

/**
 * Gives each element that has `data-fit` the largest text, up to that many rem, that it has room for.
 * @param {HTMLElement} stage
 */
export function fitText(stage) {
  for (const box of stage.querySelectorAll("[data-fit]")) {
    if (!(box instanceof HTMLElement)) continue;
    for (let size = Number(box.dataset.fit); size >= SMALLEST_REM; size *= 0.94) {
      box.style.fontSize = `${size}rem`;
      if (box.scrollHeight <= box.clientHeight) break;
    }
  }
}

/**
 * Redraws a part only when its value changes, so that a busy room swallows no click.
 * @template T
 * @param {HTMLElement} parent
 * @param {(value: T) => (Child | Child[])[]} draw
 */
export function whenChanged(parent, draw) {
  let shown = "";
  return (/** @type {T} */ value) => {
    if (shown !== (shown = JSON.stringify(value))) fill(parent, ...draw(value));
    return parent;
  };
}

// A browser's own confirm() and prompt() would end the full screen.

/**
 * @param {string} action
 * @param {string} question
 */
export async function confirmed(action, question) {
  return dialogWith(action, h("p", {}, question));
}

/**
 * Asks for a name. It is empty if the dialog is closed instead.
 * @param {string} action
 * @param {string} old
 */
export async function askName(action, old) {
  const input = h("input", { value: old, required: true, maxlength: 40, autofocus: true });
  const answered = dialogWith(action, field(t("new-name"), input));
  input.select();
  return (await answered) ? input.value.trim() : "";
}

/**
 * @param {string} action
 * @param {HTMLElement} content
 * @returns {Promise<boolean>}
 */
function dialogWith(action, content) {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      dialog.close();
    };
    const buttons = h(
      "div",
      { class: "inline" },
      h("button", { class: "primary" }, t("yes-do")),
      button(t("no-keep"), () => dialog.close()),
    );
    const dialog = openDialog(action, form({ class: "stack" }, agree, content, buttons));
    dialog.addEventListener("close", () => resolve(false));
  });
}
