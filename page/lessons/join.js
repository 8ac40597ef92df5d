// Joining a room, on a device that several pupils may share.

import { messageOf } from "../core/errors.js";
import { call } from "../core/http.js";
import { newToken, recall, remember, soloToken } from "../core/memory.js";
import { address, goTo } from "../core/navigation.js";
import { t } from "../core/text.js";
import { fill, h } from "../ui/dom.js";
import { speaking } from "../ui/host.js";
import { anchor, field, form, nameInput } from "../ui/widgets.js";
import { codeForm } from "./code-form.js";

/** @import { Visit } from "../core/navigation.js" */
/** @import { Content } from "../ui/dom.js" */

/**
 * The tokens of all who have joined a room on this device.
 * @param {string} code
 */
export function seatTokens(code) {
  return recall(`room ${code}`)?.split(" ") ?? [];
}

/**
 * The panel that a pupil waits at.
 * @param {string} heading
 * @param {string} line What the host says.
 * @param {Content} [medal]
 */
export function foyer(heading, line, medal) {
  const attributes = { class: "card felt foyer", role: "status" };
  return h("section", attributes, h("h1", heading), medal, speaking(line));
}

/**
 * The first page of a computer that may only join rooms.
 * @param {HTMLElement} root
 */
export function showFoyer(root) {
  root.classList.add("narrow");
  fill(root, foyer(t("join"), t("host-welcomes")), codeForm(""));
}

/**
 * @param {Pick<Visit, "root">} visit
 * @param {string} typed
 * @param {string} [key] From the QR code.
 */
export async function showJoin({ root }, typed, key) {
  root.classList.add("narrow");
  /** @type {{code: string, generated_names: boolean}} */
  let room;
  try {
    room = await call("door", { json: { code: typed, key } });
  } catch (error) {
    if (recall("last room") === typed) remember("last room", "");
    fill(root, h("h1", { role: "alert" }, messageOf(error)), codeForm(typed));
    root.querySelector("input")?.select();
    return;
  }

  const { code } = room;
  const earlier = await Promise.all(seatTokens(code).map(nameInSeat));
  const isFirst = !earlier.some(Boolean);
  const name = nameInput({ id: "name", autocomplete: "nickname" });
  // A pupil who was removed may be let back in at any moment, and must then get the same seat.
  const token = seatTokens(code)[earlier.indexOf("")] ?? newToken();
  const join = async () => {
    await call("join", { token, json: { code, key, name: name.value, browser: soloToken() } });
    const tokens = [...new Set([...seatTokens(code), token])];
    remember(`room ${code}`, tokens.join(" "));
    remember("last room", code);
    goTo("class", code, tokens.indexOf(token));
  };
  const nameField = field(t(isFirst ? "your-name" : "somebody-else"), name);
  fill(
    root,
    foyer(t("join-room", code), t("host-asks-name")),
    earlier.map(
      (pupil, seat) =>
        pupil && anchor(t("go-on-as", pupil), address("class", code, seat), "button primary"),
    ),
    form(
      "card inline",
      join,
      room.generated_names ? h("p", t("name-is-given")) : nameField,
      h("button", { class: isFirst && "primary" }, t("join")),
    ),
  );
  if (isFirst) name.focus();
}

/**
 * The name of the pupil with a token, or "" if they are no longer in the room.
 * @param {string} token
 */
async function nameInSeat(token) {
  try {
    return (await call("seat", { token })).name;
  } catch {
    return "";
  }
}
