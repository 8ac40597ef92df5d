// A room as the teacher projects it: the invitation, the pupils, and the class's board or results.

import { button, checkbox, download, fill, h, menu, table } from "./dom.js";
import { Game, onward, quote } from "./game.js";
import { call, request, watch } from "./http.js";
import { qrImage } from "./links.js";
import { recall, remember } from "./memory.js";
import { isNewer, recap, spread } from "./pupil.js";
import { review } from "./review.js";
import { secret } from "./teach.js";
import { locale, t } from "./text.js";

/** @typedef {import("./types.js").Wall} Wall */
/** @typedef {import("./types.js").Standing} Standing */
/** @typedef {(act: import("./types.js").Act) => Promise<Wall>} Act */

/**
 * @param {import("./app.js").Visit} visit
 * @param {string} code
 */
export async function showRoom({ root, signal }, code) {
  const [token, path] = [await secret(), `rooms/${code}`];
  const [top, side, stage, pupils] = ["title", "card invitation", "stage", "card pupils"].map(
    (kind) => h("div", { class: kind }),
  );
  const invite = h("div", { class: "welcome" });
  const voted = h("strong", { role: "status" });

  /** @type {Act} */
  const act = async (json) => {
    const wall = await call(`${path}/acts`, { token, json });
    show(wall);
    return wall;
  };
  const lead = async (/** @type {import("./types.js").Act} */ json) =>
    /** @type {import("./types.js").Screen} */ ((await act(json)).board);
  const endVote = button(
    t("end-vote"),
    () =>
      game.screen &&
      lead({ act: "end-vote", quote: quote(game.screen) }).then(
        (it) => it.objection && game.show(it),
      ),
    { class: "primary" },
  );
  const [ballot, votes] = [
    h("div", { class: "ballot" }),
    h("div", { class: "inline" }, voted, endVote),
  ];
  const game = new Game(stage, signal, {
    leads: true,
    play: (screen, command) => lead({ act: "guess", quote: quote(screen), command }),
    aside: (screen) => {
      fill(ballot, votes, screen.class && spread(screen.class));
      return ballot;
    },
    afterwards: (screen) =>
      screen.class?.summary
        ? recap(screen.class)
        : [
            screen.class && spread(screen.class),
            onward(t("next-round"), () => act({ act: "next-round", quote: quote(screen) })),
          ],
    below: ({ view }) => [
      view.ending && view.par && review(() => call(`${path}/review`, { token })),
    ],
  });

  const erase = async () => {
    if (!confirm(t("delete-room-question"))) return;
    await request(path, { token, method: "DELETE" });
    location.hash = "#/teach";
  };
  const save = async () => {
    const query = { decimal_comma: String((0.5).toLocaleString(navigator.language).includes(",")) };
    download(`results-${code}.csv`, (await request(`${path}/results.csv`, { token, query })).body);
  };
  const hardest = h("div");
  const showTop = whenChanged(top, (/** @type {Wall["room"]} */ room) => [
    h("h1", {}, `${room.game}: ${room.list}`),
    h(
      "div",
      { class: "inline tools" },
      !room.closed && checkbox(t("stop-joining"), room.locked, (on) => act({ act: "lock", on })),
      !room.together &&
        checkbox(t("hide-board"), room.hidden_board, (on) => act({ act: "hide-board", on })),
      room.closed
        ? button(t("reopen"), () => act({ act: "reopen" }))
        : button(t("close-room"), () => confirm(t("close-question")) && act({ act: "close" }), {
            class: "primary",
          }),
      !room.together && button(t("download"), save),
      button(t("delete-room"), erase),
    ),
  ]);
  const rows = new Map();
  const show = (/** @type {Wall} */ wall) => {
    const { room, board } = wall;
    showTop(room);
    voted.textContent = wall.voted;
    fill(hardest, wall.hardest && hardWords(wall.hardest));
    fill(side, room.closed ? (room.together ? h("h2", {}, t("closed")) : hardest) : invite);
    fill(pupils, roster(wall, act, rows));
    if (board && (!game.screen || isNewer({ ...board, objection: null }, game.screen)))
      game.show(board);
    root.classList.toggle("together", room.together);
    fill(root, top, side, room.together && stage, pupils);
  };
  const welcome = async (url = recall("address")) => {
    remember("address", url ?? "");
    fill(
      invite,
      invitation(code, await call(`${path}/invitation`, { token, query: { url } }), welcome),
    );
  };
  await welcome();
  await watch(path, { token, signal }, show);
}

/**
 * Redraws a part only when its value changes, so that a busy room swallows no click.
 * @template T
 * @param {HTMLElement} parent
 * @param {(value: T) => import("./dom.js").Child[]} draw
 */
