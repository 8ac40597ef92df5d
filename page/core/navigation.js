// Addresses of screens. They live in the fragment, which no server or proxy sees.

/** @import { Catalogue, Players } from "../types.js" */

/**
 * @typedef {object} Visit One stay on one screen.
 * @property {HTMLElement} root Leaves the document when the visit ends.
 * @property {AbortSignal} signal Aborts when the visit ends.
 * @property {Catalogue} catalogue
 * @property {Players} player As they were when the visit began.
 */

/**
 * The address of a screen.
 * @param {(string | number)[]} parts Its name in app.js, and then its arguments.
 */
export function address(...parts) {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

/**
 * Goes to the screen at an {@link address}.
 * @param {(string | number)[]} parts
 */
export function goTo(...parts) {
  location.hash = address(...parts);
}

/**
 * Changes the address, and neither shows another screen nor adds a step to Back.
 * @param {string} fragment
 */
export function replaceFragment(fragment) {
  history.replaceState(null, "", location.href.split("#")[0] + fragment);
}

/** Begins a new visit to the present address. */
export function revisit() {
  dispatchEvent(new Event("hashchange"));
}

/** Closes any dialog, and shows the first page in place of a screen that Back need not return to. */
export function startOver() {
  replaceFragment("#/");
  revisit();
}
