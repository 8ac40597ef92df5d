// The teacher's secret, which her open tabs share. It is gone when the last of them closes.

import { hasCode } from "../core/errors.js";
import { call } from "../core/http.js";
import { recall, remember } from "../core/memory.js";

/** @import { HttpOptions } from "../core/http.js" */

const HAND_OVER_MS = 500;
const UNAUTHORIZED = "401";

const tabs = globalThis.BroadcastChannel && new BroadcastChannel("teacher");
tabs?.addEventListener("message", ({ data }) => {
  if (data) remember("secret", data);
  else if (recall("secret")) tabs.postMessage(recall("secret"));
});

function askOtherTabs() {
  tabs?.postMessage("");
  return new Promise((resolve) => {
    tabs?.addEventListener("message", resolve, { once: true });
    setTimeout(resolve, HAND_OVER_MS);
  });
}

/** Returns the secret, if this tab or another has it. */
export async function secret() {
  if (!recall("secret")) await askOtherTabs();
  dispatchEvent(new Event("headerchange"));
  return recall("secret");
}

/** @param {string} fresh */
export function shareSecret(fresh) {
  remember("secret", fresh);
  tabs?.postMessage(fresh);
}

/**
 * Does something with the secret, and does it again if another tab has just renewed that.
 * @template T
 * @param {(token: string | undefined) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function asTeacher(work) {
  const token = recall("secret") ?? (await secret());
  try {
    return await work(token);
  } catch (error) {
    if (!hasCode(error, UNAUTHORIZED)) throw error;
    if (recall("secret") === token) await askOtherTabs();
    if (recall("secret") === token) throw error;
    return asTeacher(work);
  }
}

/**
 * Calls one of the teacher's routes.
 * @param {string} path
 * @param {HttpOptions} [options]
 */
export function callAsTeacher(path, options) {
  return asTeacher((token) => call(path, { ...options, token }));
}
