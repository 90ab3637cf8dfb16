// Evaluates Python's trees on a layout. A rule is judged once its inputs are known, so the
// window, which also works with bounds, can tell sooner. On a full board the two agree.
/** @import { TreeNode, Verdict } from "./types.js" */
/** @import { Layout } from "./layout.js" */
import { RELATIONS, rising, TESTS } from "./arithmetic.js";
import { cellsOf } from "./layout.js";
import { digest } from "./sealing.js";

/** @typedef {bigint | null} Value It is null until it is known. */
/** @typedef {(node: TreeNode, parts: Value[], judge: Judge) => Value} Kind */

// No number in a tree is negative, so this one is free to mean that a number is undefined.
const UNDEFINED = -1n;

/** @param {Value[]} values */
const known = (values) => values.filter((value) => value !== null);

/** @param {(values: bigint[], node: TreeNode) => bigint} work @returns {Kind} */
const calculation = (work) => (node, parts) => {
  if (parts.includes(UNDEFINED)) return UNDEFINED;
  return parts.includes(null) ? null : work(known(parts), node);
};

/** A truth is false of a number that is undefined.
 * @param {(values: bigint[], node: TreeNode) => boolean} holds @returns {Kind} */
const truth = (holds) => (node, parts) => {
  if (parts.includes(UNDEFINED)) return 0n;
  return parts.includes(null) ? null : BigInt(holds(known(parts), node));
};

/** @type {Record<string, Kind>} */
export const KINDS = {
  Constant: (node) => BigInt(node.value),
  Shown: (node, _, judge) => judge.shown(node.cells[0]),
  Digits(node, _, judge) {
    const digits = node.cells.map((cell) => judge.shown(cell));
    if (digits[0] === 0n && digits.length > 1 && !node.leading_zero) return UNDEFINED;
    return digits.includes(null) ? null : known(digits).reduce((high, low) => 10n * high + low);
  },
  Sum: calculation((terms) => terms.reduce((one, other) => one + other, 0n)),
  Product: calculation((factors) => factors.reduce((one, other) => one * other, 1n)),
  Excess: calculation(([one, other]) => (one > other ? one - other : 0n)),
  Extreme: calculation((values, node) => rising(values)[node.largest ? values.length - 1 : 0]),
  Quotient: calculation(([value, divisor]) => value / (divisor || 1n)),
  Remainder: calculation(([value], node) => value % BigInt(node.modulus)),
  Passes: truth(([value], node) => TESTS[node.test](value, node.target.map(BigInt))),
  Related(node, parts) {
    if (parts.includes(UNDEFINED) || !RELATIONS[node.relation](known(parts))) return 0n;
    return parts.includes(null) ? null : 1n;
  },
  OutOfPlace: truth((values, node) => {
    const ordered = rising(values);
    const moved = values.filter((value, place) => value !== ordered[place]);
    const fromTheEnd = node.end === "largest" ? ordered.reverse() : ordered;
    const extremes = fromTheEnd.slice(0, node.among ?? values.length);
    return moved.length === node.count && moved.every((value) => extremes.includes(value));
  }),
  AllOf: (_, parts) => (parts.includes(0n) ? 0n : parts.includes(null) ? null : 1n),
  AnyOf: truth((truths) => truths.includes(1n)),
  Not: truth(([value]) => value === 0n),
  PieceCount(node, _, judge) {
    const { layout } = judge;
    const isChosen = (/** @type {number} */ look) => node.looks?.includes(look) ?? true;
    const allLaid = layout.game.pieces.every(
      (each, i) => !isChosen(each.look) || layout.left(i) < 1,
    );
    const settled = node.outside ? layout.full || allLaid : judge.areCovered(node.cells);
    return settled || judge.finished ? BigInt(judge.counted(node).length) : null;
  },
  Stocked(_node, _parts, { layout, finished }) {
    const { pieces } = layout.game;
    if (pieces.some((_, piece) => layout.left(piece) < 0)) return 0n;
    if (!(layout.full || finished)) return null;
    return BigInt(pieces.every((each, i) => layout.used[i] >= each.least));
  },
  Covered: (node, _, judge) => (judge.areCovered(node.cells) ? 1n : null),
  Pattern(node, _, judge) {
    const place = judge.differences(node).findIndex((cells) => cells.length === 0);
    return place < 0 ? UNDEFINED : judge.areCovered(node.cells) ? BigInt(place) : null;
  },
  Secret(node, _, judge) {
    const signs = node.cells.map((cell) => judge.layout.signs.get(cell)).join("");
    return judge.areCovered(node.cells) ? BigInt(digest(judge.salt, signs) === node.digest) : null;
  },
};

