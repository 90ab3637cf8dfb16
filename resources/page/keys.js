// The keyboard. The board and the tray are each one stop of Tab, and the arrows move within them.
/** @import { Play } from "./play.js" */
import { cornerOf } from "./layout.js";
import { onCell } from "./moves.js";
import { target } from "./pointer.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Keys {
  /** @param {Play} play @param {HTMLElement} article */
  constructor(play, article) {
    this.play = play;
    this.cursor = play.game.cells[0].at;
    // Some browsers give a clicked button no focus, so keys are taken wherever they arrive.
    document.addEventListener("keydown", (event) => {
      const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
      if (!article.hidden && !isTyping && !event.altKey && this.take(event)) event.preventDefault();
    });
    article.addEventListener("focusin", (event) => {
      const [cell, piece] = [target(event, "cell"), target(event, "piece")];
      if (piece !== null) onlyStop(play.tray.buttons, play.tray.buttons[piece]);
      if (cell === null) return;
      this.cursor = cell;
      onlyStop(play.board.cells.values(), play.board.cells.get(cell));
    });
  }

  toBoard() {
    this.play.board.cells.get(this.cursor)?.focus();
    this.aim();
  }

  /** Shows where Enter would lay the chosen piece. */
  aim() {
    const { chosen, layout } = this.play.table;
    const lays = chosen && !(chosen.from && layout.owners.has(this.cursor));
    this.play.aim(lays ? onCell(layout, chosen.look, this.cursor, chosen.from) : null);
  }

  /** Acts on a key, and says whether it was one of the page's. @param {KeyboardEvent} event */
  take(event) {
    const { table, pointer, tray } = this.play;
    const [cell, piece, key] = [
      target(event, "cell"),
      target(event, "piece"),
      event.key.toLowerCase(),
    ];
    const step = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return false;
      pointer.cancel();
      this.play.act(key === "y" || event.shiftKey ? "redo" : "undo");
    } else if (step && cell !== null) {
      this.walk(cell, step, event.shiftKey);
    } else if (step && piece !== null) {
      tray.shown[tray.shown.indexOf(tray.buttons[piece]) + step[0] + step[1]]?.focus();
    } else if ((key === "enter" || key === " ") && cell !== null) {
      table.tapCell(cell);
    } else if (key === "escape") {
      pointer.cancel();
      table.choose(null);
    } else if (key === "r" || key === "f") {
      const way = key === "r" ? "turned" : "over";
      if (pointer.turn(way)) return true;
      this.chooseAt(cell);
      table.turn(way);
      if (cell !== null) this.aim();
    } else if (key === "delete" || key === "backspace") {
      pointer.cancel();
      this.chooseAt(cell);
      this.play.act("back");
    } else {
      return false;
    }
    return true;
  }

  /** A key acts on the piece under the cursor, unless one from the tray is chosen.
   * @param {number | null} cell */
  chooseAt(cell) {
    const { table } = this.play;
    const from = cell === null ? null : table.layout.loose(cell);
    if (from && !(table.chosen && !table.chosen.from)) table.chooseLaid(from);
  }

  /** Moves to the next cell that way, over any holes.
   * @param {number} cell @param {[number, number]} step @param {boolean} joins */
  walk(cell, [across, down], joins) {
    const { game, board, table } = this.play;
    const { x, y } = cornerOf(game, cell);
    for (let far = 1; far < Math.max(game.rows, game.columns); far++) {
      const next = board.cellAt({ x: x + far * across, y: y + far * down });
      if (next === null) continue;
      if (joins && game.joinsCells) return table.join(cell, next);
      this.cursor = next;
      return this.toBoard();
    }
  }
}

/** @param {Iterable<HTMLElement>} elements @param {HTMLElement | undefined} stop */
function onlyStop(elements, stop) {
  for (const each of elements) each.tabIndex = each === stop ? 0 : -1;
}
