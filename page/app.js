// The page's entry point. It shows the screen that the address names.

import { loadCatalogue, loadPlayer } from "./core/api.js";
import { messageOf, RequestError } from "./core/errors.js";
import { replaceFragment } from "./core/navigation.js";
import { imposeNeutral } from "./core/memory.js";
import { announce, warn } from "./core/notices.js";
import { access } from "./core/secret.js";
import { t } from "./core/text.js";
import { transport } from "./core/transport.js";
import { showHome } from "./home/home.js";
import { followLinkInFrame, ignoreDoubleTap } from "./shell/clicks.js";
import { showHeader } from "./shell/header.js";
import { div, fill, find, focusOn, h } from "./ui/dom.js";
import { host } from "./ui/host.js";
import { anchor, button, inline } from "./ui/widgets.js";

/** @import { Visit } from "./core/navigation.js" */

/** @typedef {Record<string, () => Promise<(visit: Visit, ...parts: string[]) => unknown>>} Routes */

/** @typedef {(visit: Pick<Visit, "root" | "signal">, ...parts: string[]) => unknown} PupilsScreen */

/** A screen's code is downloaded when it is first shown. @type {Routes} */
const ROUTES = {
  play: async () => (await import("./solo/solo.js")).showSoloGame,
  sitting: async () => (await import("./learning/sitting.js")).showSitting,
  scores: async () => (await import("./solo/scores.js")).showScores,
  calendar: async () => (await import("./solo/calendar.js")).showCalendar,
  word: async () => (await import("./sharing/friend.js")).showWordForm,
  open: async () => (await import("./sharing/invitation.js")).showInvitation,
  add: async () => (await import("./lists/list-page.js")).showNewList,
  edit: async () => (await import("./lists/list-page.js")).showEditor,
  list: async () => (await import("./lists/list-page.js")).showList,
  teachers: async () => (await import("./homework/door.js")).showDoor,
  register: async () => (await import("./homework/register.js")).showRegister,
  set: async () => (await import("./homework/set.js")).showSetting,
  homework: async () => (await import("./homework/results.js")).showHomework,
  markbook: async () => (await import("./homework/markbook.js")).showMarkBook,
  lesson: async () => (await import("./lessons/planner.js")).showLesson,
  teams: async () => (await import("./lessons/teams.js")).showTeams,
};
/** A pupil's screens, which need no player. @type {Record<string, () => Promise<PupilsScreen>>} */
const ROOM_ROUTES = {
  join: async () => (await import("./lessons/join.js")).showJoin,
  class: async () => (await import("./lessons/pupil.js")).showSeat,
};
/** The screens that work with her secret. @type {Routes} */
const TEACHERS_ROUTES = {
  again: async () => (await import("./lessons/planner.js")).showNextGame,
  room: async () => (await import("./lessons/room.js")).showRoom,
};
const routes = new Map(Object.entries(access ? { ...ROUTES, ...TEACHERS_ROUTES } : ROUTES));
const roomRoutes = new Map(Object.entries(access ? ROOM_ROUTES : {}));

/** Aborts when the present visit ends. */
let visiting = new AbortController();

/** Mail programs may percent-encode the slashes of a link's route. `codec.rs` mends the rest. */
function fragment() {
  return location.hash.replace(/^#(\/|%(25)*2F)?/i, "").replace(/^open%(25)*2F/i, "open/");
}

/** @param {string} part */
function decode(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new RequestError(t("address-cut"));
  }
}

function drawHeader() {
  showHeader(fragment() === "", route);
}

/** Ends the present visit, and begins one to the screen that the address names. */
async function route() {
  visiting.abort();
  visiting = new AbortController();
  const { signal } = visiting;
  const [name, ...parts] = fragment().split("/");
  const load = routes.get(name);
  const loadRoom = roomRoutes.get(name);
  const root = h("div", { class: load || loadRoom ? name : "home", tabindex: -1 });
  imposeNeutral(false);
  warn("");
  announce();
  drawHeader();
  fill(find("main"), root);
  focusOn(root);
  scrollTo(0, 0);
  try {
    if (loadRoom) return await (await loadRoom())({ root, signal }, ...parts.map(decode));
    if (access && (name === "enter" || name === "teach")) {
      return await (await import("./lessons/rooms.js")).enter(name, parts[0]);
    }
    if (access === "rooms") return (await import("./lessons/join.js")).showFoyer(root);
    // The first page does not wait for any reply.
    if (!load) return await showHome(root, signal);
    const [show, catalogue, player] = await Promise.all([load(), loadCatalogue(), loadPlayer()]);
    if (signal.aborted) return;
    const args = name === "open" ? [parts.join("/")] : parts.map(decode);
    await show({ root, signal, catalogue, player }, ...args);
  } catch (error) {
    if (signal.aborted) return;
    transport.standalone?.renew();
    fill(
      root,
      div("speaking failure", host("uneasy"), h("h1", { role: "alert" }, messageOf(error))),
      inline(anchor(t("first-page"), "#/", "button primary"), button(t("again"), route)),
    );
  }
}

// Whatever a press could not do ends up in the banner.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason.name !== "AbortError") warn(messageOf(event.reason));
});
addEventListener("click", ignoreDoubleTap, { capture: true });
addEventListener("click", followLinkInFrame);
addEventListener("headerchange", drawHeader);
addEventListener("hashchange", route);
if (!location.hash && transport.standalone?.start) replaceFragment(transport.standalone.start);
route();
