// Chooses the screen from the address. Routes live in the fragment, which no server or proxy sees.

import { ask } from "./api.js";
import { fill, find, h, warn } from "./dom.js";
import { showGame } from "./game.js";
import { showHome, showJoin } from "./home.js";
import { choosePicture, recall, remember, soloToken } from "./memory.js";
import { showRoom } from "./room.js";
import { showScores } from "./scores.js";
import { showTeach } from "./teach.js";

/**
 * @typedef {object} Visit One stay on one screen.
 * @property {HTMLElement} root Leaves the document when the visit ends.
 * @property {AbortSignal} signal Aborts when the visit ends.
 * @property {import("./choice.js").Catalogue} catalogue
 */

/** @type {import("./choice.js").Catalogue} */
const catalogue = await ask("catalogue");
let ending = new AbortController();

function showHeader() {
  const neutral = recall("picture") === "neutral";
  const title = catalogue.pictures[Number(neutral)].title;
  const click = () => choosePicture(catalogue.pictures[Number(!neutral)].id);
  // The scores hold no game of a room, and have no way back to one.
  const isInRoom = location.hash.startsWith("#/class/");
  document.title = title;
  fill(
    find("header"),
    h("a", { class: "brand", href: "#/" }, title),
    h(
      "nav",
      {},
      recall("secret") && h("a", { href: "#/teach" }, "Teacher"),
      !isInRoom && h("a", { href: "#/scores" }, "Scores"),
      h(
        "button",
        { id: "picture", class: "switch", "aria-pressed": String(neutral), click },
        "Neutral picture",
      ),
    ),
  );
}

async function route() {
  const [, screen, first, second] = location.hash.split("/");
  if (screen === "teach" && first) {
    // Out of the address bar at once, since this page gets projected.
    remember("secret", first);
    history.replaceState(null, "", "#/teach");
  }
  ending.abort();
  ending = new AbortController();
  const visit = {
    root: h("div", { class: screen, tabindex: -1 }),
    signal: ending.signal,
    catalogue,
  };
  warn("");
  showHeader();
  fill(find("main"), visit.root);
  visit.root.focus({ preventScroll: true });
  scrollTo(0, 0);

  /** @type {Record<string, () => unknown>} */
  const screens = {
    play: () => showGame(visit, soloToken()),
    class: () => showGame(visit, recall(`room ${first}`)),
    join: () => showJoin(visit, first, second),
    scores: () => showScores(visit),
    teach: () => showTeach(visit),
    room: () => showRoom(visit, first),
  };
  await (Object.hasOwn(screens, screen) ? screens[screen]() : showHome(visit));
}

addEventListener("unhandledrejection", (event) => {
  warn(event.reason.message);
  find("#trouble").scrollIntoView({ block: "nearest" });
});
addEventListener("picturechange", showHeader);
addEventListener("hashchange", route);
route();
