// What the teacher's page has under a server: the way in, and the rooms that she has opened.

import { RequestError } from "../core/errors.js";
import { call } from "../core/http.js";
import { recall, soloToken } from "../core/memory.js";
import { address, replaceFragment, revisit } from "../core/navigation.js";
import { warn } from "../core/notices.js";
import { access, secret, shareSecret } from "../core/secret.js";
import { facts, formatDate, locale, t } from "../core/text.js";
import { confirmed } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { anchor, button, card, faint, listOf } from "../ui/widgets.js";

/** @import { RoomEntry } from "../types.js" */

/**
 * Takes the secret from one of the teacher's links, and goes on to her page.
 * @param {"enter" | "teach"} kind The first has a ticket, which buys the secret once.
 * @param {string} [given]
 */
export async function enter(kind, given) {
  // Out of the address bar at once, since this page gets projected.
  replaceFragment("#/teachers");
  if (access !== "teacher") throw new RequestError(t("teacher-elsewhere"));
  if (kind === "teach" && given) shareSecret(given);
  if (kind === "enter") {
    try {
      shareSecret(await call("ticket", { json: given, once: true }));
    } catch (error) {
      // A tab that has the secret does without.
      if (!(await secret())) throw error;
    }
  }
  revisit();
}

/**
 * Returns her rooms of today, and what else she needs of the server. It fails in a browser of hers that
 * lacks the secret, which would otherwise show another shelf of lists.
 */
export async function roomCards() {
  if (!(await secret()) && !recall("is teachers")) return { rest: faint(t("rooms-need-link")) };
  await call("shelf", { token: soloToken(), method: "POST" });
  /** @type {RoomEntry[]} */
  const rooms = await call("rooms");
  const earlier = rooms.filter((room) => !isOfToday(room));
  return {
    today: roomsCard(t("your-rooms"), rooms.filter(isOfToday)),
    rest: [roomsCard(t("earlier-rooms"), earlier), button(t("renew"), renewSecret, "quiet")],
  };
}

async function renewSecret() {
  if (!(await confirmed(t("renew"), t("renew-question")))) return;
  shareSecret(await call("secret", { method: "POST", once: true }));
  warn(t("renewed"));
}

/** @param {RoomEntry} room */
function isOfToday(room) {
  return new Date(room.opened_at ?? 0).toDateString() === new Date().toDateString();
}

/**
 * @param {string} heading
 * @param {RoomEntry[]} rooms
 */
function roomsCard(heading, rooms) {
  return rooms.length > 0 && card(heading, listOf("rows", rooms.map(roomRow)));
}

/** @param {RoomEntry} room */
function roomRow({ code, game, list, together, opened, opened_at, pupils, closed }) {
  const when = opened_at
    ? new Date(opened_at).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" })
    : formatDate(opened, { dateStyle: "medium" });
  const about = facts(
    t(together ? "together" : "self-paced"),
    game,
    `${t("pupils")}: ${pupils}`,
    code,
  );
  const label = [
    h("span", h("bdi", list), ` · ${when}`, h("small", about)),
    h("b", { class: closed ? "badge" : "badge hit" }, t(closed ? "closed" : "open")),
    icon("next"),
  ];
  return anchor(label, address("room", code), "row");
}
