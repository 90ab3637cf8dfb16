// One reader's board: what is laid, what is chosen, and what can be undone. It draws nothing.
/** @import { Game, Placement } from "./types.js" */
import { cellsOf, described, isLegal, isSame, Layout } from "./layout.js";
import { between, onCell, turnedInPlace, withPiece } from "./moves.js";

/** @typedef {"reader" | "solution" | "changed solution"} Origin Whose work a board is. */
/** @typedef {{laid: Placement[], origin: Origin}} Position */
/** @typedef {{look: number, from: Placement | null}} Chosen `from` is null for one of the tray. */
/** @typedef {"moved" | "chosen" | "refused"} Change */

export class Table {
  /** @param {Game} game @param {Record<string, unknown>} saved
   * @param {(change: Change, sentence: string) => void} tell */
  constructor(game, saved, tell) {
    this.game = game;
    this.tell = tell;
    /** @type {Position[]} */
    this.history = [{ laid: legalPart(game, saved.laid), origin: "reader" }];
    this.now = 0;
    this.layout = new Layout(game, this.position.laid);
    /** How each piece lies in the tray. */
    this.facing = game.pieces.map((piece) => piece.look);
    /** @type {Chosen | null} */
    this.chosen = null;
    /** On a number grid, the cell that waits for its neighbour. @type {number | null} */
    this.first = null;
  }

  get position() {
    return this.history[this.now];
  }

  /** @param {Placement[]} laid @param {string} sentence @param {Placement | null} chosen */
  commit(laid, sentence, chosen = null, isSolution = false) {
    const isOwn = laid.length === 0 || this.position.origin === "reader";
    const origin = isSolution ? "solution" : isOwn ? "reader" : "changed solution";
    this.history.splice(this.now + 1, Infinity, { laid, origin });
    this.goTo(this.now + 1, sentence, chosen);
  }

  /** @param {number} step @param {string} sentence @param {Placement | null} chosen */
  goTo(step, sentence, chosen = null) {
    if (!this.history[step]) return;
    this.now = step;
    this.layout = new Layout(this.game, this.position.laid);
    this.chosen = chosen && { look: chosen.look, from: chosen };
    this.first = null;
    this.tell("moved", sentence);
  }

  /** @param {Chosen | null} chosen @param {string} sentence */
  choose(chosen, sentence = "") {
    this.chosen = chosen;
    this.first = null;
    this.tell("chosen", sentence);
  }

  /** @param {Placement} from @param {string} sentence */
  chooseLaid(from, sentence = "") {
    this.choose({ look: from.look, from }, sentence);
  }

  /** @param {Placement | null} wanted @param {Placement | null} lifted */
  lay(wanted, lifted) {
    if (!wanted) return this.tell("refused", "It cannot lie there.");
    if (lifted && isSame(wanted, lifted)) return this.chooseLaid(lifted);
    const laid = withPiece(this.layout, wanted, lifted);
    const sentence = `Laid ${described(this.game, wanted)}: ${this.lie(wanted.look)}.`;
    // On a number grid the next tap joins two cells, so nothing stays chosen.
    this.commit(laid, sentence, this.game.joinsCells ? null : wanted);
  }

  /** @param {Placement | null | undefined} piece */
  takeBack(piece) {
    if (!piece) return;
    const laid = this.position.laid.filter((each) => each !== piece);
    this.commit(laid, `Took back ${described(this.game, piece)}.`);
  }

  /** Turns the chosen piece, in the tray or where it lies. @param {"turned" | "over"} way */
  turn(way) {
    if (!this.chosen) return;
    const { piece, [way]: look } = this.game.looks[this.chosen.look];
    if (look === this.chosen.look) return this.tell("chosen", "That makes no difference to it.");
    if (!this.chosen.from) {
      this.facing[piece] = look;
      return this.choose({ look, from: null }, this.lie(look));
    }
    const turned = turnedInPlace(this.layout, this.chosen.from, way);
    if (!turned) return this.tell("refused", "There is no room to turn it here.");
    this.lay(turned, this.chosen.from);
  }

  /** A tap on the tray chooses a piece, and the next one turns it. @param {number} piece */
  tapPiece(piece) {
    const { game, chosen } = this;
    const look = this.facing[piece];
    if (this.layout.left(piece) < 1) {
      const from = this.position.laid.find((each) => game.looks[each.look].piece === piece);
      if (from) this.chooseLaid(from, `Chose ${described(game, from)}.`);
    } else if (chosen && !chosen.from && chosen.look === look) {
      this.turn("turned");
    } else {
      this.choose({ look, from: null }, `Chose ${game.pieces[piece].name}: ${this.lie(look)}.`);
    }
  }

  /** @param {number} cell @param {number | null} neighbour the cell on whose side the tap was */
  tapCell(cell, neighbour = null) {
    const { chosen, layout } = this;
    const there = layout.loose(cell);
    if (layout.owners.has(cell) && !there)
      return this.tell("refused", "That piece stays in place.");
    if (chosen && !chosen.from) return this.lay(onCell(layout, chosen.look, cell, null), null);
    if (this.game.joinsCells) return this.tapGrid(cell, neighbour);
    if (there && there === chosen?.from) return this.turn("turned");
    if (there) return this.chooseLaid(there, `Chose ${described(this.game, there)}.`);
    if (!chosen) return this.tell("refused", "Choose a piece first, and then a cell.");
    this.lay(onCell(layout, chosen.look, cell, chosen.from), chosen.from);
  }

  /** @param {number} cell @param {number | null} neighbour */
  tapGrid(cell, neighbour) {
    const { first, layout } = this;
    if (first !== null && between(this.game, first, cell)) return this.join(first, cell);
    if (neighbour !== null) return this.join(cell, neighbour);
    if (layout.loose(cell)) return this.takeBack(layout.loose(cell));
    this.chosen = null;
    this.first = first === cell ? null : cell;
    this.tell("chosen", this.first === null ? "" : "Now choose a neighbour to join it to.");
  }

  /** Joins two cells of a number grid, or parts them again. @param {number} one @param {number} other */
  join(one, other) {
    const there = this.layout.loose(one);
    if (there && there === this.layout.loose(other)) return this.takeBack(there);
    const wanted = between(this.game, one, other);
    if (!wanted) return this.tell("refused", "No piece of this puzzle can lie on those two cells.");
    this.lay(wanted, null);
  }

  /** A look in words, row by row, for a screen reader. @param {number} number */
  lie(number) {
    const look = this.game.looks[number];
    const rows = Array.from({ length: look.rows }, () => Array(look.columns).fill("gap"));
    look.squares.forEach(([row, column], square) => {
      rows[row][column] = this.game.signs[look.signs[square]].spoken;
    });
    const size = look.rows === 1 ? "flat" : look.columns === 1 ? "upright" : "row by row";
    return `${size}, ${rows.map((row) => row.join(" ")).join(", ")}`;
  }
}

/** The saved pieces that can still be laid. @param {Game} game @param {unknown} saved */
function legalPart(game, saved) {
  const taken = new Set();
  return (Array.isArray(saved) ? saved : []).filter((each) => {
    if (!each || !Number.isInteger(each.look) || !isLegal(game, each)) return false;
    return cellsOf(game, each).every((cell) => !taken.has(cell) && taken.add(cell));
  });
}
