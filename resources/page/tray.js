// The tray, in which each piece keeps its place whether or not it is laid.
/** @import { Game } from "./types.js" */
/** @import { Table } from "./table.js" */
import { made, pictureOf, placed } from "./elements.js";

export class Tray {
  /** @param {Game} game @param {HTMLElement} element
   * @param {boolean} lettered whether pieces show the letters by which hints name them */
  constructor(game, element, lettered) {
    this.game = game;
    this.lettered = lettered;
    this.buttons = game.pieces.map(({ most }, piece) => {
      const button = made("button", "slot");
      const pinned = game.pins.filter((pin) => game.looks[pin.look].piece === piece);
      button.dataset.piece = String(piece);
      button.hidden = pinned.length >= most;
      button.tabIndex = -1;
      return element.appendChild(button);
    });
    this.shown[0]?.setAttribute("tabindex", "0");
    const sizes = game.pieces.map(({ look }) => this.room(look));
    const area = sizes.reduce((sum, [wide, high]) => sum + (wide + 0.4) * (high + 0.4), 0);
    element.style.setProperty("--side", String(Math.sqrt(area)));
  }

  get shown() {
    return this.buttons.filter((button) => !button.hidden);
  }

  /** The room for a look. It is a square where that lets a piece turn without moving the others.
   * @param {number} number */
  room(number) {
    const { rows, columns, turned } = this.game.looks[number];
    const [long, short] = [Math.max(rows, columns), Math.min(rows, columns)];
    const turns = turned !== number && !this.game.joinsCells;
    return turns && long <= 3 * short ? [long, long] : [columns, rows];
  }

  /** @param {Table} table @param {number[]} offered the pieces that a hint speaks of
   * @param {number[]} supposed those that its trial has laid */
  show({ layout, facing, chosen }, offered, supposed) {
    const { pieces, looks, cells } = this.game;
    this.buttons.forEach((button, piece) => {
      const look = looks[facing[piece]];
      const left = layout.left(piece) - supposed.filter((each) => each === piece).length;
      const [wide, high] = this.room(facing[piece]);
      const picture = placed(made("span", "piece"), [0, 0, look.columns, look.rows]);
      const copies = pieces[piece].most > cells.length ? "any number" : left > 1 ? `×${left}` : "";
      const caption = `${this.lettered ? pieces[piece].letter : ""} ${copies}`.trim();
      picture.append(pictureOf(look));
      placed(button, [0, 0, wide, high]).replaceChildren(picture, made("small", "", caption));
      button.classList.toggle("used", left < 1);
      button.classList.toggle("offered", offered.includes(piece));
      button.setAttribute("aria-pressed", String(chosen?.look === facing[piece] && !chosen.from));
      const state = left < 1 ? "on the board" : copies;
      button.setAttribute("aria-label", [pieces[piece].name, state].filter(Boolean).join(", "));
    });
  }
}
