// The game screen, alone or in a class. The server decides everything; this only shows and asks.

import { ask, Refusal } from "./api.js";
import { counters, letters, picture, tiles } from "./board.js";
import { announce, field, fill, find, form, h, warn } from "./dom.js";
import { outcome, review, share } from "./ending.js";
import { choosePicture, recall } from "./memory.js";

/**
 * @typedef {object} View
 * @property {string} mode
 * @property {string} language
 * @property {string | null} category
 * @property {import("./board.js").Tile[]} tiles
 * @property {import("./board.js").Key[]} keys
 * @property {{places: number[]}[]} turns
 * @property {number} lives
 * @property {number} misses
 * @property {number | null} points
 * @property {number | null} words_left
 * @property {{won: boolean, answer: string, cells: string[], clue: string | null} | null} ending
 */
/**
 * @typedef {object} Screen
 * @property {string} game
 * @property {number} moves
 * @property {string} name
 * @property {View} view
 * @property {number} lives_left
 * @property {{ink: string, points: number[][]}[]} picture
 * @property {Record<"heading" | "premise" | "spoken" | "outline", string>
 *   & Record<"turn" | "par" | "hint" | "result" | "standing", string | null>
 *   & {share: string[] | null}} text
 * @property {{room: import("./room.js").Room, round: number, standing: import("./room.js").Standing | null} | null} class
 * @property {string | null} objection
 */
/** @typedef {"hint" | {letter: string} | {word: string}} Command */

/**
 * @param {import("./app.js").Visit} visit
 * @param {string | undefined} token
 */
export async function showGame({ root, signal }, token) {
  const game = new Game(root, token ?? "");
  const keydown = (/** @type {KeyboardEvent} */ event) => {
    // Both at once is AltGr, which types many letters.
    const isChord = event.metaKey || event.ctrlKey !== event.altKey;
    const isTyping = event.target instanceof HTMLInputElement;
    if (!isChord && !isTyping && !event.repeat && /^\p{L}$/u.test(event.key))
      game.play({ letter: event.key });
  };
  addEventListener("keydown", keydown, { signal });
  addEventListener("picturechange", () => game.refresh(), { signal });
  game.refresh();
}

class Game {
  /** @type {Screen | undefined} */
  #screen;
  /** Requests go one at a time, so that fast typing keeps its order. */
  #queue = Promise.resolve();
  #root;
  #token;
  /** It outlives each redraw, and so does a half-typed word. */
  #word = h("input", {
    id: "word",
    required: true,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });

  /**
   * @param {HTMLElement} root
   * @param {string} token
   */
  constructor(root, token) {
    this.#root = root;
    this.#token = token;
  }

  refresh() {
    this.#send("game");
  }

  /** @param {Command} command */
  play(command) {
    this.#send("game/moves", ({ game, moves, view }) =>
      view.ending ? undefined : { game, moves, command },
    );
  }

  /**
   * @param {string} path
   * @param {(screen: Screen) => object | undefined} [body] Built when its turn comes; none cancels it.
   */
  #send(path, body) {
    const exchange = async () => {
      const json = this.#screen && body?.(this.#screen);
      if (body && !json) return;
      this.#show(await ask(path, { token: this.#token, json }));
    };
    this.#queue = this.#queue.then(exchange).catch((error) => this.#fail(error));
  }

  /** @param {Error} error */
  #fail(error) {
    const status = error instanceof Refusal ? error.status : 0;
    if (status === 409) return this.refresh();
    if (status !== 401 && status !== 404) return warn(error.message);
    this.#screen = undefined;
    fill(
      this.#root,
      h("h1", {}, "There is no game here"),
      h("p", {}, "If you were in a class, the teacher has removed you or deleted the room."),
      h("a", { class: "button primary", href: "#/" }, "Go to the first page"),
    );
  }

  /** @param {Screen} screen */
  #show(screen) {
    const { view, text, objection } = screen;
    const before = this.#screen?.game === screen.game ? this.#screen : undefined;
    const isOver = Boolean(view.ending || screen.class?.room.closed);
    const round = screen.class && `Round ${screen.class.round} of ${screen.class.room.rounds}`;
    this.#screen = screen;
    if (screen.class?.room.neutral && recall("picture") !== "neutral") choosePicture("neutral");
    warn("");
    fill(
      this.#root,
      h("div", { class: "title" }, h("h1", {}, round ?? text.heading), h("span", {}, screen.name)),
      h(
        "div",
        { class: before?.view.turns.length === view.turns.length ? "table still" : "table" },
        h(
          "div",
          { class: "side" },
          picture(screen, before?.picture.length ?? Infinity),
          counters(screen),
        ),
        h(
          "div",
          { class: "middle" },
          view.category && h("p", { class: "category", lang: view.language }, view.category),
          tiles(screen),
          isOver ? this.#afterwards(screen) : this.#controls(screen),
        ),
      ),
      text.share && share(text.share),
      view.ending && text.par !== null && review(this.#token),
    );

    const isNewTurn = before?.view.turns.length !== view.turns.length;
    if (objection) announce(objection);
    else if (view.ending)
      announce(text.result, `The answer is ${view.ending.answer}`, view.ending.clue);
    else announce(isNewTurn ? text.spoken : text.hint);
    if (isOver && before) find("#onward").focus({ preventScroll: true });
  }

  /** @param {Screen} screen */
  #controls(screen) {
    const { view, text, objection } = screen;
    const turnKind = view.turns.at(-1)?.places.length ? "hit" : "miss";
    const kind = objection ? "notice" : text.turn ? turnKind : "faint";
    const guessWord = () => {
      this.play({ word: this.#word.value });
      this.#word.value = "";
      this.#word.blur();
    };
    return [
      h("p", { class: `message ${kind}` }, objection ?? text.turn ?? text.premise),
      text.hint && h("p", { class: "hint" }, text.hint),
      letters(screen, (letter) => this.play({ letter })),
      form(
        { class: "inline" },
        guessWord,
        field("The whole answer", this.#word),
        h("button", { id: "guess" }, "Guess"),
        screen.class?.room.hints !== false &&
          h("button", { id: "hint", type: "button", click: () => this.play("hint") }, "Hint"),
      ),
    ];
  }

  /** @param {Screen} screen */
  #afterwards(screen) {
    const button = (/** @type {string} */ label, /** @type {() => void} */ click) =>
      h("button", { id: "onward", class: "primary", click }, label);
    if (!screen.class) {
      const latest = JSON.parse(recall("latest") ?? "{}");
      const mode = screen.view.mode === "daily" ? "evil" : screen.view.mode;
      const label = mode === screen.view.mode ? "Play again" : "Play an evil game";
      return [
        ...outcome(screen),
        button(label, () => this.#send("game", () => ({ ...latest, mode }))),
      ];
    }
    const { room, standing } = screen.class;
    if (!standing) {
      const next = () =>
        this.#send("game/next", () => ({ game: screen.game, moves: screen.moves }));
      return [...outcome(screen), button("Next round", next)];
    }
    const news = room.closed ? "The room is closed" : "That was the last round";
    const place = `${room.closed ? "finished" : "are now"} in place ${standing.place}`;
    const summary = `${news}. You won ${standing.won} of ${room.rounds}, and ${place}.`;
    return [...outcome(screen), h("p", { id: "onward", class: "hint", tabindex: -1 }, summary)];
  }
}
