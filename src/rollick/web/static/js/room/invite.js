import { address } from "../address.js";
import { button } from "../buttons.js";
import { h } from "../dom.js";
import { toast } from "../notices.js";

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The room's link, to copy or to scan. @param {Room} room */
export function invitation(room) {
  const local = THIS_MACHINE.test(location.hostname);
  const link = (local && room.link) || address(`r/${room.id}`);
  /** @param {{currentTarget: any}} event */
  const copy = async ({ currentTarget }) => {
    getSelection()?.selectAllChildren(currentTarget.previousSibling);
    // The clipboard API exists only on HTTPS and localhost, and a LAN address is neither.
    const copied = await (navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    toast(copied ? "Link copied." : "The link is selected: copy it from there.");
  };
  const alone = local && !room.link;
  const source = address(`api/rooms/${room.id}/qr?link=${encodeURIComponent(link)}`);
  const named = { role: "textbox", "aria-readonly": true, "aria-label": "The room's link" };
  return h(
    "div",
    { class: "invitation" },
    !alone && h("img", { class: "qr", src: source, alt: "A QR code of the link" }),
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "row joined" },
        h("p", { class: "link", ...named }, link),
        button("Copy", copy),
      ),
      h(
        "p",
        { class: "aside" },
        alone
          ? [
              "For now it opens only on this computer. To let phones join, run ",
              h("code", {}, "rollick serve --lan"),
              ".",
            ]
          : "Anyone with the link can take a free seat, or watch.",
      ),
    ),
  );
}
