// The small things that belong to this browser, and to none of its players. Where storage is
// refused, they last until a reload.

/** @import { Picture } from "../types.js" */

/** @type {Map<string, string>} */
const unsaved = new Map();

/** Classroom computers are shared, so what is the teacher's is forgotten with the tab. */
const storageFor = (/** @type {string} */ key) =>
  /^(secret|draft)/.test(key) ? sessionStorage : localStorage;

/**
 * Returns what `remember` last kept under a key.
 * @param {string} key
 */
export function recall(key) {
  try {
    return unsaved.get(key) ?? storageFor(key).getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    storageFor(key).setItem(key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** The keys that travel in an export. Tokens and secrets do not. */
const EXPORTED = ["picture", "locale"];

/** @returns {Record<string, string>} */
export function exportedSettings() {
  const entries = EXPORTED.map((key) => [key, recall(key)]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/**
 * Takes over the imported settings that this browser has none of its own for.
 * @param {Record<string, string>} imported
 */
export function adoptSettings(imported) {
  for (const key of EXPORTED) {
    if (imported[key] && !recall(key)) remember(key, imported[key]);
  }
}

/** Whether the lesson on show is played without gallows. */
let isNeutralImposed = false;

/** @returns {Picture} */
export function chosenPicture() {
  return isNeutralImposed || recall("picture") === "neutral" ? "neutral" : "gallows";
}

/**
 * Follows a lesson's choice of picture until the next screen, and leaves the browser's own alone.
 * @param {boolean} isNeutral
 */
export function imposeNeutral(isNeutral) {
  if (isNeutral === isNeutralImposed) return;
  isNeutralImposed = isNeutral;
  dispatchEvent(new Event("headerchange"));
}

/** Returns 128 random bits, in hexadecimal. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The token for the games that this browser plays alone. */
export function soloToken() {
  const token = recall("solo") ?? newToken();
  remember("solo", token);
  return token;
}
