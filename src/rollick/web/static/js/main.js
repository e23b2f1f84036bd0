import { here } from "./address.js";
import { layOutPage, showDeadEnd } from "./chrome.js";
import { showHome } from "./home.js";
import { showRoom } from "./room/room.js";

const page = layOutPage();
show().catch((error) => showDeadEnd(page.main, error.message));

async function show() {
  const [section, room] = here().split("/");
  if (section === "r") return showRoom(page, room);
  if (section !== "workshop") return showHome(page.main);
  return (await import("./workshop/page.js")).showWorkshop(page);
}