export class Judge {
  /** Where cells may stay empty, the board is judged as if it were `finished`.
   * @param {Layout} layout @param {string} salt */
  constructor(layout, salt, finished = layout.game.leavesRoom) {
    const { game } = layout;
    this.layout = layout;
    this.salt = salt;
    this.finished = finished;
    /** What is sure, however many more pieces are laid. @type {Judge} */
    this.sure = finished ? new Judge(layout, salt, false) : this;
    this.givens = new Map(game.cells.map((cell) => [cell.at, cell.given]));
    /** @type {bigint[] | null} */
    this.tray = null;
    /** @type {Value[]} */
    this.values = [];
    for (const node of game.nodes) {
      const parts = node.parts.map((part) => this.values[part]);
      this.values.push(KINDS[node.kind](node, parts, this));
    }
    /** @type {Verdict[]} */
    this.verdicts = game.checks.map(({ truth, awaits }) => {
      if (this.sure.values[truth] === 0n) return "broken";
      return this.values[truth] === 1n && this.number(awaits) !== null ? "holds" : "open";
    });
  }

  /** How the board stands once every rule holds, and null until then. */
  get standing() {
    const { best } = this.layout.game;
    if (this.verdicts.some((verdict) => verdict !== "holds")) return null;
    const isBest = !best || digest(this.salt, String(this.values[best.score])) === best.digest;
    return isBest ? "won" : "short";
  }

  /** A node's value, or null if it is not known or not defined. @param {number} node */
  number(node) {
    return this.values[node] === UNDEFINED ? null : this.values[node];
  }

  /** @param {number} cell @returns {Value} */
  shown(cell) {
    const { game, signs, full } = this.layout;
    if (cell < 0) return full ? this.leftInTheTray()[-1 - cell] : null;
    const sign = signs.get(cell);
    const value = sign === undefined ? this.givens.get(cell) : game.signs[sign].value;
    return typeof value === "number" ? BigInt(value) : this.finished ? 0n : null;
  }

  leftInTheTray() {
    const { pieces, looks, signs } = this.layout.game;
    this.tray ??= rising(
      pieces.flatMap((each, piece) => {
        const values = looks[each.look].signs.map((sign) => BigInt(signs[sign].value));
        return Array.from({ length: this.layout.left(piece) }, () => values).flat();
      }),
    );
    return this.tray;
  }

  /** @param {number[]} cells */
  areCovered(cells) {
    return cells.every((cell) => this.layout.owners.has(cell));
  }

  /** The pieces that a `PieceCount` counts. @param {TreeNode} node */
  counted(node) {
    const { game, placed } = this.layout;
    return placed.filter((each) => {
      const cells = cellsOf(game, each);
      const inside = cells[node.touching ? "some" : "every"]((cell) => node.cells.includes(cell));
      return (node.looks?.includes(each.look) ?? true) && inside !== node.outside;
    });
  }

  /** For each of a `Pattern`'s patterns, the covered cells that differ. @param {TreeNode} node */
  differences(node) {
    const { signs } = this.layout;
    return node.patterns.map((pattern) =>
      node.cells.filter((cell, place) => signs.has(cell) && signs.get(cell) !== pattern[place]),
    );
  }

  /** The covered cells to mark for a truth that fails, as a group for each part that does.
   * @param {number} place @returns {number[][]} */
  culprits(place) {
    const node = this.layout.game.nodes[place];
    if (this.values[place] !== 0n) return [];
    if (node.kind === "AllOf") return node.parts.flatMap((part) => this.culprits(part));
    const behind = new Set([place]);
    for (const each of behind) {
      for (const part of this.layout.game.nodes[each].parts) behind.add(part);
    }
    const cells = new Set([...behind].flatMap((each) => this.suspects(each)));
    return [[...cells].filter((cell) => this.layout.owners.has(cell))];
  }

  /** @param {number} place @returns {number[]} */
  suspects(place) {
    const { game, laid } = this.layout;
    const node = game.nodes[place];
    if (node.kind === "Pattern") {
      const nearest = this.differences(node).sort((one, other) => one.length - other.length)[0];
      return nearest.length ? nearest : node.cells;
    }
    if (node.kind === "Stocked") {
      const repeated = laid.filter((each) => this.layout.left(game.looks[each.look].piece) < 0);
      return repeated.flatMap((each) => cellsOf(game, each));
    }
    if (node.kind === "PieceCount")
      return this.counted(node).flatMap((each) => cellsOf(game, each));
    return node.cells;
  }
}
