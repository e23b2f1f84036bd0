// The photos for the print-out. A phone names them by number, so each has a menu of the cells.

import { iconButton } from "../../../js/buttons.js";
import { h } from "../../../js/dom.js";

const THUMBNAIL = 96;

export class Photos {
  /** @type {Map<string, {content: string, row?: number}>} by name. `row` is an id, chosen by hand */
  #all = new Map();
  /** @type {Record<string, number[]>} where the server last put each */
  cells = {};

  get size() {
    return this.#all.size;
  }

  /** It replaces one that its name has placed. A phone may call every photo image.jpg. @param {string} name @param {string} content */
  add(name, content) {
    const isTaken = (/** @type {string} */ key) => {
      const kept = this.#all.get(key);
      return kept && kept.content !== content && (kept.row !== undefined || !this.cells[key]);
    };
    let key = name;
    for (let copy = 2; isTaken(key); copy++) key = name.replace(/(\.\w+)?$/, ` (${copy})$1`);
    this.#all.set(key, { ...this.#all.get(key), content });
  }

  clear() {
    this.#all.clear();
  }

  /** As the server takes them. @param {Draft} draft */
  order({ rows }) {
    const all = [...this.#all];
    const place = (/** @type {number | undefined} */ row) => rows.findIndex(({ id }) => id === row);
    return {
      photos: Object.fromEntries(all.map(([name, { content }]) => [name, content])),
      placed: Object.fromEntries(all.map(([name, { row }]) => [name, place(row)])),
    };
  }

  /** @param {Draft} draft @param {() => void} changed */
  list({ rows }, changed) {
    const lines = [...this.#all].map(([name, photo]) => {
      const onchange = (/** @type {FieldEvent} */ { target }) => {
        const row = Number(target.value);
        for (const other of this.#all.values()) if (other.row === row) other.row = undefined;
        photo.row = row;
        changed();
      };
      const remove = () => {
        this.#all.delete(name);
        changed();
      };
      const row = rows.find(({ id }) => id === photo.row) ?? rows[this.cells[name]?.[0]];
      const menu = h(
        "select",
        {
          value: row?.id ?? "",
          onchange,
          "aria-label": `Cell for ${name}`,
          "data-shortened": true,
        },
        h("option", { value: "", disabled: true }, "Choose its cell…"),
        rows.map(({ id, name }, place) => h("option", { value: id }, `${name} (${place})`)),
      );
      const bin = iconButton("bin", `Remove ${name}`, remove);
      return h("li", { key: name }, thumbnail(photo.content), menu, bin);
    });
    return h("ul", { class: "print-photos" }, lines);
  }
}

/** A canvas, since the content policy lets an image come only from the server. @param {string} content in base64 */
function thumbnail(content) {
  const created = async (/** @type {HTMLCanvasElement} */ canvas) => {
    const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes])).catch(() => null); // not of an SVG
    if (!image) return;
    const scale = THUMBNAIL / Math.min(image.width, image.height);
    const [across, down] = [image.width * scale, image.height * scale];
    const [left, top] = [(THUMBNAIL - across) / 2, (THUMBNAIL - down) / 2];
    canvas.getContext("2d")?.drawImage(image, left, top, across, down);
  };
  return h("canvas", { key: content.length, width: THUMBNAIL, height: THUMBNAIL, created });
}
