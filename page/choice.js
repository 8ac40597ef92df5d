// The options that the home page and the teacher's page share.

import { field, select } from "./dom.js";

/** @typedef {{id: string, name: string}} Option */
/** @typedef {Option & {categories: string[], daily: boolean}} List */
/**
 * @typedef {object} Catalogue
 * @property {(Option & {pitch: string})[]} modes
 * @property {Option[]} difficulties
 * @property {(Option & {title: string})[]} pictures
 * @property {Option[]} alphabets
 * @property {List[]} lists
 * @property {string} today
 * @property {number} most_rounds
 */

/**
 * A labelled menu that keeps `values[key]` up to date, and always one of its options.
 * @param {string} label
 * @param {Option[]} options
 * @param {Record<string, string>} values
 * @param {string} key
 * @param {() => unknown} [changed]
 */
export function menu(label, options, values, key, changed) {
  const change = () => {
    values[key] = control.value;
    changed?.();
  };
  const control = select(options, values[key], { id: key, change });
  values[key] = control.value;
  return field(label, control);
}

/** @param {string[]} names */
export function categoryOptions(names) {
  return [{ id: "", name: "any" }, ...names.map((name) => ({ id: name, name }))];
}
