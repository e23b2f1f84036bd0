// A room's page: the lobby until the game starts, and then the table.

import { gameList } from "../api.js";
import { iconButton, tool } from "../buttons.js";
import { showDeadEnd } from "../chrome.js";
import { openDialog, redrawDialogs } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { load } from "../loading.js";
import { noteVisit, recall, remember, visits, visitTo } from "../memory.js";
import { showBanner, toast } from "../notices.js";
import { Connection } from "./connection.js";
import { openGuide } from "./guide.js";
import { invitation } from "./invite.js";
import { Lobby } from "./lobby.js";
import { openMenu } from "./menu.js";
import { tellNews } from "./seats.js";
import { Table } from "./table.js";
import { isTicking, tellTimeNews } from "./time.js";

const TOKENS_OFFERED = 50;
const TROUBLES = {
  slow: "The server is not answering. Your game is saved.",
  lost: "Reconnecting… Your game is saved.",
};

/** @param {ReturnType<typeof import("../chrome.js").layOutPage>} page @param {string} id */
export async function showRoom(page, id) {
  showBanner(id, "Opening the room…");
  const { games } = await gameList().finally(() => showBanner(id, ""));
  showBanner(id, "Opening the room…");
  /** @type {Session} */
  let session;
  /** @type {Lobby | Table | undefined} */
  let view;
  /** @type {string | undefined} why the server turned this page away for now */
  let excuse;
  let countdown = 0;
  /** @type {Promise<void> | undefined} */
  let opening;
  /** @type {Incoming[]} */
  const early = [];

  const connection = new Connection(id, {
    hello: () => ({
      token: visitTo(id)?.token,
      // A rematch knows its players by their tokens for the room before it.
      tokens: visits()
        .flatMap(({ token }) => token ?? [])
        .slice(0, TOKENS_OFFERED),
      name: recall("name") ?? undefined,
    }),
    trouble(kind) {
      if (session && kind === "lost") session.lost ??= performance.now();
      showBanner(id, excuse ?? TROUBLES[kind]);
    },
    receive(message) {
      // The first names the game, and the rest wait in turn while its kit is fetched.
      if (message.type === "welcome" && !opening) opening = open(message.room);
      if (session || !opening) receive(message);
      else early.push(message);
    },
  });

  /** @param {Incoming} message */
  function receive(message) {
    excuse = undefined;
    showBanner(id, "");
    if (message.type === "welcome") {
      noteVisit(id, { token: message.token });
      session.scene = /** @type {Scene} */ (message.scene);
      changeRoom(message.room);
      if (message.table) table()?.restore(message.table, message.log);
    } else if (message.type === "room") {
      changeRoom(message);
    } else if (message.type === "scene") {
      session.scene = /** @type {Scene} */ (message.scene);
      redraw();
    } else if (message.type === "table") {
      table()?.advance(message);
    } else if (message.type === "refused" && message.table) {
      table()?.advance(message.table);
    } else if (message.type === "notice") {
      toast(message.text);
    } else if (message.type === "closed") {
      turnedAway(message.code, message.reason);
    }
  }

  function table() {
    return view instanceof Table ? view : undefined;
  }

  function redraw() {
    view?.draw();
    redrawDialogs();
    clearTimeout(countdown);
    const toNextSecond = 1000 - ((performance.now() - session.told) % 1000);
    if (view && isTicking(session.room)) countdown = setTimeout(redraw, toNextSecond);
  }

  /** @param {Room} room */
  async function open(room) {
    const info = /** @type {GameInfo} */ (games.find((game) => game.name === room.game));
    try {
      session = begin(room, info, await load(info.page));
    } catch {
      return turnedAway(
        "invalid",
        "This game's screen did not load. Reload the page to try again.",
      );
    }
    for (const message of early.splice(0)) receive(message);
  }

  /** @param {Room} room @param {GameInfo} info @param {GameKit} kit @returns {Session} */
  function begin(room, info, kit) {
    const ask = (/** @type {object} */ message) => connection.ask(message);
    const tell = async (/** @type {object} */ message) => {
      const answer = await ask(message);
      if (answer.type === "refused") {
        toast(answer.reason);
        redraw(); // a switch that was flipped goes back
      }
      return answer.type === "ok";
    };
    fill(
      page.tools,
      tool("help", "How to play", () => openGuide(session)),
      iconButton("invite", "Invite", () => openDialog("Invite friends", invitation(session.room))),
      iconButton("menu", "Room menu", () => openMenu(session, table)),
    );
    showNotice();
    return { room, told: 0, info, kit, scene: {}, ask, tell, redraw };
  }

  /** @param {Room} room */
  function changeRoom(room) {
    tellNews(session.room, room);
    tellTimeNews(session.room, room);
    Object.assign(session, { room, told: performance.now(), lost: undefined });
    if (!table()) document.title = `${room.title} · Rollick`;
    fill(page.title, room.title);
    noteVisit(id, { title: room.title, names: room.seats.map((seat) => seat.name) });
    if (room.started) view = table() ?? new Table(page.main, session);
    else view ??= new Lobby(page.main, session);
    redraw();
  }

  /** @param {string} code @param {string} reason */
  function turnedAway(code, reason) {
    if (code === "limit" || code === "unavailable") {
      excuse = `${reason} Trying again…`;
      return;
    }
    connection.end();
    view = undefined;
    if (code === "missing") noteVisit(id, { names: [] });
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    fill(page.tools);
    showDeadEnd(page.main, reason);
  }
}

/** What the server said of an uploaded record. */
function showNotice() {
  const notice = recall("notice");
  if (notice) openDialog("About this saved game", h("p", {}, String(notice)));
  remember("notice", null);
}
