// What every projected screen has: a frame that fills the window, and text that fits it.

import { t } from "../core/text.js";
import { enterFullScreen, leaveFullScreen } from "../ui/dialog.js";
import { div, fill } from "../ui/dom.js";
import { iconButton } from "../ui/widgets.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { Content } from "../ui/dom.js" */

/** Smaller text cannot be read from a desk, so the rest scrolls instead. */
const SMALLEST_REM = 0.6;

/**
 * Turns a visit's root into a bar and a stage beneath it.
 * @param {Visit} visit
 * @param {string} back The address that leaves it.
 */
export function frame({ root, signal }, back) {
  const middle = div("middle");
  const tools = div("tools");
  const stage = div("stage");
  const toggle = () => (document.fullscreenElement ? leaveFullScreen() : enterFullScreen());
  const expand = document.fullscreenEnabled && iconButton("expand", t("full-screen"), toggle);
  root.classList.add("projected", "felt");
  fill(root, div("bar", iconButton("back", t("leave"), back), middle, tools, expand), stage);
  addEventListener("resize", () => fitText(stage), { signal });
  signal.addEventListener("abort", leaveFullScreen);
  /**
   * @param {Content} buttons For the bar.
   * @param {Content} content
   */
  const show = (buttons, content) => {
    fill(tools, buttons);
    fill(stage, content);
    fitText(stage);
  };
  return { middle, show };
}

/**
 * Gives each element that has `data-fit` the largest text that fits, up to that many rem.
 * @param {HTMLElement} stage
 */
function fitText(stage) {
  for (const box of stage.querySelectorAll("[data-fit]")) {
    if (!(box instanceof HTMLElement)) continue;
    for (let size = Number(box.dataset.fit); size >= SMALLEST_REM; size *= 0.94) {
      box.style.fontSize = `${size}rem`;
      if (box.scrollHeight <= box.clientHeight) break;
    }
  }
}

/** An element that is redrawn only after a change, so that a busy room swallows no click. */
export class Part {
  #shown = "";

  /** @param {string} classes */
  constructor(classes) {
    this.element = div(classes);
  }

  /**
   * @param {unknown} value All that `draw` depends on.
   * @param {() => Content} draw
   */
  show(value, draw) {
    const json = JSON.stringify(value);
    if (json !== this.#shown) fill(this.element, draw());
    this.#shown = json;
    return this.element;
  }
}
