// Where a piece goes when it is tapped, dropped or turned. Only listed places are ever used.
/** @import { Game, Placement, Point } from "./types.js" */
/** @import { Layout } from "./layout.js" */
import { cellsOf, cornerOf, isLegal } from "./layout.js";

const REACH = 0.8; // A dropped piece is drawn to a place that is at most so many cells away.

/** A look and the others of its piece, as turning brings them up.
 * @param {Game} game @param {number} look */
function turnings(game, look) {
  const found = new Set([look]);
  for (const each of found) found.add(game.looks[each].turned);
  return [...found];
}

/** The legal places in which a look covers a cell, with its first square there if it can be.
 * @param {Game} game @param {number} look @param {number} cell */
function covering(game, look, cell) {
  return cellsOf(game, { look, at: 0 })
    .map((offset) => ({ look, at: cell - offset }))
    .filter((each) => isLegal(game, each));
}

/** Whether a piece takes only free cells, or exactly those of another.
 * @param {Layout} layout @param {Placement} wanted @param {Placement | null} lifted */
function fits(layout, wanted, lifted) {
  const [under, ...more] = layout.under(wanted, lifted);
  const cells = (/** @type {Placement} */ each) => String(cellsOf(layout.game, each));
  return !under || (!more.length && cells(under) === cells(wanted));
}

/** The place for a piece that is put on a cell. It is turned only if it does not fit as it is.
 * @param {Layout} layout @param {number} look @param {number} cell @param {Placement | null} lifted
 * @returns {Placement | null} */
export function onCell(layout, look, cell, lifted) {
  const places = turnings(layout.game, look).flatMap((each) => covering(layout.game, each, cell));
  return places.find((each) => fits(layout, each, lifted)) ?? places[0] ?? null;
}

/** The place for a piece that is let go with its top left corner here, and the pointer on `cell`.
 * @param {Layout} layout @param {number} look @param {Point} corner @param {number | null} cell
 * @param {Placement | null} lifted @returns {Placement | null} */
export function dropped(layout, look, corner, cell, lifted) {
  const { game } = layout;
  const apart = (/** @type {Placement} */ { at }) => {
    const { x, y } = cornerOf(game, at);
    return Math.hypot(x - corner.x, y - corner.y);
  };
  const near = game.places[game.looks[look].places]
    .map((at) => ({ look, at }))
    .filter((each) => apart(each) <= REACH)
    .sort((one, other) => apart(one) - apart(other));
  const pointed = cell === null ? null : onCell(layout, look, cell, lifted);
  const places = pointed ? [...near, pointed] : near;
  return places.find((each) => fits(layout, each, lifted)) ?? places[0] ?? null;
}

/** A laid piece in the next look for which there is room, near where it lies.
 * @param {Layout} layout @param {Placement} laid @param {"turned" | "over"} way
 * @returns {Placement | null} */
export function turnedInPlace(layout, laid, way) {
  const { game } = layout;
  const [cells, next] = [cellsOf(game, laid), game.looks[laid.look][way]];
  const kept = (/** @type {Placement} */ each) =>
    cellsOf(game, each).filter((cell) => cells.includes(cell)).length;
  for (const look of turnings(game, next).filter((each) => each !== laid.look)) {
    const places = cells.flatMap((cell) => covering(game, look, cell));
    const free = places.filter((each) => layout.under(each, laid).length === 0);
    if (free.length) return free.sort((one, other) => kept(other) - kept(one))[0];
  }
  return null;
}

/** The piece that two neighbouring cells of a number grid show.
 * @param {Game} game @param {number} one @param {number} other @returns {Placement | null} */
export function between(game, one, other) {
  const [at, last] = [Math.min(one, other), Math.max(one, other)];
  const places = game.looks.map((_, look) => ({ look, at }));
  return places.find((each) => cellsOf(game, each)[1] === last && isLegal(game, each)) ?? null;
}

/** The reader's pieces with one more. Those in its way go to the tray, or change places with it.
 * @param {Layout} layout @param {Placement} wanted @param {Placement | null} lifted */
export function withPiece(layout, wanted, lifted) {
  const { game } = layout;
  const under = layout.under(wanted, lifted);
  const others = layout.laid.filter((each) => each !== lifted && !under.includes(each));
  if (lifted && under.length === 1 && fits(layout, wanted, lifted)) {
    const places = turnings(game, under[0].look).map((look) => ({ look, at: lifted.at }));
    const cells = String(cellsOf(game, lifted));
    const swapped = places.find((p) => isLegal(game, p) && String(cellsOf(game, p)) === cells);
    if (swapped) others.push(swapped);
  }
  return [...others, wanted];
}
