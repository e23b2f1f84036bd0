// The room's menu: seats, settings, the rules and the record.

import { address } from "../address.js";
import { button } from "../buttons.js";
import { confirm, openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { choice, field, RuleForm, toggle } from "../fields.js";
import { icon } from "../icons.js";
import { chancesField } from "./chances.js";
import { arrivals, isSeated, seatList, seatRequests } from "./seats.js";
import { callTimeButton } from "./time.js";

const PACES = ["slow", "normal", "fast"];

/** @param {Session} session @param {() => import("./table.js").Table | undefined} table */
export function openMenu(session, table) {
  const rules = new RuleForm(session.info.rules, async () => null, session.redraw);
  const rewind = () => {
    dialog.close();
    table()?.replay();
  };
  const close = () =>
    confirm(
      "Close this room?",
      "Its game is deleted for everyone. Download the record first to keep it.",
      "Close the room",
      () => session.tell({ type: "close" }),
    );
  const dialog = openDialog(session.room.title, () => {
    const { room } = session;
    const leave = () => dialog.close();
    const endings = [callTimeButton(session, leave), table()?.resignButton(leave)];
    return [
      seatList(session, ["claim", "stand_in", "free", ...(isSeated(room) ? [] : ["ask"])]),
      seatRequests(session),
      room.arrivals.length > 0 && h("p", { class: "aside" }, `Watching: ${arrivals(room)}.`),
      endings.some(Boolean) && h("div", { class: "row" }, endings),
      h("div", {}, roomFields(session), room.started && chancesField(session)),
      room.started &&
        h("details", {}, h("summary", {}, "This game's rules"), rules.fields(room.rules, true)),
      h(
        "div",
        { class: "row" },
        room.started && [recordLink(room), button("Replay", rewind)],
        room.may_close && button("Close room", close),
      ),
    ];
  });
}

/** @param {Session} session */
export function roomFields({ room, tell }) {
  const set = (/** @type {object} */ change) => tell({ type: "configure", ...change });
  const hints = toggle("Hints", room.hints, (hints) => set({ hints }), !room.host);
  const pace = choice("Bot pace", PACES, room.pace, (pace) => set({ pace }), !room.host);
  return [
    field("Hints", "Players may ask the coach on their move", hints),
    field("Bot pace", "How long a bot waits before it moves", pace),
  ];
}

/** @param {Room} room */
export function recordLink(room, look = "") {
  const href = address(`api/rooms/${room.id}/record`);
  const attributes = { class: `button ${look}`, href, download: true };
  return h("a", attributes, icon("download"), "Download record");
}
