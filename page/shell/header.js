// The bar at the top of every screen, and the document's title.

import { chosenPicture, recall } from "../core/memory.js";
import { access } from "../core/secret.js";
import { locale, locales, t } from "../core/text.js";
import { fill, find, h, span } from "../ui/dom.js";
import { anchor, iconButton } from "../ui/widgets.js";

/** @import { Label } from "../types.js" */
/** @import { IconName } from "../ui/icons.js" */

const LOGO = find("link[rel=icon]").getAttribute("href");

/**
 * @param {boolean} isFirstPage
 * @param {() => unknown} redraw Shows the screen anew, after a change of settings.
 */
export function showHeader(isFirstPage, redraw) {
  const title = t(`title-${chosenPicture()}`);
  document.title = isFirstPage ? `${title} – ${t("headline")}` : title;
  document.documentElement.lang = locales.includes(locale()) ? locale() : "en";

  // Nothing leads a pupil away from the room.
  const isInRoom = location.hash.startsWith("#/class/") || access === "rooms";
  const brand = [h("img", { src: LOGO, alt: "" }), title];
  const showHelp = async () => (await import("../game/how.js")).openHowToPlay();
  const showSettings = async () => (await import("./settings.js")).openSettings(redraw, isInRoom);
  fill(
    find("header"),
    isInRoom ? span("brand", brand) : anchor(brand, "#/", "brand"),
    h(
      "nav",
      recall("secret") && anchor(t("teacher"), "#/teachers", "button quiet"),
      !isInRoom && tool("help", "how-to-play", showHelp),
      !isInRoom && tool("chart", "scores", "#/scores"),
      tool("settings", "settings", showSettings),
    ),
  );
}

/**
 * @param {IconName} name
 * @param {Label} id
 * @param {string | (() => unknown)} goal
 */
function tool(name, id, goal) {
  return iconButton(name, t(id), goal, { id });
}
