// The teacher's page under a server: a new lesson, and the rooms that she has opened.

import { button, fill, h, replaceFragment, warn } from "../ui/dom.js";
import { call } from "../core/http.js";
import { icon } from "../ui/icons.js";
import { planner } from "./planner.js";
import { remember } from "../core/memory.js";
import { confirmed } from "./projector.js";
import { asTeacher, secret, shareSecret } from "./secret.js";
import { date, locale, t } from "../core/text.js";

/** @typedef {import("../app.js").Visit} Visit */
/** @typedef {import("../types.js").RoomEntry} RoomEntry */

/**
 * @param {Visit} visit
 * @param {string} ticket
 */
export async function enter(visit, ticket) {
  const bought = call("ticket", { json: ticket, once: true });
  await showTeach(
    visit,
    await bought.catch(async (error) => (await secret()) ?? Promise.reject(error)),
  );
}

/**
 * @param {Visit} visit
 * @param {string} [given] The secret in the teacher's link.
 */
export async function showTeach({ root, catalogue }, given) {
  if (given) {
    remember("secret", given);
    // Out of the address bar at once, since this page gets projected.
    replaceFragment("#/teach");
  }
  /** @type {RoomEntry[]} */
  const rooms = await asTeacher((token) => call("rooms", { token }));
  const renew = async () => {
    if (!(await confirmed(t("renew"), t("renew-question")))) return;
    shareSecret(await asTeacher((token) => call("secret", { token, method: "POST", once: true })));
    warn(t("renewed"));
  };
  const yourRooms = (/** @type {RoomEntry[]} */ shown, /** @type {string} */ heading) =>
    shown.length > 0 &&
    h(
      "section",
      { class: "card" },
      h("h2", {}, heading),
      h("ul", { class: "rows" }, shown.map(roomRow)),
    );
  const today = new Date().toDateString();
  const isOfToday = (/** @type {RoomEntry} */ room) =>
    new Date(room.opened_at ?? 0).toDateString() === today;
  fill(
    root,
    h("h1", {}, t("play-with-class")),
    yourRooms(rooms.filter(isOfToday), t("your-rooms")),
    await planner(catalogue, {}),
    yourRooms(
      rooms.filter((room) => !isOfToday(room)),
      t("earlier-rooms"),
    ),
    button(t("renew"), renew, { class: "quiet" }),
  );
}

/** @param {RoomEntry} room */
function roomRow({ code, game, list, together, opened, opened_at: openedAt, pupils, closed }) {
  const when = openedAt
    ? new Date(openedAt).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" })
    : date(opened, { dateStyle: "medium" });
  const facts = [t(together ? "together" : "self-paced"), game, `${t("pupils")}: ${pupils}`, code];
  return h(
    "li",
    {},
    h(
      "a",
      { class: "row", href: `#/room/${code}` },
      h("span", {}, h("bdi", {}, list), ` · ${when}`, h("small", {}, facts.join(" · "))),
      h("b", { class: closed ? "badge" : "badge hit" }, t(closed ? "closed" : "open")),
      icon("next"),
    ),
  );
}
