// The site's files: downloaded, or from inside the one file that holds the whole game.

import { inflateSync } from "fflate";
import { Refusal } from "../dom.js";
import { t } from "../text.js";

/** As it was before anything was drawn. */
const ownSource = IS_ONE_FILE && `<!doctype html>${document.documentElement.outerHTML}`;
const START = 'meta[name="start"]';

export const start = document.querySelector(START)?.getAttribute("content") ?? "";

/** @param {string} path */
export async function load(path) {
  const inside = document.querySelector(`script[data-file="${path}"]`)?.textContent;
  if (IS_ONE_FILE && inside)
    return inflateSync(Uint8Array.from(atob(inside), (byte) => byte.charCodeAt(0)));
  try {
    const reply = await fetch(FILES[path] ?? path);
    if (reply.ok) return new Uint8Array(await reply.arrayBuffer());
  } catch {
    // The same words serve a refusal and a broken connection.
  }
  throw new Refusal(t("download-failed"));
}

/**
 * The whole game as one file that opens at a fragment.
 * @param {string} fragment
 */
export async function copy(fragment) {
  const page = new DOMParser().parseFromString(
    ownSource || new TextDecoder().decode(await load("hangman.html")),
    "text/html",
  );
  page.querySelector(START)?.setAttribute("content", fragment);
  return new Blob([`<!doctype html>${page.documentElement.outerHTML}`], { type: "text/html" });
}

/**
 * Has the service worker keep the site for use offline.
 * @param {boolean} whole Also the files that the first game does not need.
 */
export async function keepOffline(whole) {
  if (ownSource) return;
  try {
    await navigator.serviceWorker.register("offline.js");
    if (whole) (await navigator.serviceWorker.ready).active?.postMessage("later");
  } catch {
    // Plain HTTP and some frames have no service worker, and the site works online there.
  }
}
