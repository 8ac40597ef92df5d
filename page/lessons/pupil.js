// A pupil's phone: joining a room, and playing in it.

import { field, fill, form, h, RequestError, replaceFragment } from "../ui/dom.js";
import { Game, isOver, onward, quote } from "../game/game.js";
import { call } from "../core/http.js";
import { icon } from "../ui/icons.js";
import { newToken, recall, remember, soloToken } from "../core/memory.js";
import { speaking } from "./podium.js";
import { review } from "../game/review.js";
import { t } from "../core/text.js";
import { pause, watch } from "./watch.js";

/** @typedef {import("../app.js").Visit} Visit */
/** @typedef {import("../types.js").Screen} Screen */
/** @typedef {import("../types.js").InClass} InClass */

const DOUBLE_TAP_MS = 700;
/** How often a pupil who was removed asks whether they are back in. */
const KNOCK_MS = 2000;
const CONFLICT = 409;

/**
 * The tokens of all who have joined a room on this device.
 * @param {string} code
 */
function seats(code) {
  return recall(`room ${code}`)?.split(" ") ?? [];
}

/** @param {string} typed */
function codeForm(typed) {
  const code = h("input", {
    id: "code",
    value: typed,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
  });
  const join = () => (location.hash = `#/join/${code.value.replace(/\W/g, "").toUpperCase()}`);
  return form(
    { class: "card inline" },
    join,
    field(t("type-code"), code),
    h("button", { class: "primary" }, t("join")),
  );
}

/**
 * @param {Visit} visit
 * @param {string} typed
 * @param {string} [key] From the QR code.
 */
export async function showJoin({ root }, typed, key) {
  root.classList.add("narrow");
  /** @type {{code: string, generated_names: boolean} | Error} */
  const room = await call("door", { json: { code: typed, key } }).catch((error) => error);
  if (room instanceof Error) {
    if (recall("last room") === typed) remember("last room", "");
    fill(root, h("h1", { role: "alert" }, room.message), codeForm(typed));
    return root.querySelector("input")?.select();
  }
  const [{ code }, token] = [room, newToken()];
  /** @type {(Screen | undefined)[]} */
  const earlier = await Promise.all(
    seats(code).map((token) => call("game", { token }).catch(() => undefined)),
  );
  const isFirst = !earlier.some(Boolean);
  const name = h("input", {
    id: "name",
    value: isFirst && recall("name"),
    maxlength: 40,
    autocomplete: "nickname",
    required: true,
  });
  const join = async () => {
    await call("join", { token, json: { code, key, name: name.value, browser: soloToken() } });
    const all = [...new Set([...seats(code), token])];
    remember(`room ${code}`, all.join(" "));
    remember("last room", code);
    location.hash = `#/class/${code}/${all.indexOf(token)}`;
  };
  fill(
    root,
    h(
      "section",
      { class: "card felt foyer" },
      h("h1", {}, t("join-room", code)),
      speaking(t("host-asks-name"), "friendly"),
    ),
    earlier.map(
      (seat, at) =>
        seat &&
        h(
          "a",
          { class: "button primary", href: `#/class/${code}/${at}` },
          t("go-on-as", seat.name),
        ),
    ),
    form(
      { class: "card inline" },
      join,
      room.generated_names
        ? h("p", {}, t("name-is-given"))
        : field(t(isFirst ? "your-name" : "somebody-else"), name),
      h("button", { class: isFirst && "primary" }, t("join")),
    ),
  );
  if (isFirst) name.focus();
}

/**
 * @param {Visit} visit
 * @param {string} code
 */
