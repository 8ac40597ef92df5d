// A pupil's phone: joining a room, and playing in it.

import { button, chart, field, fill, form, h, Refusal, replaceFragment } from "./dom.js";
import { Game, isOver, onward, quote } from "./game.js";
import { call, watch } from "./http.js";
import { newToken, recall, remember, soloToken } from "./memory.js";
import { review } from "./review.js";
import { t } from "./text.js";

/** @typedef {import("./app.js").Visit} Visit */
/** @typedef {import("./types.js").Screen} Screen */

/**
 * The tokens of all who have joined a room on this device.
 * @param {string} code
 */
function seats(code) {
  return recall(`room ${code}`)?.split(" ") ?? [];
}

export function joinForm(typed = "") {
  const code = h("input", {
    id: "code",
    value: typed,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
  });
  const join = () => (location.hash = `#/join/${code.value.replace(/\W/g, "").toUpperCase()}`);
  const last = !typed && recall("last room");
  return form(
    { class: "card inline" },
    join,
    field(t("type-code"), code),
    h("button", {}, t("join")),
    last && h("a", { class: "button", href: `#/join/${last}` }, t("back-to-room", last)),
  );
}

/**
 * @param {Visit} visit
 * @param {string} typed
 * @param {string} [key] From the QR code.
 */
export async function showJoin({ root }, typed, key) {
  /** @type {{code: string, generated_names: boolean} | Error} */
  const room = await call("door", { json: { code: typed, key } }).catch((error) => error);
  if (room instanceof Error) {
    if (recall("last room") === typed) remember("last room", "");
    fill(root, h("h1", { role: "alert" }, room.message), joinForm(typed));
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
    h("h1", {}, t("join-room", code)),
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
  let watching = new AbortController();
  /** @type {(error: Refusal) => void} */
  let leave = () => {};
  const hear = (/** @type {Screen} */ screen) => {
    if (screen.class?.room.neutral && recall("picture") !== "neutral") {
      remember("picture", "neutral");
      dispatchEvent(new Event("headerchange"));
    }
    game.request(async (shown) => (isNewer(screen, shown) ? screen : shown));
    if (!game.screen) game.show(screen);
  };
  // What a pupil must hear of changes with their own moves, so each starts the wait anew.
  const listen = () => {
    watching.abort();
    watching = new AbortController();
    if (!signal.aborted)
      watch("game", { token, signal: watching.signal }, hear).catch(
        (error) => error instanceof Refusal && leave(error),
      );
  };
  const send = async (/** @type {string} */ path, /** @type {object} */ json) => {
    /** @type {Screen} */
    const screen = await call(path, { token, json }).catch((error) =>
      error.status === 409 ? call("game", { token }) : Promise.reject(error),
    );
    if (isOver(screen)) listen();
    return screen;
  };
  const game = new Game(root, signal, {
    play: (screen, command) => send("game/moves", { ...quote(screen), command }),
    aside: ({ class: inClass }) =>
      inClass?.room.together &&
      h(
        "div",
        { class: "ballot" },
        h("p", { role: "status" }, inClass.vote ? t("voted-for", inClass.vote) : t("vote-now")),
        spread(inClass),
      ),
    afterwards: (screen) => {
      if (screen.class?.summary) return recap(screen.class);
      if (screen.class?.room.together) return [h("p", { class: "faint" }, t("wait-for-teacher"))];
      return [onward(t("next-round"), () => game.request(() => send("game/next", quote(screen))))];
    },
    below: ({ view }) => [
      view.ending && view.par && review(() => call("game/review", { token })),
      button(t("other-pupil"), () => (location.hash = `#/join/${code}`), { class: "quiet" }),
    ],
  });
  signal.addEventListener("abort", () => watching.abort());
  listen();
  /** @type {Refusal} */
  const { message } = await new Promise((resolve) => (leave = resolve));
  game.screen = undefined;
  fill(
    root,
    h("h1", { role: "alert" }, t("no-seat")),
    h("p", { class: "faint" }, message),
    h("a", { class: "button primary", href: `#/join/${code}` }, t("again")),
    h("a", { href: "#/" }, t("first-page")),
  );
}

/**
 * A report of changes may have been overtaken by the reply to a move.
 * @param {Screen} heard
 * @param {Screen} shown
 */
export function isNewer(heard, shown) {
  const ahead = (heard.class?.round ?? 0) - (shown.class?.round ?? 0) || heard.moves - shown.moves;
  return (
    ahead > 0 ||
    (ahead === 0 && JSON.stringify(heard) !== JSON.stringify({ ...shown, objection: null }))
  );
}

/**
 * How the class voted on the latest guess.
 * @param {import("./types.js").InClass} inClass
 */
export function spread({ spread: votes }) {
  const columns = votes
    .slice(0, 10)
    .map(([letter, count]) => ({ share: count / votes[0][1], above: count, below: letter }));
  return (
    votes.length > 0 &&
    h(
      "div",
      {
        class: "spread",
        role: "img",
        "aria-label": t("spread", votes.map((it) => it.join(": ")).join(", ")),
      },
      h("p", { class: "faint" }, t("last-vote")),
      chart(columns),
    )
  );
}

/** @param {import("./types.js").InClass} inClass */
export function recap({ summary, recap: words }) {
  const line = (/** @type {import("./types.js").Recalled} */ { answer, clue, won }) =>
    h(
      "li",
      {},
      h(
        "span",
        {
          class: won ? "hit" : "miss",
          role: "img",
          "aria-label": t(won === null ? "cut-off" : won ? "won" : "lost"),
        },
        won === null ? "○" : won ? "✓" : "✗",
      ),
      h("span", {}, h("strong", { dir: "auto" }, answer), clue && [" – ", h("bdi", {}, clue)]),
    );
  return [
    h(
      "div",
      { class: "card recap" },
      h("p", { role: "status" }, h("strong", {}, summary)),
      h("ul", {}, words.map(line)),
    ),
  ];
}
