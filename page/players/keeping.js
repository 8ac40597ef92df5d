// What this browser keeps: the game for use offline, and the player's progress.

import { announce } from "../core/notices.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button, faint } from "../ui/widgets.js";

/** @import { Content } from "../ui/dom.js" */

/** A line that says when the game is ready for use offline. */
export function offlineNote() {
  const { standalone } = transport;
  if (!standalone || location.protocol === "file:") return null;
  const note = faint(t("offline-soon"));
  standalone.offline.then((isReady) =>
    fill(note, isReady ? [icon("check"), " ", t("offline-ready")] : t("offline-not")),
  );
  return note;
}

/** How progress could be lost here, with a way to prevent it. It is hidden where all is well. */
export function storageNote() {
  const note = h("div", { class: "stack callout", hidden: true });
  const say = (/** @type {Content[]} */ ...children) => {
    fill(note, children);
    note.hidden = false;
  };
  // Firefox puts this question to the player, so it follows a press and a reason.
  const askToKeep = async () => {
    const answer = t((await navigator.storage?.persist?.()) ? "storage-kept" : "storage-refused");
    say(h("p", answer));
    announce(answer);
  };
  transport.standalone?.mayForget().then((mayForget) => {
    if (!mayForget) return;
    if (location.protocol === "file:") say(h("p", t("storage-by-path")));
    // Safari grants the request only to an app on the home screen.
    else if (isSafariTab()) say(h("p", t("storage-fleeting")), h("p", t("storage-in-safari")));
    else say(h("p", t("storage-fleeting")), button(t("storage-keep"), askToKeep));
  });
  return note;
}

function isSafariTab() {
  return navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
}
