import { roomRequest } from "../api.js";
import { iconButton, showFailure } from "../chrome.js";
import { button, fileButton, fill, h, titled } from "../dom.js";
import { icon } from "../icons.js";
import { recall, remember } from "../memory.js";
import { token } from "../pieces.js";
import { KITS } from "../screens.js";
import { invitation } from "./invite.js";
import { roomFields, ruleFields } from "./settings.js";

/** @param {HTMLElement} main @param {Session} session */
export function createLobby(main, session) {
  const { info } = session;
  const [least, most] = info.seats;
  const seats = h("ol", { class: "seats" });
  const bots = h("div", { class: "row bots" });
  const start = h("div", { class: "start" });
  const fields = h("div", { class: "fields" });
  const board = h("div", { class: "stack" });
  const name = h("input", {
    "aria-label": "Player's name",
    autocomplete: "nickname",
    value: session.room.seats.some((seat) => seat.yours) ? "" : recall("name"),
  });
  const sit = h("button", { class: "button" }, "Take a seat");
  const form = h("form", { class: "row joined" }, name, sit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    takeSeat();
  });
  let shownSettings = "";
  /** @type {unknown} */
  let shownScene;

  async function takeSeat() {
    const [typed, first] = [name.value, !session.room.seats.some((seat) => seat.yours)];
    if (!(await session.tell({ type: "sit", name: typed }))) return false;
    if (first) remember("name", typed.trim());
    if (name.value === typed) name.value = "";
    return true;
  }

  /** A host who has typed a name means to play, even without pressing its button. */
  async function begin() {
    const unseated =
      !form.hidden && name.value.trim() && !session.room.seats.some((seat) => seat.yours);
    if (!unseated || (await takeSeat())) session.tell({ type: "start" });
  }

  /** @param {Seat} seat @param {number} number */
  function seatRow(seat, number) {
    const remove = () => session.tell({ type: "remove", name: seat.name });
    const note = seat.bot
      ? [icon("bot"), "Bot"]
      : seat.yours
        ? "This device"
        : seat.present
          ? "Here"
          : "Away";
    return h(
      "li",
      {},
      token(number),
      h("b", {}, seat.name),
      h("span", { class: "tag" }, note),
      (seat.yours || session.room.host) && iconButton("close", `Remove ${seat.name}`, remove),
    );
  }

  /** @param {string} bot */
  function botButton(bot) {
    const add = () => session.tell({ type: "add_bot", bot });
    const attributes = { class: "button small", "data-key": bot, "aria-label": `Add ${bot} bot` };
    return button([icon("bot"), titled(bot)], add, attributes);
  }

  function showSettings() {
    fill(fields, ruleFields(session, showSettings), roomFields(session));
  }

  function showBoard() {
    const { id, host } = session.room;
    const refused = showFailure("That board cannot be used");
    const upload = (/** @type {File} */ file) =>
      roomRequest(id, `board?filename=${encodeURIComponent(file.name)}`, {
        method: "PUT",
        body: file,
      }).catch(refused);
    const reset = () => roomRequest(id, "board", { method: "DELETE" }).catch(refused);
    fill(
      board,
      KITS[info.name].preview?.(session.scene),
      host &&
        h(
          "div",
          { class: "row" },
          fileButton([icon("upload"), "Upload a board"], upload),
          button("Standard board", reset),
        ),
      host && h("p", { class: "aside" }, "A .toml, .txt, .csv or .xlsx file of your own places."),
    );
  }

  function update() {
    const { room } = session;
    const seated = room.seats.some((seat) => seat.yours);
    const missing = Math.max(0, least - room.seats.length);
    const empty = Array.from({ length: missing }, () => h("li", { class: "empty" }, "Empty seat"));
    fill(seats, room.seats.map(seatRow), empty);
    form.hidden = room.seats.length >= most;
    name.placeholder = seated ? "Another player" : "Your name";
    sit.className = seated ? "button" : "button primary";
    fill(
      bots,
      room.host &&
        !form.hidden && [h("span", { class: "aside" }, "Add a bot"), info.bots.map(botButton)],
    );

    const label = missing ? `Waiting for ${missing} more` : "Start the game";
    fill(
      start,
      room.host
        ? button(label, begin, {
            class: "button primary big",
            "aria-disabled": missing > 0,
            "data-key": "start",
          })
        : h(
            "p",
            { class: "aside" },
            form.hidden && !seated
              ? "The table is full, so you will watch."
              : "The host starts the game.",
          ),
    );
    // Only when they change, so that someone joining does not wipe a half-typed figure.
    const settings = JSON.stringify([room.rules, room.hints, room.pace]);
    if (settings !== shownSettings) showSettings();
    if (session.scene !== shownScene && info.takes_board) showBoard();
    [shownSettings, shownScene] = [settings, session.scene];
  }

  const card = (/** @type {string} */ title, /** @type {Child[]} */ ...content) =>
    h("section", { class: "card" }, h("h2", {}, title), content);
  main.className = "lobby";
  fill(
    main,
    h(
      "header",
      { class: "lobby-head", "data-game": info.name },
      h("div", {}, h("h1", {}, info.title), h("p", {}, info.summary.replace(/\.?$/, "."))),
      h("span", { class: "art", "aria-hidden": true }, KITS[info.name].art()),
    ),
    h(
      "div",
      { class: "stack" },
      card("Players", seats, form, bots, start),
      card("Invite friends", invitation(session.room)),
      info.takes_board && card("Board", board),
    ),
    card("Rules", fields),
  );
  return { update };
}
