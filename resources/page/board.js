// Draws on the painted board: the reader's pieces, the values, and every mark.
/** @import { Game, Placement, Point, Rect, Step, ValueLabel } from "./types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Judge } from "./rules.js" */
import { NOTES, TESTS } from "./arithmetic.js";
import { find, made, pictureOf, placed } from "./elements.js";
import { cornerOf } from "./layout.js";

export class Board {
  /** @param {Game} game @param {HTMLElement} element */
  constructor(game, element) {
    this.game = game;
    const [left, top] = game.bounds;
    const layer = (/** @type {string} */ name) =>
      placed(find(element, name), [-left, -top, game.columns, game.rows]);
    this.pieces = layer(".pieces");
    this.ghosts = layer(".ghosts");
    this.values = layer(".values");
    this.marks = layer(".marks");
    this.grid = layer(".cells");
    element.style.setProperty("--across", String(game.bounds[2]));
    element.style.setProperty("--down", String(game.bounds[3]));
    /** @type {Map<number, HTMLElement>} */
    this.cells = new Map();
    for (let row = 0; row < game.rows; row++) {
      this.grid.appendChild(made("div", "")).setAttribute("role", "row");
    }
    for (const { at } of game.cells) {
      const cell = placed(made("div", "cell"), this.rectOf(at));
      const { x, y } = cornerOf(game, at);
      cell.setAttribute("role", "gridcell");
      cell.setAttribute("aria-colindex", String(x + 1));
      cell.dataset.cell = String(at);
      cell.tabIndex = this.cells.size ? -1 : 0;
      this.grid.children[y].append(cell);
      this.cells.set(at, cell);
    }
  }

  /** @param {number} cell @returns {Rect} */
  rectOf(cell, wide = 1, high = 1) {
    const { x, y } = cornerOf(this.game, cell);
    return [x, y, wide, high];
  }

  /** The pixels of one cell. */
  get unit() {
    return this.grid.getBoundingClientRect().width / this.game.columns;
  }

  /** Where a pointer is, in cells from the board's top left corner. @param {MouseEvent} event */
  pointOf(event) {
    const { left, top } = this.grid.getBoundingClientRect();
    return { x: (event.clientX - left) / this.unit, y: (event.clientY - top) / this.unit };
  }

  /** @param {Point} point */
  cellAt({ x, y }) {
    const cell = Math.floor(y) * this.game.columns + Math.floor(x);
    return x >= 0 && x < this.game.columns && this.cells.has(cell) ? cell : null;
  }

  /** @param {Placement} placement */
  pieceFor(placement) {
    const look = this.game.looks[placement.look];
    const piece = placed(made("div", "piece"), this.rectOf(placement.at, look.columns, look.rows));
    piece.append(pictureOf(look));
    return piece;
  }

  /** @param {Layout} layout @param {Judge} judge @param {Placement | null} lifted */
  show(layout, judge, lifted) {
    const { game } = this;
    const resting = layout.laid.filter((each) => each !== lifted);
    this.pieces.replaceChildren(...resting.map((each) => this.pieceFor(each)));
    this.values.replaceChildren(...game.labels.flatMap((label) => written(label, judge)));
    for (const { at, name } of game.cells) {
      const [owner, sign, cell] = [layout.owners.get(at), layout.signs.get(at), this.cells.get(at)];
      const piece = owner && game.pieces[game.looks[owner.look].piece].name;
      const fixed = layout.loose(at) ? "" : ", which stays";
      const holds = sign ? `${game.signs[sign].spoken} of ${piece}${fixed}` : "empty";
      cell?.setAttribute("aria-label", `${name}: ${holds}`);
      cell?.classList.toggle("grips", Boolean(layout.loose(at)) && !game.joinsCells);
    }
  }

  /** A border round some cells. @param {number[]} cells @param {string} className */
  outline(cells, className) {
    const inside = new Set(cells);
    return cells.map((cell) => {
      const { x, y } = cornerOf(this.game, cell);
      const sides = [
        [0, -1],
        [1, 0],
        [0, 1],
        [-1, 0],
      ].map(([across, down]) => {
        const beside = this.cellAt({ x: x + across, y: y + down });
        return beside !== null && inside.has(beside) ? "0" : "var(--stroke)";
      });
      const mark = placed(made("div", `mark ${className}`), this.rectOf(cell));
      mark.style.borderWidth = sides.join(" ");
      return mark;
    });
  }

  /** The cells of a broken rule, with a cross on a corner, where it hides no pip. @param {number[]} cells */
  mistake(cells) {
    const marks = this.outline(
      [...cells].sort((one, other) => one - other),
      "wrong",
    );
    marks.at(-1)?.append(made("span", "verdict broken"));
    return marks;
  }

  /** @param {Step} step @param {Layout} layout */
  hint(step, layout) {
    const notes = step.notes.filter(({ at }) => !layout.owners.has(at));
    return [
      ...(step.clash ? this.mistake(step.cells) : this.outline(step.cells, "lit")),
      ...(step.supposing ? step.barred.map((pair) => this.bar(pair)) : []),
      ...notes.map(({ at, values }) =>
        placed(made("div", "note", values.join(" ")), this.rectOf(at)),
      ),
    ];
  }

  /** A cross between two cells. @param {number[]} pair */
  bar(pair) {
    const [one, other] = pair.map((cell) => cornerOf(this.game, cell));
    // Between rows it is raised a little, clear of a tag at the top of the lower cell.
    const y = (one.y + other.y) / 2 - (one.y === other.y ? 0 : 0.1);
    return placed(made("div", "bar", "×"), [(one.x + other.x) / 2, y, 1, 1]);
  }
}

/** A label's element, or none while its values are not known. @param {ValueLabel} label @param {Judge} judge */
function written(label, judge) {
  const lines = label.values.flatMap(({ value, target, digits, note, due }) => {
    const number = judge.number(due) ? judge.number(value) : null;
    if (number === null) return [];
    const text = String(number).padStart(digits, "0");
    const passes = note && NOTES[note] && text === String(number) && TESTS[note](number, []);
    const aim = target.replace("×", "") === text ? "" : target;
    const wanted = aim && label.style === "line" ? `(wanted: ${aim})` : aim;
    return [
      made("b", "", label.lead + text),
      made("small", "", passes ? NOTES[note](number) : wanted),
    ];
  });
  if (!lines.length) return [];
  const element = placed(made("div", `value ${label.style}`), label.rect);
  element.append(...lines);
  element.setAttribute("role", "img");
  const told = lines
    .map((line) => line.textContent)
    .join(" ")
    .replace(label.lead, "");
  element.setAttribute("aria-label", `${label.name}: ${told.trim()}`);
  return [element];
}
