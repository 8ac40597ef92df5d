// Inside a learning platform: the SCORM 1.2 run-time, which names the pupil and keeps the results.

import { RequestError } from "../core/errors.js";
import { newToken } from "../core/memory.js";
import { t } from "../core/text.js";
import { start } from "./files.js";

/** @import { Delivery, Transport } from "../core/transport.js" */
/** @import { Envelope, PlatformState, Reply, Request, Summary, Suspended, WordResult } from "../types.js" */

/**
 * @typedef {object} Api Its answers are the texts "true" and "false".
 * @property {(nothing: "") => string} LMSInitialize
 * @property {(nothing: "") => string} LMSCommit
 * @property {(nothing: "") => string} LMSFinish
 * @property {(element: string) => string} LMSGetValue
 * @property {(element: string, value: string) => string} LMSSetValue
 */

const MOST_SUSPENDED = 4096;
const MOST_RESPONSE = 255;
const LONGEST_NAME = 40;
const TOKEN_LENGTH = 12;
const LIST_CHANGES = ["add-list", "edit-list", "list-to-edit", "remove-list"];
/** A commit is a request that the page waits for, so answers in quick succession share one. */
const COMMIT_PAUSE_MS = 3000;

/**
 * The standard's search: up the frames, and then up those of the window that opened this one.
 * @param {Window | null} frame
 * @returns {Api | undefined}
 */
function findApi(frame) {
  if (!frame) return undefined;
  try {
    if ("API" in frame && frame.API) return /** @type {Api} */ (frame.API);
  } catch {
    // A frame of another origin cannot be asked, but one above it may.
  }
  return frame.parent === frame ? undefined : findApi(frame.parent);
}

/** A session with the platform around this page, if there is one. */
export function connect() {
  const api = findApi(window) ?? findApi(window.top?.opener);
  return api && String(api.LMSInitialize("")) === "true" ? new Platform(api) : undefined;
}

