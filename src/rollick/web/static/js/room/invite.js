import { toast } from "../chrome.js";
import { button, h } from "../dom.js";

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The room's link, to copy or to scan. @param {Room} room */
export function invitation(room) {
  const local = THIS_MACHINE.test(location.hostname);
  const link = (local && room.link) || `${location.origin}/r/${room.id}`;
  const field = h("input", { readonly: true, value: link, "aria-label": "The room's link" });
  const copy = async () => {
    field.select();
    // The clipboard API exists only on HTTPS and localhost, and a LAN address is neither.
    const copied = await (navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    toast(copied ? "Link copied." : "The link is selected: copy it from there.");
  };
  const alone = local && !room.link;
  const source = `/api/rooms/${room.id}/qr`;
  return h(
    "div",
    { class: "invitation" },
    !alone && h("img", { class: "qr", src: source, alt: "A QR code of the link" }),
    h(
      "div",
      { class: "stack" },
      h("div", { class: "row joined" }, field, button("Copy", copy)),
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
