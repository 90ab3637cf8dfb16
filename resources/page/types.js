// The shape of what `workbench/export/page` writes. Only the type checker reads this file.
// A cell is its number in reading order, from 0, and lengths are measured in cells.

/**
 * @typedef {object} Puzzle
 * @property {string} id It names the reader's progress, and salts every digest.
 * @property {Record<string, {sentence: string, solves: boolean}>} replies by an answer's digest
 * @property {Game | null} game
 * @property {string | null} help a sealed `Help`
 */

/**
 * @typedef {object} Game
 * @property {number} rows
 * @property {number} columns
 * @property {Rect} bounds of the picture, in which the board starts at the origin
 * @property {{at: number, name: string, given: number | null}[]} cells
 * @property {boolean} joinsCells whether two cells say which piece lies on them
 * @property {boolean} leavesRoom whether cells may stay empty
 * @property {{name: string, letter: string, least: number, most: number, look: number}[]} pieces
 * @property {Look[]} looks
 * @property {number[][]} places lists of the cells on which a look's corner may lie
 * @property {Record<string, {value: number, spoken: string}>} signs
 * @property {Placement[]} pins
 * @property {Check[]} checks
 * @property {ValueLabel[]} labels
 * @property {{score: number, digest: string} | null} best
 * @property {string} won
 * @property {string} short for a legal board that is not the best
 * @property {TreeNode[]} nodes
 */

/**
 * @typedef {object} Check
 * @property {string} sentence
 * @property {boolean} isClue whether a tag on the board states it
 * @property {number[]} cells
 * @property {number} truth
 * @property {number} awaits It holds only once this node has a value too.
 */

/**
 * @typedef {object} Look One piece, lying one way.
 * @property {number} piece
 * @property {number} rows
 * @property {number} columns
 * @property {[number, number][]} squares the row and column of each, in reading order
 * @property {string[]} signs on those squares
 * @property {number} places
 * @property {number} turned the look after a quarter turn
 * @property {number} over the look after it is turned over
 * @property {string} sprite
 * @property {number} turns of the sprite
 * @property {boolean} mirrored
 */

/**
 * @typedef {object} TreeNode One of `solvers/rules/expressions.py` or `workbench/family/game.py`.
 * Each kind has only its own fields.
 * @property {string} kind
 * @property {number[]} parts
 * @property {number[]} cells Below 0 they are the values left in the tray.
 * @property {string} value
 * @property {string} modulus
 * @property {boolean} largest
 * @property {boolean} leading_zero
 * @property {string} test
 * @property {string[]} target
 * @property {string} relation
 * @property {number} count
 * @property {number | null} among
 * @property {string} end
 * @property {number[] | null} looks
 * @property {boolean} outside
 * @property {boolean} touching
 * @property {string[]} patterns
 * @property {string} digest
 */

/**
 * @typedef {object} ValueLabel
 * @property {Rect} rect
 * @property {string} style
 * @property {{value: number, target: string, digits: number, due: number, note: string | null}[]} values
 * @property {string} name
 * @property {string} lead
 */

/**
 * @typedef {object} Help
 * @property {string} caption
 * @property {Placement[]} solution
 * @property {Step[]} steps
 * @property {string} astray It follows the name of a piece that the solution does not have.
 * @property {Picture} [figure] for a puzzle that has no game, as are the next three
 * @property {(Picture & {sentence: string})[]} [told] its steps
 * @property {string[]} [parts] the pieces of SVG that a drawing lists by number
 * @property {string} [shared] the styles and shapes that those pictures use
 */

/** @typedef {{viewBox: string, drawing: number[]}} Picture */

/**
 * @typedef {object} Step
 * @property {string} sentence
 * @property {number[]} cells
 * @property {Placement[]} placed
 * @property {number[]} about the cells of the step that this one leads to, or is
 * @property {boolean} supposing It is part of a trial, so its crosses do not last.
 * @property {Placement[]} supposed the pieces that its trial has laid so far
 * @property {boolean} clash Its cells are where the trial fails.
 * @property {number[][]} barred pairs of cells that no piece joins
 * @property {{at: number, values: number[]}[]} notes
 */

/** @typedef {{look: number, at: number}} Placement `at` is under the look's top left corner. */
/** @typedef {[number, number, number, number]} Rect left, top, width and height */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {"holds" | "broken" | "open"} Verdict */

export {};
