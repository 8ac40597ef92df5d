// The page's fixed texts, in the visitor's language. All other sentences come in the replies.

import labels from "../labels.js";
import { recall } from "./memory.js";

/** @import { Label } from "../types.js" */

/** All but the padded one for tests. */
export const locales = Object.keys(labels).filter((code) => code !== "qps");

/** The chosen language, or else the browser's. */
export function locale() {
  const wanted = [recall("locale") ?? "", ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wanted.find((code) => Object.keys(labels).includes(code)) ?? "en";
}

/**
 * Returns a fixed text.
 * @param {Label} id
 * @param {string | number} [name] What the text says in place of `{name}`.
 */
export function t(id, name = "") {
  return labels[locale()][id].replaceAll("{name}", () => String(name));
}

/**
 * Joins those facts that are present into one line.
 * @param {(string | false | null | undefined)[]} parts
 */
export function facts(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/**
 * What a language calls itself.
 * @param {string} code
 */
export function ownName(code) {
  return labels[code]["own-name"];
}

/**
 * The name of a language, unless it is the page's own or unknown.
 * @param {string} code
 */
export function foreignName(code) {
  const isNamed = code !== locale() && code !== "und";
  return isNamed && new Intl.DisplayNames(locale(), { type: "language" }).of(code);
}

/**
 * Formats a date that has no time, whatever the visitor's time zone.
 * @param {string} iso
 * @param {Intl.DateTimeFormatOptions} form
 */
export function formatDate(iso, form) {
  return new Date(`${iso}T12:00Z`).toLocaleDateString(locale(), { ...form, timeZone: "UTC" });
}
