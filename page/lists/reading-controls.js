// What a person can change about how a file is read. Each control sets the terminal's flags.

import { t } from "../core/text.js";
import { div, h, paragraph } from "../ui/dom.js";
import { button, checkbox, details, field, fieldset, menu } from "../ui/widgets.js";

/** @import { Catalogue, Reading, SheetChoice } from "../types.js" */

/** @typedef {(args: string[]) => unknown} Read */

export const STRICT = "--strict-accents";
const SEPARATORS = /** @type {const} */ ([
  "tab",
  "comma",
  "semicolon",
  "dash",
  "colon",
  "mixed",
  "space",
  "after-word",
  "brackets",
  "newline",
  "none",
]);

/**
 * The value that follows a flag, or "" without the flag.
 * @param {string[]} args
 * @param {string} flag
 */
export function valueOf(args, flag) {
  return args.includes(flag) ? args[args.indexOf(flag) + 1] : "";
}

/**
 * The arguments with a flag once for each value that is not empty.
 * @param {string[]} args
 * @param {string} flag
 * @param {string[]} values
 */
export function withFlag(args, flag, ...values) {
  const others = args.filter((arg, at) => arg !== flag && args[at - 1] !== flag);
  return [...others, ...values.filter(Boolean).flatMap((value) => [flag, value])];
}

/**
 * @param {Reading} reading
 * @param {string[]} args
 * @param {Read} read
 */
export function layoutControls({ separator, has_header, other_header }, args, read) {
  return [
    separator !== null && separatorMenu(separator, args, read),
    other_header && checkbox(t("has-header"), has_header, () => read(other_header)),
  ];
}

/**
 * @param {string} current
 * @param {string[]} args
 * @param {Read} read
 */
function separatorMenu(current, args, read) {
  const options = SEPARATORS.map((id) => ({
    id: id === "colon" ? ":" : id,
    name: t(`separator-${id}`),
  }));
  const named = { spaces: t("separator-spaces"), group: t("separator-colon") }[current];
  if (!options.some(({ id }) => id === current)) {
    options.unshift({ id: current, name: named ?? current });
  }
  const choose = (/** @type {string} */ id) => {
    const separator = id || prompt(t("separator-question")) || current;
    // The header and the roles that the person has chosen stay, as far as they can.
    const stated = valueOf(args, "--columns").split(",");
    const header = stated.filter((name) => name.endsWith("header"));
    const split = stated.includes("hint") ? stated : [...header, "text", "hint"];
    const columns = separator === "none" ? [...header, "words"] : split;
    const cards = separator === "newline" ? "2" : "";
    const cut = withFlag(withFlag(args, "--separator", separator), "--card-separator", cards);
    return read(withFlag(cut, "--columns", columns.join(",")));
  };
  const other = { id: "", name: t("separator-other") };
  return menu(t("separator"), [...options, other], current, choose);
}

/**
 * A menu of roles for each column, labelled by its first cell.
 * @param {Reading} reading
 * @param {boolean} isSwapped
 * @param {Read} read
 */
export function roleMenus({ grid }, isSwapped, read) {
  const word = t("word");
  const meaning = t("meaning");
  const shown = (/** @type {string} */ role) =>
    (isSwapped && { [word]: meaning, [meaning]: word }[role]) || role;
  const menus = grid.columns.flatMap(({ role, choices, first }, at) => {
    const others = choices.map(({ label }, id) => ({ id: String(id), name: shown(label) }));
    const choose = (/** @type {string} */ id) => read(choices[Number(id)].args);
    const options = [{ id: "", name: shown(role) }, ...others];
    return first ? [menu(first, options, "", choose, String(at))] : [];
  });
  return menus.length > 1 && fieldset("", t("column-roles"), div("roles", menus));
}

/**
 * @param {Reading} reading
 * @param {string[]} args
 * @param {Read} read
 */
export function sheetBoxes({ sheets }, args, read) {
  const chosen = sheets.filter((sheet) => sheet.is_read).map(({ name }) => name);
  const box = (/** @type {SheetChoice} */ { name, is_read }) => {
    const toggled = is_read ? chosen.filter((other) => other !== name) : [...chosen, name];
    const element = checkbox(name, is_read, () => read(withFlag(args, "--sheet", ...toggled)));
    element.querySelector("input")?.toggleAttribute("disabled", toggled.length === 0);
    return element;
  };
  return sheets.length > 0 && fieldset("", t("sheets"), div("checks", sheets.map(box)));
}

/**
 * That there are no meanings, and the other readings that the reader was in doubt about.
 * @param {Reading} reading
 * @param {Read} read
 */
export function doubts({ entries, split, alternatives, warnings }, read) {
  const hasMeanings = entries.some((entry) => entry.hint);
  const others = alternatives.filter(({ args }) => String(args) !== String(split?.args));
  const splitButton =
    split &&
    button(t("split-like-this", split.example.join("  |  ")), () => read(split.args), {
      class: "split",
    });
  return [
    !hasMeanings && div("callout stack", h("p", t("found-no-meanings")), splitButton),
    others.length > 0 &&
      details(
        t("or-read"),
        div(
          "links",
          others.map(({ reading, args }) => button(reading, () => read(args))),
        ),
      ),
    ...warnings.map((warning) => paragraph("callout notice sentence", warning)),
  ];
}

/**
 * @param {Catalogue} catalogue
 * @param {string} detected The code of the language that is used unless another is chosen.
 * @param {string[]} args
 * @param {boolean} isFile Only a file has an encoding.
 * @param {Read} read
 */
export function letterControls({ alphabets }, detected, args, isFile, read) {
  /** @type {HTMLInputElement} */
  const encoding = h("input", {
    value: valueOf(args, "--encoding"),
    placeholder: t("detected"),
    change: () => read(withFlag(args, "--encoding", encoding.value.trim())),
  });
  const name = alphabets.find(({ id }) => id === detected)?.name;
  const chosen = valueOf(args, "--lang");
  const automatic = {
    id: "",
    name: name && !chosen ? `${name} (${t("detected")})` : t("detected"),
  };
  return [
    menu(t("list-language"), [automatic, ...alphabets], chosen, (code) =>
      read(withFlag(args, "--lang", code)),
    ),
    isFile && field(t("encoding"), encoding),
    checkbox(t("strict-accents"), args.includes(STRICT), (isOn) =>
      read([...args.filter((arg) => arg !== STRICT), ...(isOn ? [STRICT] : [])]),
    ),
  ];
}
