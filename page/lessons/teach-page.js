// The teacher's page under a server: a new lesson, and the rooms that she has opened.

import { call } from "../core/http.js";
import { remember } from "../core/memory.js";
import { address, replaceFragment } from "../core/navigation.js";
import { warn } from "../core/notices.js";
import { facts, formatDate, locale, t } from "../core/text.js";
import { confirmed } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { anchor, button, card, listOf } from "../ui/widgets.js";
import { planner } from "./planner.js";
import { callAsTeacher, secret, shareSecret } from "./secret.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { RoomEntry } from "../types.js" */

/**
 * Trades a ticket, which works once, for the secret. A tab that has the secret does without.
 * @param {Visit} visit
 * @param {string} ticket
 */
export async function enterWithTicket(visit, ticket) {
  let given;
  try {
    given = await call("ticket", { json: ticket, once: true });
  } catch (error) {
    given = await secret();
    if (!given) throw error;
  }
  await showTeach(visit, given);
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
  const rooms = await callAsTeacher("rooms");
  const earlier = rooms.filter((room) => !isOfToday(room));
  fill(
    root,
    h("h1", t("play-with-class")),
    roomsCard(t("your-rooms"), rooms.filter(isOfToday)),
    await planner(catalogue, {}),
    roomsCard(t("earlier-rooms"), earlier),
    button(t("renew"), renewSecret, "quiet"),
  );
}

async function renewSecret() {
  if (!(await confirmed(t("renew"), t("renew-question")))) return;
  shareSecret(await callAsTeacher("secret", { method: "POST", once: true }));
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
