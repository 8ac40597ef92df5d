// The site's files: downloaded, or from inside the one file that holds the whole game.

import { inflateSync } from "fflate";
import { RequestError } from "../core/errors.js";
import { t } from "../core/text.js";

/** As it was before anything was drawn. */
const ownSource = IS_ONE_FILE && `<!doctype html>${document.documentElement.outerHTML}`;
const START = 'meta[name="start"]';

/** The fragment that a saved file opens at. */
export const start = document.querySelector(START)?.getAttribute("content") ?? "";
/** Whether this file was saved for a learning platform. */
export const isPackaged = Boolean(document.querySelector(`${START}[data-packaged]`));

/** The files that this visit has needed. @type {Set<string>} */
const downloaded = new Set();

/**
 * Returns the bytes of a file that is loaded on demand.
 * @param {string} path
 */
export async function load(path) {
  const inside = document.querySelector(`script[data-file="${path}"]`)?.textContent;
  if (IS_ONE_FILE && inside) {
    return inflateSync(Uint8Array.from(atob(inside), (byte) => byte.charCodeAt(0)));
  }
  const name = FILES[path] ?? path;
  try {
    const reply = await fetch(name);
    if (reply.ok) {
      downloaded.add(name);
      return new Uint8Array(await reply.arrayBuffer());
    }
  } catch {
    // The same words serve a missing file and a broken connection.
  }
  await renew();
  throw new RequestError(t("download-failed"));
}

/** Reloads the page if the host has another build, since the files of this one are then gone. */
export async function renew() {
  const ownScript = document.querySelector('script[type="module"][src]')?.getAttribute("src");
  if (!ownScript) return;
  const reply = await fetch("./", { cache: "no-store" }).catch(() => undefined);
  const page = reply?.ok ? await reply.text() : "";
  // A hotel's login page is no build of ours.
  if (!page.includes('id="trouble"') || page.includes(ownScript)) return;
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  location.reload();
}

/**
 * The whole game as one file that opens at a fragment.
 * @param {string} fragment
 * @param {string} title
 * @param {boolean} isForPlatform
 */
export async function copy(fragment, title, isForPlatform = false) {
  const page = new DOMParser().parseFromString(
    ownSource || new TextDecoder().decode(await load("hangman.html")),
    "text/html",
  );
  page.title = title;
  page.querySelector(START)?.setAttribute("content", fragment);
  page.querySelector(START)?.toggleAttribute("data-packaged", isForPlatform);
  page.querySelector("main noscript")?.replaceChildren(t("no-script"));
  return new Blob([`<!doctype html>${page.documentElement.outerHTML}`], { type: "text/html" });
}

/**
 * Has the service worker keep the site for use offline, and tells whether it has.
 * @param {"everything" | "what was used"} extent
 * @returns {Promise<boolean>}
 */
export async function keepOffline(extent) {
  if (IS_ONE_FILE) return location.protocol === "file:";
  try {
    const { installing } = await navigator.serviceWorker.register("offline.js");
    const failure = new Promise((_, reject) =>
      installing?.addEventListener("statechange", () => {
        if (installing.state === "redundant") reject();
      }),
    );
    const { active } = await Promise.race([navigator.serviceWorker.ready, failure]);
    const { port1, port2 } = new MessageChannel();
    active.postMessage(extent === "everything" ? null : [...downloaded], [port2]);
    return await new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
  } catch {
    // Plain HTTP and some frames have no service worker, and the site works online there.
    return false;
  }
}
