// Picks the next of the explained steps, which Python worked out from the empty board.
/** @import { Help, Step } from "./types.js" */
/** @import { Layout } from "./layout.js" */
import { cellsOf, described, isSame } from "./layout.js";

export class Hints {
  /** @param {Help} help */
  constructor(help) {
    this.help = help;
    /** How many steps the reader has come past. */
    this.told = 0;
  }

  /** The pairs of cells that those steps have ruled out. */
  get barred() {
    const told = this.help.steps.slice(0, this.told);
    return told.flatMap((step) => (step.supposing ? [] : step.barred));
  }

  /** Goes back to the reasons for the first piece that was told and is not laid.
   * @param {Layout} layout */
  rewind(layout) {
    const told = this.help.steps.slice(0, this.told);
    const first = told.findIndex((step) => notYetLaid(step, layout).length > 0);
    if (first < 0) return;
    const lays = told.slice(0, first).map((step) => step.placed.length > 0);
    this.told = lays.lastIndexOf(true) + 1;
  }

  /** The first laid piece that the solution does not have. @param {Layout} layout */
  stray(layout) {
    return layout.laid.find((each) => !this.help.solution.some((other) => isSame(each, other)));
  }

  /** @param {Layout} layout @returns {Step} */
  next(layout) {
    const { solution, steps, astray } = this.help;
    const trial = { about: [], supposing: false, supposed: [], clash: false };
    const plain = { ...trial, cells: [], placed: [], barred: [], notes: [] };
    if (!solution.length) return { ...plain, sentence: "There is no hint short of the solution." };
    const stray = this.stray(layout);
    if (stray) {
      const name = described(layout.game, stray).replace(/^./, (first) => first.toUpperCase());
      return { ...plain, sentence: `${name} ${astray}`, cells: cellsOf(layout.game, stray) };
    }
    const place = steps.findIndex((step, place) => {
      if (step.placed.length) return notYetLaid(step, layout).length > 0;
      const isPast = step.about.length > 0 && step.about.every((cell) => layout.owners.has(cell));
      return place >= this.told && !isPast && !layout.full;
    });
    if (place < 0) return { ...plain, sentence: "The board is finished." };
    this.told = place + 1;
    return { ...steps[place], placed: notYetLaid(steps[place], layout) };
  }
}

/** The pieces of a step that are not on the board. @param {Step} step @param {Layout} layout */
function notYetLaid(step, layout) {
  return step.placed.filter((each) => !layout.laid.some((other) => isSame(each, other)));
}
