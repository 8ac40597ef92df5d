// A room as the teacher projects it: the invitation, the live leaderboard, and then the hard words.

import { ask, request } from "./api.js";
import { fill, h, table } from "./dom.js";
import { recall } from "./memory.js";

/**
 * @typedef {Record<"code" | "game" | "list" | "opened", string>
 *   & Record<"evil" | "hints" | "neutral" | "closed", boolean> & {rounds: number}} Room
 */
/**
 * @typedef {Record<"place" | "id" | "won" | "points" | "misses" | "hints", number>
 *   & {name: string, rounds: (boolean | null)[]}} Standing
 */
/** @typedef {Record<"played" | "lost" | "misses", number> & {answer: string}} HardWord */
/** @typedef {{room: Room, leaderboard: Standing[], hardest: HardWord[] | null}} Progress */
/** @typedef {{url: string, link: string, qr: string, private: boolean}} Invitation */

const POLL_MS = 1500;

/**
 * @param {import("./app.js").Visit} visit
 * @param {string} code
 */
export async function showRoom({ root, signal }, code) {
  const [token, path] = [recall("secret"), `rooms/${code}`];
  const invite = invitation(code, await ask(`${path}/invitation`, { token }));
  let shown = "";

  /**
   * @param {string} question
   * @param {string} method
   * @param {string} target
   */
  const act = async (question, method, target) => {
    if (!confirm(question)) return false;
    await request(target, { token, method });
    return true;
  };
  const remove = async (/** @type {Standing} */ { id, name }) =>
    (await act(`Remove ${name} and their results?`, "DELETE", `${path}/pupils/${id}`)) && refresh();
  const close = async () =>
    (await act(
      "Close the room? Nobody can play on, and the answers show.",
      "POST",
      `${path}/close`,
    )) && refresh();
  const erase = async () =>
    (await act("Delete the room with all its names and results?", "DELETE", path)) &&
    (location.hash = "#/teach");
  const download = async () => {
    const query = { decimal_comma: String((0.5).toLocaleString(navigator.language).includes(",")) };
    const href = URL.createObjectURL(await request(`${path}/results.csv`, { token, query }));
    h("a", { href, download: `results-${code}.csv` }).click();
  };

  const refresh = async () => {
    /** @type {Progress} */
    const progress = await ask(path, { token });
    // An unchanged page keeps its focus and its scrolling.
    if (shown === (shown = JSON.stringify(progress))) return;
    const { room, leaderboard, hardest } = progress;
    fill(
      root,
      h(
        "div",
        { class: "title" },
        h("h1", {}, `${room.game}: ${room.list}`),
        h("span", {}, room.closed && "Closed"),
      ),
      h(
        "div",
        { class: "wall" },
        hardest ? hardWords(hardest) : invite,
        standings(room, leaderboard, remove),
      ),
      h(
        "div",
        { class: "inline" },
        !room.closed &&
          h("button", { id: "close", class: "primary", click: close }, "Close the room"),
        h("button", { id: "download", click: download }, "Download CSV"),
        h("button", { id: "erase", click: erase }, "Delete the room"),
      ),
    );
  };
  while (!signal.aborted) {
    await refresh();
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/**
 * @param {string} code
 * @param {Invitation} invitation
 */
function invitation(code, { url, link, qr, private: isPrivate }) {
  const advice =
    "Only this computer can join. For a class, start the server with --listen 0.0.0.0:2006.";
  return h(
    "section",
    { class: "card invitation" },
    h("h2", {}, "Go to ", h("span", {}, url.replace("http://", ""))),
    h("p", { class: "code" }, code),
    h(
      "a",
      { href: link, target: "_blank" },
      h("img", { src: `data:image/svg+xml,${encodeURIComponent(qr)}`, alt: "QR code to join" }),
    ),
    isPrivate && h("p", { class: "notice" }, advice),
  );
}

/**
 * @param {Room} room
 * @param {Standing[]} leaderboard
 * @param {(pupil: Standing) => unknown} remove
 */
function standings(room, leaderboard, remove) {
  const row = (/** @type {Standing} */ pupil) => [
    pupil.place,
    h("strong", {}, pupil.name),
    progress(pupil, room.rounds),
    pupil.won,
    room.evil ? pupil.misses : pupil.points.toFixed(0),
    h(
      "button",
      {
        id: `remove-${pupil.id}`,
        class: "quiet",
        "aria-label": `Remove ${pupil.name}`,
        click: () => remove(pupil),
      },
      "Remove",
    ),
  ];
  const columns = ["#", "Name", "Rounds", "Won", room.evil ? "Misses" : "Points", "Pupil"];
  return h(
    "section",
    { class: "card leaderboard" },
    h("h2", {}, `Leaderboard (${leaderboard.length})`),
    leaderboard.length > 0
      ? table("Leaderboard", columns, leaderboard.map(row))
      : h("p", { class: "faint" }, "Nobody has joined yet."),
  );
}

/**
 * @param {Standing} pupil
 * @param {number} rounds
 */
function progress(pupil, rounds) {
  const mark = (/** @type {boolean | null | undefined} */ won) => {
    if (won === undefined) return h("span", { class: "faint" }, "·");
    if (won === null) return h("span", {}, "○");
    return h("span", { class: won ? "hit" : "miss" }, won ? "✓" : "✗");
  };
  const label = `${pupil.rounds.filter((won) => won !== null).length} of ${rounds} finished`;
  const marks = Array.from({ length: rounds }, (_, round) => mark(pupil.rounds[round]));
  return h("span", { class: "progress", role: "img", "aria-label": label }, marks);
}

/** @param {HardWord[]} words */
function hardWords(words) {
  const rows = words.map(({ answer, lost, played, misses }) => [
    h("strong", {}, answer),
    `${lost} of ${played}`,
    misses,
  ]);
  return h(
    "section",
    { class: "card" },
    h("h2", {}, "Missed most"),
    rows.length > 0
      ? table("Missed most", ["Answer", "Lost", "Misses"], rows)
      : h("p", {}, "No finished round had a miss."),
  );
}
