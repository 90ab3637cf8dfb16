// A board with pieces on it.
/** @import { Game, Placement } from "./types.js" */

/** @param {Game} game @param {Placement} placement */
export function cellsOf(game, placement) {
  const { squares } = game.looks[placement.look];
  return squares.map(([row, column]) => placement.at + row * game.columns + column);
}

/** @param {Game} game @param {number} cell */
export function cornerOf(game, cell) {
  return { x: cell % game.columns, y: Math.floor(cell / game.columns) };
}

/** @param {Game} game @param {Placement} placement */
export function isLegal(game, { look, at }) {
  return Boolean(game.places[game.looks[look]?.places]?.includes(at));
}

/** @param {Placement} one @param {Placement} other */
export function isSame(one, other) {
  return one.look === other.look && one.at === other.at;
}

/** @param {Game} game @param {Placement} placement */
export function described(game, placement) {
  const first = cornerOf(game, cellsOf(game, placement)[0]);
  const { name } = game.pieces[game.looks[placement.look].piece];
  return `${name} at row ${first.y + 1}, column ${first.x + 1}`;
}

export class Layout {
  /** @param {Game} game @param {Placement[]} laid the reader's pieces, without the pins */
  constructor(game, laid) {
    this.game = game;
    this.laid = laid;
    this.placed = [...game.pins, ...laid];
    /** @type {Map<number, Placement>} */
    this.owners = new Map();
    /** @type {Map<number, string>} */
    this.signs = new Map();
    this.used = game.pieces.map(() => 0);
    for (const placement of this.placed) {
      const look = game.looks[placement.look];
      this.used[look.piece] += 1;
      cellsOf(game, placement).forEach((cell, square) => {
        this.owners.set(cell, placement);
        this.signs.set(cell, look.signs[square]);
      });
    }
    this.full = this.owners.size === game.cells.length;
  }

  /** The copies of a piece that are still in the tray. @param {number} piece */
  left(piece) {
    return this.game.pieces[piece].most - this.used[piece];
  }

  /** The reader's piece on a cell, if there is one. @param {number} cell */
  loose(cell) {
    const owner = this.owners.get(cell);
    return owner && this.laid.includes(owner) ? owner : null;
  }

  /** The pieces in the way of another. @param {Placement} wanted @param {Placement | null} lifted */
  under(wanted, lifted) {
    const owners = new Set(cellsOf(this.game, wanted).map((cell) => this.owners.get(cell)));
    return this.laid.filter((each) => owners.has(each) && each !== lifted);
  }
}
