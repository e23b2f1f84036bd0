import { layOutPage, showDeadEnd } from "./chrome.js";
import { showHome } from "./home.js";
import { showRoom } from "./room/room.js";

const page = layOutPage();
const room = location.pathname.match(/^\/r\/([^/]+)/)?.[1];
show().catch((error) => showDeadEnd(page.main, error.message));

async function show() {
  if (room) return showRoom(page, room);
  if (location.pathname !== "/workshop") return showHome(page.main);
  return (await import("./workshop/page.js")).showWorkshop(page);
}
