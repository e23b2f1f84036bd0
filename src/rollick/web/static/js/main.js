import { layOutPage, showDeadEnd } from "./chrome.js";
import { showHome } from "./home.js";
import { showRoom } from "./room/room.js";

const page = layOutPage();
const room = location.pathname.match(/^\/r\/([^/]+)/)?.[1];
(room ? showRoom(page, room) : showHome(page.main)).catch((error) =>
  showDeadEnd(page.main, error.message),
);
