// The ways to send a link: copying it, a QR code, and a file that opens at it.

import { announce } from "../core/notices.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { enterFullScreen, leaveFullScreen, openDialog } from "../ui/dialog.js";
import { div, h, paragraph } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button, download, faint, field, inline } from "../ui/widgets.js";

/** @import { Shareable } from "../types.js" */

/**
 * @param {string} label
 * @param {string} text
 */
export function copyButton(label, text) {
  const element = button(label, async () => {
    let worked = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      worked = copyBySelection(text, element);
    }
    element.textContent = t(worked ? "copied" : "not-copied");
    announce(element.textContent);
  });
  return element;
}

/**
 * Copies with the old command, since plain HTTP and frames have no clipboard API.
 * @param {string} text
 * @param {HTMLElement} pressed It gets the focus back.
 */
function copyBySelection(text, pressed) {
  const area = h("textarea", { class: "unseen" }, text);
  pressed.after(area);
  area.select();
  const worked = document.execCommand("copy");
  area.remove();
  pressed.focus();
  return worked;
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
 * Opens a QR code as large as the screen allows, since a long link makes a dense one.
 * @param {string} qr
 * @param {string} title
 */
async function showQr(qr, title) {
  await enterFullScreen();
  const dialog = openDialog(title, qrImage(qr));
  dialog.classList.add("whole-screen");
  dialog.addEventListener("close", leaveFullScreen);
}

/** @param {string} link */
export const fragmentOf = (link) => link.slice(link.indexOf("#"));

/**
 * A link to copy or to scan, or the reason why this copy of the game can make none.
 * @param {Shareable} shareable
 * @param {string} title
 */
export function linkWays({ link, qr }, title) {
  if (!link.startsWith("http")) {
    return [paragraph("callout", t(transport.standalone ? "no-address" : "homework-needs-site"))];
  }
  return [
    field(t("link"), h("input", { readonly: true, value: link })),
    inline(copyButton(t("copy-link"), link), qr && button(t("show-qr"), () => showQr(qr, title))),
    !qr && faint(t("no-qr")),
    !transport.standalone && paragraph("callout notice", t("served-link")),
  ];
}

/**
 * The button that saves the game as one file which opens at a link, with its advice.
 * @param {string} link
 * @param {string} title
 */
export function fileWay(link, title) {
  const { standalone } = transport;
  if (!standalone) return [];
  const save = async () =>
    download(`${title}.html`, await standalone.copy(fragmentOf(link), title));
  return [button([icon("download"), t("save-file")], save), faint(t("file-on-ipad"))];
}

/**
 * Every way to send a link.
 * @param {Shareable} shareable
 * @param {string} [title] For the QR code and the file.
 */
export function linkPanel(shareable, title = document.title) {
  return div("link", linkWays(shareable, title), fileWay(shareable.link, title));
}
