// What a person can change about how a list is read.

import { t } from "../core/text.js";
import { div, h, paragraph } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button, checkbox, details, field, fieldset, menu } from "../ui/widgets.js";

/** @import { Catalogue, ColumnRole, Table, TableOptions } from "../types.js" */

/** @typedef {(changes: TableOptions) => unknown} Change */

const SEPARATORS = /** @type {const} */ ([
  "tab",
  "comma",
  "semicolon",
  "dash",
  "colon",
  "mixed",
  "space",
  "spaces",
  "after-word",
  "brackets",
  "newline",
  "none",
]);

/**
 * The controls above the table.
 * @param {Table} table
 * @param {TableOptions} options
 * @param {Change} change
 */
export function layoutControls(table, options, change) {
  const swap = () => change({ is_swapped: !options.is_swapped, language: undefined });
  const offers = table.offers.map(([reading, chosen]) =>
    button(reading, () => change({ ...chosen, roles: undefined }), "sentence"),
  );
  const lacksMeanings = table.with_meaning === 0 && table.separator !== null;
  return [
    lacksMeanings && div("callout stack", h("p", t("found-no-meanings")), offers),
    !lacksMeanings && offers.length > 0 && details(t("or-read"), div("links", offers)),
    table.warnings.map((warning) => paragraph("callout notice sentence", warning)),
    div(
      "inline toolbar",
      !lacksMeanings && button([icon("swap"), t("swap")], swap, { id: "swap" }),
      table.separator !== null && separatorMenu(table.separator, change),
    ),
    sheetBoxes(table, change),
    roleMenus(table, options, change),
  ];
}

/**
 * @param {string} current
 * @param {Change} change
 */
function separatorMenu(current, change) {
  const items = SEPARATORS.map((id) => ({
    id: id === "colon" ? ":" : id,
    name: t(`separator-${id}`),
  }));
  if (!items.some(({ id }) => id === current)) {
    const name =
      current === "group" ? t("separator-colon") : current.trim() || t("separator-spaces");
    items.unshift({ id: current, name });
  }
  const choose = (/** @type {string} */ id) => {
    const separator = id || prompt(t("separator-question")) || current;
    return change({ separator, columns: undefined, roles: undefined });
  };
  return menu(t("separator"), [...items, { id: "", name: t("separator-other") }], current, choose);
}

/**
 * A menu of roles for each column, labelled by its first cell.
 * @param {Table} table
 * @param {TableOptions} options
 * @param {Change} change
 */
function roleMenus({ columns }, { is_swapped }, change) {
  const items = [
    { id: is_swapped ? "meaning" : "text", name: t("word") },
    { id: is_swapped ? "text" : "meaning", name: t("meaning") },
    { id: "category", name: t("topic") },
    { id: "mark", name: t("role-mark") },
    { id: "more", name: t("role-more") },
    { id: "skip", name: t("role-skip") },
  ];
  const choose = (/** @type {number} */ at, /** @type {string} */ id) => {
    const roles = columns.map(({ role }) => role);
    const role = /** @type {ColumnRole} */ (id === "more" ? "text" : id);
    const holder = roles.indexOf(role);
    // The column that had the role takes this one's in exchange.
    if (holder >= 0 && id !== "more" && id !== "skip") roles[holder] = roles[at];
    roles[at] = role;
    return change({ roles });
  };
  const menus = columns.flatMap(({ role, label }, at) =>
    label ? [menu(label, items, role, (id) => choose(at, id), String(at))] : [],
  );
  return menus.length > 1 && fieldset("", t("column-roles"), div("roles", menus));
}

/**
 * @param {Table} table
 * @param {Change} change
 */
function sheetBoxes({ sheets }, change) {
  const chosen = sheets.filter(([, isRead]) => isRead).map(([name]) => name);
  const boxes = sheets.map(([name, isRead]) => {
    const toggled = isRead ? chosen.filter((other) => other !== name) : [...chosen, name];
    const element = checkbox(name, isRead, () => change({ sheets: toggled }));
    element.querySelector("input")?.toggleAttribute("disabled", toggled.length === 0);
    return element;
  });
  return boxes.length > 0 && fieldset("", t("sheets"), div("checks", boxes));
}

/**
 * The controls under the table.
 * @param {Catalogue} catalogue
 * @param {Table | undefined} table
 * @param {{options: TableOptions, file: string}} draft Only a file has an encoding.
 * @param {Change} change
 */
export function letterControls({ alphabets }, table, { options, file }, change) {
  const encoding = h("input", {
    value: options.encoding,
    placeholder: t("detected"),
    change: ({ target }) => change({ encoding: target.value.trim() || undefined }),
  });
  const name = alphabets.find(({ id }) => id === table?.language)?.name;
  const automatic = {
    id: "",
    name: name && !options.language ? `${name} (${t("detected")})` : t("detected"),
  };
  return [
    menu(t("list-language"), [automatic, ...alphabets], options.language ?? "", (code) =>
      change({ language: code || undefined }),
    ),
    file && field(t("encoding"), encoding),
    checkbox(t("strict-accents"), table?.has_strict_accents ?? false, (isOn) =>
      change({ has_strict_accents: isOn }),
    ),
  ];
}
