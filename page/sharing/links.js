// Links: making one, and following one.

import { openDialog } from "../ui/dialog.js";
import { announce, button, download, field, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";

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
 * Opens a QR code as large as the screen allows, since a long link makes a dense one.
 * @param {string} qr
 * @param {string} title
 */
async function showQr(qr, title) {
  // An iPhone has no full screen, and a frame may refuse it. The dialog then fills the window.
  await document.documentElement.requestFullscreen?.().catch(() => {});
  const dialog = openDialog(title, qrImage(qr));
  dialog.classList.add("whole-screen");
  dialog.addEventListener("close", () => document.fullscreenElement && document.exitFullscreen());
}

/** @param {string} link */
export const fragmentOf = (link) => link.slice(link.indexOf("#"));

/**
 * A link to copy or to scan, or the reason why this copy of the game can make none.
 * @param {import("../types.js").Shareable} shareable
 * @param {string} title
 */
export function linkWays({ link, qr }, title) {
  if (!link.startsWith("http")) return [h("p", { class: "callout" }, t("no-address"))];
  return [
    field(t("link"), h("input", { readonly: true, value: link })),
    h(
      "div",
      { class: "inline" },
      copyButton(t("copy-link"), link),
      qr && button(t("show-qr"), () => showQr(qr, title)),
    ),
    !qr && h("p", { class: "faint" }, t("no-qr")),
    !transport.standalone && h("p", { class: "callout notice" }, t("served-link")),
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
  return [
    button([icon("download"), t("save-file")], save),
    h("p", { class: "faint" }, t("file-on-ipad")),
  ];
}

/**
 * Every way to send a link.
 * @param {import("../types.js").Shareable} shareable
 * @param {string} [title] For the QR code and the file.
 */
export function linkPanel(shareable, title = document.title) {
  return h("div", { class: "link" }, linkWays(shareable, title), fileWay(shareable.link, title));
}
