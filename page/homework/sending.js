// The ways in which a homework gets to the pupils.

import { teach } from "../core/api.js";
import { messageOf } from "../core/errors.js";
import { t } from "../core/text.js";
import { transport } from "../core/transport.js";
import { printButton } from "../learning/paper.js";
import { fileWay, fragmentOf, linkWays } from "../sharing/links.js";
import { div, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button, card, download, faint } from "../ui/widgets.js";

/** @import { Homework } from "../types.js" */

/** The words whose progress fits into the 4,096 characters that a platform keeps. */
const MOST_WORDS_IN_PLATFORM = 300;

/**
 * Makes a homework's link from the list as it is now, and returns a card for each way of sending it.
 * @param {Homework} homework
 */
export async function sendingCards(homework) {
  const { id, name } = homework;
  let shareable;
  try {
    shareable = await teach("link", { ask: "link-to-homework", homework: id });
  } catch (error) {
    return h("p", { class: "callout miss", role: "alert" }, messageOf(error));
  }
  const file = transport.standalone
    ? fileWay(shareable.link, name)
    : faint(t("homework-needs-site"));
  const print = printButton(() => teach("paper", { ask: "homework-paper", homework: id }));
  return [
    card(t("homework-by-link"), linkWays(shareable, name)),
    div(
      "columns",
      card(t("homework-by-platform"), platformWay(shareable.link, homework)),
      card(t("homework-by-file"), file),
      card(t("homework-on-paper"), print, faint(t("print-what"))),
    ),
  ];
}

/**
 * The button that saves a package for a learning platform, or why there is none.
 * @param {string} link
 * @param {Homework} homework
 */
function platformWay(link, { name, is_test, words }) {
  const { standalone } = transport;
  if (!standalone) return faint(t("homework-needs-site"));
  if (!is_test && words.length > MOST_WORDS_IN_PLATFORM) {
    return h("p", t("homework-too-many", MOST_WORDS_IN_PLATFORM));
  }
  const save = async () => download(`${name}.zip`, await standalone.pack(fragmentOf(link), name));
  return [
    button([icon("download"), t("homework-save-package")], save),
    faint(t(is_test ? "homework-platform-test" : "homework-platform-practice")),
  ];
}