export async function showSeat({ root, signal }, code, seat = "0") {
  const token = seats(code)[Number(seat)];
  if (!token) {
    replaceFragment(`#/join/${code}`);
    return dispatchEvent(new Event("hashchange"));
  }
  const handOver = h("a", { class: "button quiet", href: `#/join/${code}` }, t("other-pupil"));
  const [table, footer] = [h("div"), h("footer")];
  let watching = new AbortController();
  /** The vote that was answered last, and when. */
  let lastVote = { command: "", at: 0 };

  /** Between games there is no board, and so no screen for a key to play on. */
  class SeatedGame extends Game {
    /** @param {Screen} screen */
    show(screen) {
      const inClass = /** @type {InClass} */ (screen.class);
      const { neutral, lobby, closed } = inClass.room;
      if (neutral && recall("picture") !== "neutral") {
        remember("picture", "neutral");
        dispatchEvent(new Event("headerchange"));
      }
      const isPlaying = !closed && !lobby;
      root.classList.toggle("narrow", !isPlaying);
      fill(footer, h("bdi", {}, screen.name), handOver);
      fill(root, isPlaying ? table : closed ? gameOver(inClass) : waiting(screen.name), footer);
      if (isPlaying) super.show(screen);
      else this.screen = undefined;
    }
  }

  const hear = async (/** @type {Screen} */ heard) => {
    await game.request(async (shown) => (isNewer(heard, shown) ? heard : shown));
    if (!game.screen) game.show(heard);
  };
  /** Starts the wait for news afresh, since the end of a round changes what counts as news. */
  const listen = async () => {
    watching.abort();
    const own = (watching = new AbortController()).signal;
    for (let isOut = false; !signal.aborted && !own.aborted; await pause(KNOCK_MS)) {
      try {
        return await watch("game", { token, signal: own }, (/** @type {Screen} */ heard) => {
          isOut = false;
          hear(heard);
        });
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        game.screen = undefined;
        if (!isOut) fill(root, shutOut());
        isOut = true;
      }
    }
  };
  const send = async (/** @type {string} */ path, /** @type {object} */ json) => {
    /** @type {Screen} */
    const screen = await call(path, { token, json }).catch((error) =>
      error.status === CONFLICT ? call("game", { token }) : Promise.reject(error),
    );
    if (isOver(screen)) listen();
    return screen;
  };
  const game = new SeatedGame(table, signal, {
    async play(screen, command) {
      // The first of two taps may have ended the vote, and the second would count in the next.
      const isRepeat =
        lastVote.command === JSON.stringify(command) &&
        performance.now() - lastVote.at < DOUBLE_TAP_MS;
      if (isRepeat && screen.class?.room.together) return { ...screen };
      const next = await send("game/moves", { ...quote(screen), command });
      lastVote = { command: JSON.stringify(command), at: performance.now() };
      return next;
    },
    aside: ({ class: inClass }) =>
      inClass?.room.together &&
      h(
        "p",
        { class: "own-vote", role: "status" },
        inClass.vote ? t("voted-for", inClass.vote) : t("vote-now"),
      ),
    afterwards: (screen) => {
      if (screen.class?.summary) return [recap(screen.class)];
      if (screen.class?.room.together)
        return [h("p", { class: "own-vote" }, t("wait-for-teacher"))];
      return [onward(t("next-round"), () => game.request(() => send("game/next", quote(screen))))];
    },
    below: ({ view }) => [view.ending && view.par && review(() => call("game/review", { token }))],
  });
  signal.addEventListener("abort", () => watching.abort());
  listen();
}

/** @param {string} name */
function waiting(name) {
  return h(
    "section",
    { class: "card felt foyer", role: "status" },
    h("h1", {}, t("you-are-in", name)),
    speaking(t("wait-for-start"), "friendly"),
  );
}

/** @param {InClass} inClass */
function gameOver(inClass) {
  const { standing } = inClass;
  return [
    h(
      "section",
      { class: "card felt foyer", role: "status" },
      h("h1", {}, t("game-ended")),
      standing &&
        standing.won > 0 &&
        h("p", { class: `medal place-${standing.place}` }, standing.place),
      speaking(t("stay-for-next"), "friendly"),
    ),
    recap(inClass),
  ];
}

function shutOut() {
  return [
    h(
      "section",
      { class: "card foyer" },
      h("h1", { role: "alert" }, t("no-seat")),
      h("p", {}, t("wait-to-return")),
    ),
    h("a", { href: "#/" }, t("first-page")),
  ];
}

/**
 * A report of changes may have been overtaken by the reply to a move.
 * @param {Screen} heard
 * @param {Screen} shown
 */
export function isNewer(heard, shown) {
  const ahead =
    (heard.class?.room.earlier_games ?? 0) - (shown.class?.room.earlier_games ?? 0) ||
    (heard.class?.round ?? 0) - (shown.class?.round ?? 0) ||
    heard.moves - shown.moves;
  return (
    ahead > 0 ||
    (ahead === 0 && JSON.stringify(heard) !== JSON.stringify({ ...shown, objection: null }))
  );
}

/** @param {InClass} inClass */
function recap({ summary, recap: words }) {
  const line = (/** @type {import("../types.js").Recalled} */ { answer, clue, won }) =>
    h(
      "li",
      {},
      h(
        "span",
        { class: won ? "hit" : "miss", role: "img", "aria-label": t(won ? "won" : "lost") },
        icon(won ? "check" : "cross"),
      ),
      h("span", {}, h("strong", { dir: "auto" }, answer), clue && [" – ", h("bdi", {}, clue)]),
    );
  return h(
    "div",
    { class: "card own-words" },
    h("p", { role: "status" }, h("strong", {}, summary)),
    words.length > 0 && h("ul", { class: "rows" }, words.map(line)),
  );
}
