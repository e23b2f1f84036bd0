import { here } from "./address.js";
import { gameList } from "./api.js";
import { layOutPage, showDeadEnd } from "./chrome.js";
import { showHome } from "./home.js";
import { load } from "./loading.js";
import { showRoom } from "./room/room.js";

const page = layOutPage();
show().catch((error) => showDeadEnd(page.main, error.message));

async function show() {
  const [section, room] = here().split("/");
  if (section === "r") return showRoom(page, room);
  const list = await gameList();
  const extra = list.pages.find(({ path }) => path === section);
  return extra ? (await load(extra))(page) : showHome(page.main, list);
}
