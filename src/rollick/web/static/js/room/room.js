// A room's page: the lobby until the game starts, and then the table.

import { listGames } from "../api.js";
import { iconButton, openDialog, showDeadEnd, toast } from "../chrome.js";
import { fill, h } from "../dom.js";
import { noteVisit, recall, remember, visitTo } from "../memory.js";
import { Connection } from "./connection.js";
import { invitation } from "./invite.js";
import { createLobby } from "./lobby.js";
import { openMenu } from "./menu.js";
import { Table } from "./table.js";

const OFFLINE = "Reconnecting… Your game is saved.";

/** @param {ReturnType<typeof import("../chrome.js").layOutPage>} page @param {string} id */
export async function showRoom(page, id) {
  const games = await listGames();
  const banner = h("p", { class: "banner", role: "status" }, "Opening the room…");
  page.main.before(banner);
  /** @type {Session} */
  let session;
  /** @type {ReturnType<typeof createLobby> | undefined} */
  let lobby;
  /** @type {Table | undefined} */
  let table;
  let excuse = OFFLINE;

  const connection = new Connection(id, {
    token: () => visitTo(id)?.token,
    lost: () => fill(banner, excuse),
    receive(message) {
      if (message.type === "welcome") {
        noteVisit(id, { token: message.token });
        excuse = OFFLINE;
        fill(banner);
        session ??= begin(message.room);
        session.scene = message.scene;
        changeRoom(message.room);
        if (message.table) table?.restore(message.table, message.log);
      } else if (message.type === "room") {
        changeRoom(message);
      } else if (message.type === "scene") {
        session.scene = message.scene;
        lobby?.update();
      } else if (message.type === "table") {
        table?.advance(message);
      } else if (message.type === "refused" && message.table) {
        table?.advance(message.table);
      } else if (message.type === "closed") {
        turnedAway(message.code, message.reason);
      }
    },
  });

  /** @param {Room} room @returns {Session} */
  function begin(room) {
    const info = /** @type {GameInfo} */ (games.find((game) => game.name === room.game));
    const ask = (/** @type {object} */ message) => connection.ask(message);
    const tell = async (/** @type {object} */ message) => {
      const answer = await ask(message);
      if (answer.type === "refused") toast(answer.reason);
      return answer.type === "ok";
    };
    document.title = `${info.title} · Rollick`;
    fill(page.title, info.title);
    fill(
      page.tools,
      iconButton("invite", "Invite", () => openDialog("Invite friends", invitation(session.room))),
      iconButton("menu", "Room menu", () => openMenu(session, () => table?.replay())),
    );
    showNotice();
    return { room, info, scene: null, ask, tell };
  }

  /** @param {Room} room */
  function changeRoom(room) {
    session.room = room;
    noteVisit(id, { title: session.info.title, names: room.seats.map((seat) => seat.name) });
    if (room.started) {
      lobby = undefined;
      table ??= new Table(page.main, session);
      table.redraw();
    } else {
      lobby ??= createLobby(page.main, session);
      lobby.update();
    }
  }

  /** @param {string} code @param {string} reason */
  function turnedAway(code, reason) {
    if (code === "limit" || code === "unavailable") {
      excuse = `${reason} Trying again…`;
      return;
    }
    connection.end();
    if (code === "missing") noteVisit(id, { names: [] });
    fill(banner);
    fill(page.tools);
    page.main.className = "";
    showDeadEnd(page.main, reason);
  }
}

/** What the server said of an uploaded record. */
function showNotice() {
  const notice = recall("notice");
  if (notice) openDialog("About this saved game", h("p", {}, String(notice)));
  remember("notice", null);
}
