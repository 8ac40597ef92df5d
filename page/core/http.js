// Requests to `hangman serve`.

import { RequestError } from "./errors.js";
import { chosenPicture } from "./memory.js";
import { warn } from "./notices.js";
import { secret, shareSecret } from "./secret.js";
import { locale, t } from "./text.js";
import { pause } from "./timing.js";

const SLOW_MS = 700;
const RETRY_MS = 1000;
/** Longer than the server holds a request that waits for a change. */
const GIVE_UP_MS = 30_000;
const UNAUTHORIZED = 401;
const REQUEST_TIMEOUT = 408;

/**
 * @typedef {object} HttpOptions
 * @property {string} [token]
 * @property {string} [method] POST if there is a body, and otherwise GET.
 * @property {Record<string, string | undefined>} [query] Empty values are left out.
 * @property {unknown} [json]
 * @property {Blob} [upload]
 * @property {boolean} [once] For a request that must not be repeated.
 * @property {AbortSignal} [signal]
 */

/** The requests that are late or failing. The banner stays until there is none. */
const troubled = new Set();

/**
 * Repeats the request until the server answers, so a failure only causes a wait.
 * @param {string} path
 * @param {HttpOptions} options
 */
export async function request(path, { token, method, query, json, upload, once, signal } = {}) {
  const body = json === undefined ? upload : JSON.stringify(json);
  const headers = new Headers(upload ? {} : { "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const init = { method: method ?? (body ? "POST" : "GET"), headers, body };
  const complain = () => {
    troubled.add(init);
    warn(t("waiting"), "server");
  };
  // The server holds a request with `unlike` on purpose, until it has news.
  const late = query?.unlike ? undefined : setTimeout(complain, SLOW_MS);
  try {
    while (!signal?.aborted) {
      // After a failure it asks for no wait, so that it hears at once when the server is back.
      const unlike = troubled.has(init) ? undefined : query?.unlike;
      const sent = await secret();
      headers.set("Teacher-Secret", sent ?? "");
      const reply = await attempt(urlOf(path, { ...query, unlike }), init, signal);
      if (reply && reply.status < 300) return reply;
      if (sent && reply?.status === UNAUTHORIZED && path !== "ticket") {
        // It has been renewed, by another tab that has passed the new one on, or else elsewhere.
        if (sent === (await secret())) shareSecret("");
        if (await secret()) continue;
      }
      const mayPass = !reply || reply.status >= 500 || reply.status === REQUEST_TIMEOUT;
      if (once || !mayPass) throw await errorIn(reply?.body);
      if (signal?.aborted) break;
      complain();
      await pause(RETRY_MS);
    }
    throw new DOMException("", "AbortError");
  } finally {
    clearTimeout(late);
    troubled.delete(init);
    if (troubled.size === 0) warn("", "server");
  }
}

/**
 * @param {string} path
 * @param {HttpOptions["query"]} query
 */
function urlOf(path, query) {
  const search = new URLSearchParams({ picture: chosenPicture(), locale: locale() });
  for (const [name, value] of Object.entries(query ?? {})) {
    if (value) search.set(name, value);
  }
  return `api/${path}?${search}`;
}

/**
 * The JSON that a route answers with, whose shape the caller knows.
 * @param {string} path
 * @param {HttpOptions} [options]
 */
export async function call(path, options) {
  return JSON.parse(await (await request(path, options)).body.text());
}

/**
 * The whole reply, or nothing if the connection failed or hung at any point.
 * @param {string} url
 * @param {RequestInit} init
 * @param {AbortSignal} [signal]
 */
async function attempt(url, init, signal) {
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), GIVE_UP_MS * (init.body instanceof Blob ? 4 : 1));
  signal?.addEventListener("abort", () => control.abort(), { signal: control.signal });
  try {
    const reply = await fetch(url, { ...init, signal: control.signal });
    // A proxy that compresses marks the tag as weak.
    const version = reply.headers.get("ETag")?.replace("W/", "") ?? "";
    return { status: reply.status, version, body: await reply.blob() };
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
    control.abort();
  }
}

/**
 * The server's reason for a failure. A proxy's page of error has none.
 * @param {Blob} [body]
 */
async function errorIn(body) {
  try {
    const { text = t("no-answer"), code } = JSON.parse((await body?.text()) ?? "");
    return new RequestError(text, code);
  } catch {
    return new RequestError(t("no-answer"));
  }
}
