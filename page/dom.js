// Builds elements. Strings become text nodes, so nothing that a user typed is ever parsed as HTML.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * A function is a listener, `--name` is a CSS variable, and a false or absent value is left out.
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 * @returns {T}
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
function nodes(children) {
  const present = children.flat().filter((child) => child || child === 0);
  return present.map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * Replaces an element's children. The focus stays with the element of the same id.
 * @param {HTMLElement} parent
 * @param {(Child | Child[])[]} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement?.id;
  parent.replaceChildren(...nodes(children));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Says something to a screen reader.
 * @param {(string | null | undefined)[]} sentences
 */
export function announce(...sentences) {
  find("#speech").textContent = sentences.filter(Boolean).join(". ");
}

/** @param {string} message An empty one clears the banner. */
export function warn(message) {
  find("#trouble").textContent = message;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {{id: string, name: string}[]} options
 * @param {string | undefined} chosen
 * @param {Attributes} attributes
 */
export function select(options, chosen, attributes) {
  const option = (/** @type {{id: string, name: string}} */ { id, name }) =>
    h("option", { value: id, selected: id === chosen }, name);
  return h("select", attributes, options.map(option));
}

/**
 * A form that never navigates.
 * @param {Attributes} attributes
 * @param {() => unknown} action
 * @param {(Child | Child[])[]} children
 */
export function form(attributes, action, ...children) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    action();
  };
  return h("form", { ...attributes, submit }, ...children);
}

/**
 * A table that scrolls sideways on a phone, by keyboard too.
 * @param {string} label
 * @param {string[]} columns
 * @param {Child[][]} rows
 * @param {(row: number) => Attributes} attributes
 */
export function table(label, columns, rows, attributes = () => ({})) {
  const head = h(
    "tr",
    {},
    columns.map((name) => h("th", { scope: "col" }, name)),
  );
  const body = rows.map((cells, at) =>
    h(
      "tr",
      attributes(at),
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  const whole = h("table", {}, h("thead", {}, head), h("tbody", {}, body));
  return h("div", { class: "scroller", role: "region", "aria-label": label, tabindex: 0 }, whole);
}

/**
 * Columns whose heights are shares from 0 to 1. The same figures must also be given as text.
 * @param {{share: number, above: Child, below: Child, kind?: string}[]} columns
 */
export function chart(columns) {
  const bars = columns.map(({ share, above, below, kind }) =>
    h(
      "div",
      { class: kind },
      h("span", {}, above),
      h("i", { "--share": share }),
      h("b", {}, below),
    ),
  );
  return h("div", { class: "chart", "aria-hidden": "true" }, bars);
}
