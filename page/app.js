// Chooses the screen from the address. Routes live in the fragment, which no server or proxy sees.

import { catalogue } from "./core/api.js";
import { button, fill, find, h, RequestError, replaceFragment, warn } from "./ui/dom.js";
import { showHome } from "./home/home.js";
import { host } from "./ui/host.js";
import { icon } from "./ui/icons.js";
import { picture, recall } from "./core/memory.js";
import { locale, locales, t } from "./core/text.js";
import { transport } from "./core/transport.js";

/**
 * @typedef {object} Visit One stay on one screen.
 * @property {HTMLElement} root Leaves the document when the visit ends.
 * @property {AbortSignal} signal Aborts when the visit ends.
 * @property {import("./types.js").Catalogue} catalogue
 */

/** @typedef {(visit: Visit, ...parts: string[]) => unknown} Show */

/** A screen's code is downloaded when it is first shown. @type {Record<string, () => Promise<Show>>} */
const ALONE = {
  play: async () => (await import("./solo/solo.js")).showGame,
  scores: async () => (await import("./solo/scores.js")).showScores,
  calendar: async () => (await import("./solo/calendar.js")).showCalendar,
  lesson: async () => (await import("./lessons/planner.js")).showLesson,
  teams: async () => (await import("./lessons/teams.js")).showTeams,
  add: async () => (await import("./lists/list-page.js")).showNewList,
  edit: async () => (await import("./lists/list-page.js")).showEditor,
  list: async () => (await import("./lists/list-page.js")).showList,
  word: async () => (await import("./sharing/friend.js")).showWordForm,
  open: async () => (await import("./sharing/invitation.js")).showInvitation,
  teachers: async () => (await import("./homework/door.js")).showDoor,
  homework: async () => (await import("./homework/set.js")).showHomework,
  results: async () => (await import("./homework/results.js")).showResults,
};
/** @type {Record<string, () => Promise<Show>>} */
const IN_CLASS = {
  join: async () => (await import("./lessons/pupil.js")).showJoin,
  class: async () => (await import("./lessons/pupil.js")).showSeat,
  enter: async () => (await import("./lessons/teach-page.js")).enter,
  teach: async () => (await import("./lessons/teach-page.js")).showTeach,
  again: async () => (await import("./lessons/planner.js")).showNextGame,
  room: async () => (await import("./lessons/room.js")).showRoom,
};
const SCREENS = new Map(Object.entries({ ...ALONE, ...(transport.standalone ? {} : IN_CLASS) }));
const ICON = find("link[rel=icon]").getAttribute("href");
const DOUBLE_TAP = { ms: 400, px: 24 };

let ending = new AbortController();

function showHeader() {
  const title = t(`title-${picture()}`);
  // Nothing leads a pupil away from the room.
  const isInRoom = location.hash.startsWith("#/class/");
  const brand = [h("img", { src: ICON, alt: "" }), title];
  const named = (/** @type {"how-to-play" | "scores" | "settings"} */ id) => ({
    id,
    class: "button icon-button",
    title: t(id),
    "aria-label": t(id),
  });
  const explain = async () => (await import("./game/how.js")).openHowToPlay();
  const settle = async () => (await import("./shell/settings.js")).openSettings(route, isInRoom);
  document.title = fragment() ? title : `${title} – ${t("headline")}`;
  document.documentElement.lang = locales.includes(locale()) ? locale() : "en";
  fill(
    find("header"),
    isInRoom ? h("span", { class: "brand" }, brand) : h("a", { class: "brand", href: "#/" }, brand),
    h(
      "nav",
      {},
      recall("secret") && h("a", { class: "button quiet", href: "#/teach" }, t("teacher")),
      button(icon("help"), explain, named("how-to-play")),
      !isInRoom && h("a", { ...named("scores"), href: "#/scores" }, icon("chart")),
      button(icon("settings"), settle, named("settings")),
    ),
  );
}

/** @param {string} part */
function decode(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new RequestError(t("address-cut"));
  }
}

/** Mail programs may percent-encode the slashes of a link's route. The mid end mends the rest. */
function fragment() {
  return location.hash.replace(/^#(\/|%(25)*2F)?/i, "").replace(/^open%(25)*2F/i, "open/");
}

async function route() {
  const [screen, ...parts] = fragment().split("/");
  ending.abort();
  ending = new AbortController();
  const [root, { signal }] = [
    h("div", { class: SCREENS.has(screen) ? screen : "home", tabindex: -1 }),
    ending,
  ];
  warn("");
  showHeader();
  fill(find("main"), root);
  root.focus({ preventScroll: true });
  scrollTo(0, 0);
  try {
    const load = SCREENS.get(screen);
    if (!load) return await showHome({ root, signal });
    const [show, offered] = await Promise.all([load(), catalogue()]);
    if (signal.aborted) return;
    await show(
      { root, signal, catalogue: offered },
      ...(screen === "open" ? [parts.join("/")] : parts.map(decode)),
    );
  } catch (error) {
    if (signal.aborted) return;
    transport.standalone?.renew();
    fill(
      root,
      h(
        "div",
        { class: "speaking mishap" },
        host("uneasy"),
        h("h1", { role: "alert" }, error instanceof Error && error.message),
      ),
      h(
        "div",
        { class: "inline" },
        h("a", { class: "button primary", href: "#/" }, t("first-page")),
        h("button", { click: route }, t("again")),
      ),
    );
  }
}

/** The second tap of a double one would land on whatever the first brought up. */
function ignoreDoubleTaps() {
  let last = { time: -Infinity, x: 0, y: 0, repeats: false };
  const click = (/** @type {MouseEvent} */ event) => {
    const { detail, timeStamp: time, clientX: x, clientY: y, target } = event;
    const control = target instanceof Element && target.closest("button, a");
    if (!control || detail === 0) return;
    const repeats = control.matches(".key, .repeats");
    const isDouble =
      time - last.time < DOUBLE_TAP.ms && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.px;
    if (isDouble && !(repeats && last.repeats)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { time, x, y, repeats };
  };
  addEventListener("click", click, { capture: true });
}

// In a frame that was given its page as text, a link would resolve against the frame's parent.
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest('a[href^="#"]');
  if (!link || location.protocol !== "about:") return;
  event.preventDefault();
  location.hash = link.getAttribute("href") ?? "";
});
addEventListener(
  "unhandledrejection",
  ({ reason }) => reason.name === "AbortError" || warn(reason.message),
);
addEventListener("headerchange", showHeader);
addEventListener("hashchange", route);
ignoreDoubleTaps();
if (!location.hash && transport.standalone?.start) replaceFragment(transport.standalone.start);
route();
