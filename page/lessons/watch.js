// Waiting for news from the server, without using up the browser's connections.

import { request } from "../core/http.js";
import { newToken } from "../core/memory.js";
import { pause } from "../core/timing.js";

/** A browser opens six connections to a server, for all of its tabs together. */
const MOST_HELD = 3;
/** Longer than the server holds a request. */
const SILENCE_MS = 25_000;
const POLL_MS = 700;

const OWN_TAB = newToken();
const tabs = globalThis.BroadcastChannel && new BroadcastChannel("watchers");
/** When each of the other tabs last asked for news. @type {Map<string, number>} */
const others = new Map();
/** Aborts the request that the server is holding. @type {AbortController | undefined} */
let held;

function isCrowded() {
  const recent = [...others.values()].filter((asked) => performance.now() - asked < SILENCE_MS);
  return recent.length >= MOST_HELD;
}

tabs?.addEventListener("message", ({ data }) => {
  others.set(data, performance.now());
  if (isCrowded()) held?.abort();
});

/**
 * Shows a route's answer, and then each new one, until the signal aborts. The server holds each
 * request until there is news. Among many tabs, as when a teacher rehearses, it asks often instead.
 *
 * @param {string} path
 * @param {{token?: string, signal: AbortSignal}} options
 * @param {(answer: any) => void} show
 */
export async function watch(path, { token, signal }, show) {
  /** The version of the answer that was shown last. */
  let shown = "";
  while (!signal.aborted) {
    tabs?.postMessage(OWN_TAB);
    const asking = new AbortController();
    const unlike = isCrowded() ? "" : shown;
    held = unlike ? asking : undefined;
    signal.addEventListener("abort", () => asking.abort(), { signal: asking.signal });
    try {
      const reply = await request(path, { token, signal: asking.signal, query: { unlike } });
      const answer = JSON.parse(await reply.body.text());
      if (reply.version !== shown && !signal.aborted) show(answer);
      shown = reply.version;
    } catch (error) {
      if (!asking.signal.aborted) throw error;
    } finally {
      asking.abort();
    }
    if (isCrowded()) await pause(POLL_MS);
  }
}