class Platform {
  /** @param {Api} api */
  constructor(api) {
    this.api = api;
    this.began = performance.now();
    this.commitTimer = 0;
    /** The standard writes it as "Berg, Anna". */
    const name = this.get("cmi.core.student_name").split(",").reverse().join(" ").trim();
    this.pupil = [...name].slice(0, LONGEST_NAME).join("");
    /** Where the pupil stands, once the game has been asked. @type {PlatformState | undefined} */
    this.state = undefined;
    const [token, progress = "", answers = ""] = this.get("cmi.suspend_data").split(":");
    /** Moodle stores what it is given even in a visit that is only a preview or a review. */
    this.isForCredit = this.get("cmi.core.credit") !== "no-credit";
    /** Names this attempt's storage in the browser, so that pupils can share a computer. */
    this.token = token || newToken().slice(0, TOKEN_LENGTH);
    // What is done in such a visit must not count at the next.
    if (!this.isForCredit) this.token += "-aside";
    this.suspended = { progress, answers };
    this.isDone = /^(completed|passed|failed)$/.test(this.get("cmi.core.lesson_status"));
    /** Only what the platform had at the launch has surely reached it. */
    this.wasDone = this.isDone;
    // Moodle takes a visit that sets no status for a completed one.
    if (!this.isDone) this.set("cmi.core.lesson_status", "incomplete");
    this.set("cmi.core.exit", "suspend");
    this.suspend();
    addEventListener("pagehide", () => this.finish(), { once: true });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && this.commitTimer) this.commit();
    });
  }

  /** @param {string} element */
  get(element) {
    return String(this.api.LMSGetValue(element) ?? "");
  }

  /**
   * @param {string} element
   * @param {string | number} value
   */
  set(element, value) {
    return String(this.api.LMSSetValue(element, String(value))) === "true";
  }

  /** Gives the platform the progress to keep, and commits that soon. */
  suspend() {
    if (!this.isForCredit) return;
    const { progress, answers } = this.suspended;
    const data = [this.token, progress, answers].join(":");
    // Only a test can have more words than fit, and its mark does not depend on their progress.
    this.set(
      "cmi.suspend_data",
      data.length <= MOST_SUSPENDED ? data : `${this.token}::${answers}`,
    );
    if (this.commitTimer) return;
    this.commitTimer = setTimeout(() => this.commit(), COMMIT_PAUSE_MS);
  }

  /**
   * Gives the platform the pupil's mark, unless it has a completed one. A mark that was lost on
   * the way is thus given again at the next launch.
   * @param {PlatformState} state
   */
  score({ homework, mark, total }) {
    if (this.isDone || !this.isForCredit || mark === null) return;
    this.set("cmi.core.score.min", 0);
    this.set("cmi.core.score.max", 100);
    const isTaken = this.set("cmi.core.score.raw", Math.round((100 * mark) / total));
    if (!isTaken || !(homework.is_test || mark === total)) return;
    this.isDone = this.set("cmi.core.lesson_status", "completed");
    if (homework.is_test) this.set("cmi.core.exit", "");
    this.commit();
  }

  /**
   * Serves a request. The pupil's name and progress go into the game before the first, and the
   * game's progress goes to the platform after each answer.
   * @param {Envelope} envelope
   * @param {Transport["send"]} serve
   */
  async relay(envelope, serve) {
    if (LIST_CHANGES.includes(envelope.request.ask)) throw new RequestError(t("platform-fixed"));
    const page = { ...envelope.page };
    const ask = (/** @type {Request} */ request) => serve({ page, request });
    if (!this.state) {
      const reply = await ask({ ask: "players" });
      if ("players" in reply) {
        page.player = reply.players.id;
        // Neither a name that is refused nor progress that is damaged may keep the pupil out.
        if (reply.players.name !== this.pupil) {
          await ask({ ask: "rename", name: this.pupil }).catch(() => {});
        }
      }
      await this.exchange(ask, this.suspended).catch(() => this.exchange(ask));
    }
    const reply = await serve(envelope);
    if ("sitting" in reply) await this.exchange(ask);
    return reply;
  }

  /**
   * Gives the game what the platform has kept, and keeps the progress and the mark that it has then.
   * @param {(request: Request) => Promise<Reply>} ask
   * @param {Suspended} suspended
   */
  async exchange(ask, suspended = { progress: "", answers: "" }) {
    const reply = await ask({ ask: "platform", link: start.slice("#/open/".length), suspended });
    if (!("platform" in reply)) return;
    this.state = reply.platform;
    const hasMoved = JSON.stringify(this.state.suspended) !== JSON.stringify(this.suspended);
    this.suspended = this.state.suspended;
    if (hasMoved) this.suspend();
    this.score(this.state);
  }

  /**
   * Reports a finished sitting, once. A test ends by showing the answers, so its first mark stands.
   * @param {Summary} recap
   * @returns {Delivery}
   */
  deliver({ id, hand_in, words }) {
    if (!this.state) return "failed";
    const { homework, marked_sitting } = this.state;
    if (hand_in?.homework.id !== homework.id) return "not-counted";
    const test = homework.is_test;
    const isMarked = id === marked_sitting;
    if (test && (this.wasDone || (this.isDone && !isMarked))) return "first-stands";
    if (this.wasDone || !this.isForCredit || (test && !isMarked)) return "not-counted";
    if (this.get("cmi.core.lesson_location") !== id) {
      this.set("cmi.core.lesson_location", id);
      this.record(words);
    }
    // Moodle answers "true" even if its request fails, so "sent" is never certain.
    return this.commit() && navigator.onLine && (this.isDone || !test) ? "sent" : "failed";
  }

  /**
   * Adds an interaction for each word. They are optional, so a platform may refuse them.
   * @param {WordResult[]} words
   */
  record(words) {
    const first = Number(this.get("cmi.interactions._count"));
    words.forEach(({ word, answer, right, typed }, at) => {
      const fields = {
        id: identifier(word),
        type: "fill-in",
        "correct_responses.0.pattern": answer.slice(0, MOST_RESPONSE),
        student_response: (right ? answer : typed.join(" / ")).slice(0, MOST_RESPONSE),
        result: right ? "correct" : "wrong",
      };
      for (const [name, value] of Object.entries(fields)) {
        this.set(`cmi.interactions.${first + at}.${name}`, value);
      }
    });
  }

  commit() {
    clearTimeout(this.commitTimer);
    this.commitTimer = 0;
    this.set("cmi.core.session_time", timespan(performance.now() - this.began));
    return String(this.api.LMSCommit("")) === "true";
  }

  finish() {
    this.commit();
    this.api.LMSFinish("");
  }
}

/**
 * An identifier is ASCII without spaces, so "el papá" becomes "el_pap-e1-".
 * @param {string} word
 */
function identifier(word) {
  const escape = (/** @type {string} */ sign) => `-${sign.codePointAt(0)?.toString(16)}-`;
  return word.replaceAll(" ", "_").replace(/\W/gu, escape).slice(0, MOST_RESPONSE);
}

/** As HHHH:MM:SS. @param {number} millis */
function timespan(millis) {
  const seconds = Math.round(millis / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
