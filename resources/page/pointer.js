// Taps and drags, with a mouse or a finger.
/** @import { Placement, Point } from "./types.js" */
/** @import { Play } from "./play.js" */
import { made, pictureOf, placed } from "./elements.js";
import { cornerOf } from "./layout.js";
import { dropped, onCell } from "./moves.js";

const SLOP = 6; // A press that moves fewer pixels than this is a tap.
const MIDDLE = 0.22; // On a number grid, a tap this near a cell's middle is not on a side of it.

/** @typedef {{look: number, from: Placement | null, grip: Point}} Grip `grip` is in cells. */

/** The cell or the piece that an event is on. @param {Event} event @param {"cell" | "piece"} what */
export function target(event, what) {
  const element = event.target instanceof Element && event.target.closest(`[data-${what}]`);
  return element instanceof HTMLElement ? Number(element.dataset[what]) : null;
}

export class Pointer {
  /** @param {Play} play @param {HTMLElement} element */
  constructor(play, element) {
    this.play = play;
    /** @type {PointerEvent | null} */
    this.press = null;
    /** @type {PointerEvent | null} */
    this.last = null;
    /** @type {Grip | null} */
    this.held = null;
    this.hand = made("div", "piece hand");
    this.hasDragged = false;
    element.addEventListener("pointerdown", (event) => this.begin(event));
    element.addEventListener("pointerleave", () => this.held || play.aim(null));
    document.addEventListener("pointermove", (event) => this.move(event));
    document.addEventListener("pointerup", (event) => this.end(event));
    document.addEventListener("pointercancel", () => this.cancel());
    // Otherwise a quick drag ends in an unseen fling, and the browser spends the next tap on it.
    element.addEventListener("touchmove", (event) => this.held && event.preventDefault(), {
      passive: false,
    });
    // Taps arrive as clicks, since those are also what a screen reader sends.
    element.addEventListener("click", (event) => this.tap(event));
    element.addEventListener("contextmenu", (event) => {
      if (!this.press) return;
      event.preventDefault();
      if (this.press.pointerType === "mouse") this.turn("turned");
    });
  }

  /** @param {PointerEvent} event */
  begin(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.hasDragged = false;
    if (target(event, "cell") !== null || target(event, "piece") !== null) this.press = event;
  }

  /** What a press has taken hold of. @param {PointerEvent} press @returns {Grip | null} */
  gripped(press) {
    const { game, table, board, tray } = this.play;
    const piece = target(press, "piece");
    if (piece !== null && table.layout.left(piece) > 0) {
      const { rows, columns } = game.looks[table.facing[piece]];
      const rect = tray.buttons[piece].children[0].getBoundingClientRect();
      const within = (/** @type {number} */ share) => Math.min(Math.max(share, 0.1), 0.9);
      const x = columns * within((press.clientX - rect.left) / rect.width);
      const y = rows * within((press.clientY - rect.top) / rect.height);
      return { look: table.facing[piece], from: null, grip: { x, y } };
    }
    const from = game.joinsCells ? null : table.layout.loose(target(press, "cell") ?? -1);
    if (!from) return null;
    const [point, corner] = [board.pointOf(press), cornerOf(game, from.at)];
    return { look: from.look, from, grip: { x: point.x - corner.x, y: point.y - corner.y } };
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { press, play } = this;
    if (!press) return this.hover(event);
    if (event.pointerId !== press.pointerId) return;
    this.last = event;
    const apart = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (!this.held && apart > SLOP) {
      this.held = this.gripped(press);
      if (this.held) play.lift(this.held.from);
    }
    if (this.held) this.follow(this.held, event);
  }

  /** Shows where a click would lay the chosen piece. @param {PointerEvent} event */
  hover(event) {
    const { table, board } = this.play;
    if (!(event.target instanceof Node && board.grid.contains(event.target))) return;
    const [cell, { chosen, layout }] = [target(event, "cell"), table];
    const lays = chosen && !chosen.from && cell !== null;
    this.play.aim(lays ? onCell(layout, chosen.look, cell, null) : null);
  }

  /** @param {Grip} held @param {PointerEvent} event */
  follow(held, event) {
    const { game, board } = this.play;
    const [look, { unit }] = [game.looks[held.look], board];
    const [x, y] = [event.clientX / unit - held.grip.x, event.clientY / unit - held.grip.y];
    placed(this.hand, [x, y, look.columns, look.rows]).style.setProperty("--unit", `${unit}px`);
    this.hand.replaceChildren(pictureOf(look));
    document.body.append(this.hand);
    this.play.aim(this.landing(held, event));
  }

  /** @param {Grip} held @param {PointerEvent} event */
  landing({ look, from, grip }, event) {
    const { board, table } = this.play;
    const point = board.pointOf(event);
    const corner = { x: point.x - grip.x, y: point.y - grip.y };
    return dropped(table.layout, look, corner, board.cellAt(point), from);
  }

  /** Turns the piece in hand about the pointer, and says whether there is one.
   * @param {"turned" | "over"} way */
  turn(way) {
    const { held, last } = this;
    if (!held || !last) return false;
    const { rows, columns, [way]: look } = this.play.game.looks[held.look];
    const { x, y } = held.grip;
    const over = columns === 1 ? { x, y: rows - y } : { x: columns - x, y };
    if (look !== held.look) {
      this.held = { ...held, look, grip: way === "over" ? over : { x: rows - y, y: x } };
      this.follow(this.held, last);
    }
    return true;
  }

  /** @param {PointerEvent} event */
  end(event) {
    const { press, held, play } = this;
    if (event.pointerId !== press?.pointerId) return;
    const [first, cell] = [target(press, "cell"), play.board.cellAt(play.board.pointOf(event))];
    const landing = held && this.landing(held, event);
    this.cancel();
    if (held && (landing || cell !== null)) {
      play.table.lay(landing, held.from);
    } else if (held) {
      play.table.takeBack(held.from);
    } else if (play.game.joinsCells && first !== null && cell !== null && first !== cell) {
      this.hasDragged = true;
      play.table.join(first, cell);
    }
  }

  cancel() {
    const { held } = this;
    [this.press, this.held] = [null, null];
    if (!held) return;
    this.hasDragged = true;
    this.hand.remove();
    this.play.lift(null);
  }

  /** @param {MouseEvent} event */
  tap(event) {
    const { table, board } = this.play;
    const [cell, piece] = [target(event, "cell"), target(event, "piece")];
    const byKey = event.detail === 0;
    if (this.hasDragged && !byKey) return;
    if (piece !== null) table.tapPiece(piece);
    if (piece !== null && byKey) this.play.keys.toBoard();
    if (cell !== null) table.tapCell(cell, byKey ? null : this.beside(board.pointOf(event)));
  }

  /** The cell beyond the side that a point is near, if it is near one. @param {Point} point */
  beside({ x, y }) {
    const [across, down] = [(x % 1) - 0.5, (y % 1) - 0.5];
    if (Math.max(Math.abs(across), Math.abs(down)) < MIDDLE) return null;
    const isSideways = Math.abs(across) > Math.abs(down);
    const beyond = isSideways ? { x: x + Math.sign(across), y } : { x, y: y + Math.sign(down) };
    return this.play.board.cellAt(beyond);
  }
}