function whenChanged(parent, draw) {
  let shown = "";
  return (/** @type {T} */ value) =>
    shown !== (shown = JSON.stringify(value)) && fill(parent, draw(value));
}

/**
 * @param {string} code
 * @param {import("./types.js").Welcome} welcome
 * @param {(url: string) => unknown} choose
 */
function invitation(code, { url, urls, link, qr, advice }, choose) {
  return [
    h("h2", {}, t("go-to", url.replace("http://", ""))),
    h("p", { class: "code" }, code),
    qr && h("a", { href: link, target: "_blank" }, qrImage(qr)),
    urls.length > 1 &&
      menu(
        t("address"),
        urls.map((id) => ({ id, name: id })),
        url,
        choose,
      ),
    advice && h("p", { class: "notice" }, advice),
  ];
}

/**
 * @param {Wall} wall
 * @param {Act} act
 * @param {Map<string, HTMLElement>} made The elements of the last time, which are used again.
 */
function roster({ room, leaderboard, removed }, act, made) {
  const isRanked = !room.hidden_board && !room.together;
  const pupils = isRanked
    ? leaderboard
    : [...leaderboard].sort((one, other) => one.name.localeCompare(other.name, locale()));
  const once = (/** @type {string} */ key, /** @type {() => HTMLElement} */ make) =>
    made.get(key) ?? made.set(key, make()).get(key) ?? make();
  const row = (/** @type {Standing} */ pupil) => {
    const { id, name } = pupil;
    const rename = () => {
      const typed = prompt(t("rename", name), name);
      return typed && act({ act: "rename", pupil: id, name: typed });
    };
    const remove = () => confirm(t("remove-question", name)) && act({ act: "remove", pupil: id });
    const item = once(`row ${id}`, () => h("li"));
    fill(
      item,
      isRanked && h("span", { class: "faint" }, pupil.place),
      h("strong", { dir: "auto", title: name }, name),
      !room.together && progress(pupil, room.rounds, isRanked),
      isRanked &&
        h(
          "span",
          { title: t(room.evil ? "misses" : "points") },
          room.evil ? pupil.misses : Math.round(pupil.points),
        ),
      once(`rename ${id} ${name}`, () =>
        button("✎", rename, { class: "quiet", "aria-label": t("rename", name) }),
      ),
      once(`remove ${id} ${name}`, () =>
        button("×", remove, { class: "quiet", "aria-label": t("remove", name) }),
      ),
    );
    return item;
  };
  const [list, outside] = [once("list", () => h("ul")), once("removed", () => h("details"))];
  fill(list, pupils.map(row));
  // The old name may be why they were removed, and must not return to the projector unasked.
  const readmit = async (/** @type {number} */ pupil, /** @type {string} */ old) => {
    const name = prompt(t("rename", old), old);
    if (!name) return;
    await act({ act: "rename", pupil, name });
    await act({ act: "readmit", pupil });
    outside.removeAttribute("open");
  };
  fill(
    outside,
    once("summary", () => h("summary", {}, t("removed"))),
    removed.map(({ id, name }) =>
      once(`readmit ${id} ${name}`, () =>
        button(t("readmit", name), () => readmit(Number(id), name), {
          class: "quiet",
        }),
      ),
    ),
  );
  return [
    h("h2", {}, `${t(isRanked ? "leaderboard" : "pupils")} (${pupils.length})`),
    pupils.length > 0 ? list : h("p", { class: "faint" }, t("nobody")),
    removed.length > 0 && outside,
  ];
}

/**
 * @param {Standing} pupil
 * @param {number} rounds
 * @param {boolean} showsResults
 */
function progress(pupil, rounds, showsResults) {
  const mark = (/** @type {boolean | null | undefined} */ won) => {
    if (won === undefined || won === null)
      return h("span", { class: "faint" }, won === null ? "○" : "·");
    return showsResults
      ? h("span", { class: won ? "hit" : "miss" }, won ? "✓" : "✗")
      : h("span", {}, "●");
  };
  const done = `${pupil.rounds.filter((won) => won !== null).length}/${rounds}`;
  // Many rounds would push the names off the projector.
  const marks =
    rounds > 8 ? done : Array.from({ length: rounds }, (_, round) => mark(pupil.rounds[round]));
  return h("span", { class: "progress", role: "img", "aria-label": t("finished", done) }, marks);
}

/** @param {import("./types.js").HardWord[]} words */
function hardWords(words) {
  const rows = words.map(({ answer, lost, played, misses }) => [
    h("strong", {}, answer),
    `${lost}/${played}`,
    misses,
  ]);
  return [
    h("h2", {}, t("missed-most")),
    rows.length > 0
      ? table(t("missed-most"), [t("answer"), t("lost-by"), t("misses")], rows)
      : h("p", {}, t("no-miss")),
  ];
}
