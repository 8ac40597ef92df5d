// The first page: start a game alone, or join a class.

import { ask } from "./api.js";
import { categoryOptions, menu } from "./choice.js";
import { field, fill, form, h } from "./dom.js";
import { newToken, recall, remember, soloToken } from "./memory.js";

/** @param {boolean} required */
function nameInput(required) {
  const input = h("input", {
    id: "name",
    value: recall("name"),
    maxlength: 40,
    autocomplete: "nickname",
    required,
  });
  input.addEventListener("input", () => remember("name", input.value));
  return input;
}

/** @param {import("./app.js").Visit} visit */
export async function showHome({ root, catalogue }) {
  /** @type {Record<string, string>} */
  const choice = { difficulty: "normal", ...JSON.parse(recall("choice") ?? "{}") };
  const date = h("input", { type: "date", value: catalogue.today, max: catalogue.today });
  const options = h("div", { class: "options" });
  const resume = h("div");

  const chosenList = () =>
    catalogue.lists.find(({ id }) => id === choice.list) ?? catalogue.lists[0];
  const showOptions = () => {
    remember("choice", JSON.stringify(choice));
    fill(
      options,
      field("Name", nameInput(false)),
      menu("Words", catalogue.lists, choice, "list", showOptions),
      menu("Evil difficulty", catalogue.difficulties, choice, "difficulty", showOptions),
      menu(
        "Puzzle category",
        categoryOptions(chosenList().categories),
        choice,
        "category",
        showOptions,
      ),
      field("Daily date", date),
    );
  };

  /** @param {string} mode */
  const begin = async (mode) => {
    const json = {
      mode,
      name: recall("name"),
      list: mode === "daily" && !chosenList().daily ? undefined : choice.list,
      difficulty: choice.difficulty,
      category: (mode === "puzzle" && choice.category) || undefined,
      // Left to the server unless it was changed, since the page may have been open since yesterday.
      date: (date.value !== catalogue.today && date.value) || undefined,
    };
    remember("latest", JSON.stringify(json));
    await ask("game", { token: soloToken(), json });
    location.hash = "#/play";
  };
  const cards = catalogue.modes.map(({ id, name, pitch }) =>
    h(
      "button",
      { class: `mode ${id}`, click: () => begin(id) },
      h("strong", {}, name),
      h("span", {}, pitch),
    ),
  );

  const code = h("input", {
    id: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
  });
  const join = () => (location.hash = `#/join/${code.value.replace(/\W/g, "").toUpperCase()}`);
  showOptions();
  fill(
    root,
    h("h1", {}, "Can you beat a host that cheats?"),
    resume,
    h("div", { class: "modes" }, cards),
    form(
      { class: "card inline" },
      join,
      field("In a class? Type its code", code),
      h("button", {}, "Join"),
    ),
    h("section", { class: "card" }, h("h2", {}, "Options"), options),
  );

  if (!recall("latest")) return;
  /** @type {import("./game.js").Screen | undefined} */
  const latest = await ask("game", { token: soloToken() }).catch(() => undefined);
  if (latest && !latest.view.ending) {
    fill(resume, h("a", { class: "button", href: "#/play" }, `Resume: ${latest.text.heading}`));
  }
}

/**
 * @param {import("./app.js").Visit} visit
 * @param {string} code
 * @param {string | undefined} key From the QR code.
 */
export async function showJoin({ root }, code, key) {
  const [name, token, earlier] = [nameInput(true), newToken(), recall(`room ${code}`)];
  const join = async () => {
    const room = await ask("join", { token, json: { code, key, name: name.value } });
    remember(`room ${room.code}`, token);
    location.hash = `#/class/${room.code}`;
  };
  /** @type {import("./game.js").Screen | undefined} */
  const seat = earlier ? await ask("game", { token: earlier }).catch(() => undefined) : undefined;
  fill(
    root,
    h("h1", {}, `Join room ${code}`),
    seat && h("a", { class: "button primary", href: `#/class/${code}` }, `Go on as ${seat.name}`),
    form(
      { class: "card inline" },
      join,
      field(seat ? "Somebody else? Your name" : "Your name", name),
      h("button", { class: seat ? "" : "primary" }, "Join"),
    ),
  );
  if (seat) name.value = "";
  else name.focus();
}
