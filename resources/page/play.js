// A puzzle that is played with pieces: it joins the table to what is seen, and has the buttons.
/** @import { Check, Game, Help, Placement, Step } from "./types.js" */
/** @import { Change } from "./table.js" */
import { Board } from "./board.js";
import { find, findAll, showVerdict } from "./elements.js";
import { Hints } from "./hints.js";
import { Keys } from "./keys.js";
import { cellsOf } from "./layout.js";
import { Pointer } from "./pointer.js";
import { Judge } from "./rules.js";
import { recall, remember } from "./storage.js";
import { Table } from "./table.js";
import { Tray } from "./tray.js";

const MOST_NAMED = 3; // broken rules in one sentence
const FLIGHT = 500; // milliseconds
const ALL_FLIGHTS = 5000;

export class Play {
  /** @param {string} id @param {Game} game @param {Help | null} help @param {HTMLElement} article
   * @param {() => void} solved */
  constructor(id, game, help, article, solved) {
    this.id = id;
    this.game = game;
    this.article = article;
    this.solved = solved;
    this.hints = help && new Hints(help);
    this.table = new Table(game, recall(id), (change, sentence) => this.follow(change, sentence));
    this.judge = new Judge(this.table.layout, id);
    this.board = new Board(game, find(article, ".board"));
    this.tray = new Tray(game, find(article, ".tray"), help !== null);
    this.pointer = new Pointer(this, find(article, ".play"));
    this.keys = new Keys(this, article);
    this.marking = /** @type {HTMLInputElement} */ (find(article, ".marking"));
    this.marking.checked = recall(id).marking === true;
    /** Whether Check was pressed since the last move. */
    this.checked = false;
    /** @type {Step | null} */
    this.step = null;
    /** The hints before this one since the last move. @type {{step: Step, told: number}[]} */
    this.earlier = [];
    /** The piece that is being dragged off its place. @type {Placement | null} */
    this.lifted = null;
    /** Where the piece in hand would land. @type {Placement | null} */
    this.aimed = null;
    /** The cells of the rule that is pointed at. @type {number[]} */
    this.lit = [];
    this.rules = findAll(article, ".rules li").map((item) => this.linked(item));
    this.connect();
    this.report();
    this.show();
  }

  connect() {
    const { game } = this;
    for (const button of findAll(this.article, "[data-does]")) {
      button.addEventListener("click", () => this.act(button.dataset.does ?? ""));
    }
    for (const [does, way] of /** @type {const} */ ([
      ["turn", "turned"],
      ["over", "over"],
    ])) {
      this.button(does).hidden = game.joinsCells || game.looks.every((look, i) => look[way] === i);
    }
    this.button("back").hidden = game.joinsCells;
    if (game.leavesRoom) this.button("check").textContent = "I am done";
    this.marking.addEventListener("change", () => {
      remember(this.id, { marking: this.marking.checked });
      this.checked = false;
      this.report();
      this.show();
    });
  }

  /** A rule in the list, with the checks that have its words. @param {HTMLElement} item */
  linked(item) {
    const words = find(item, ".sentence").textContent;
    const checks = this.game.checks.flatMap((each, i) => (each.sentence === words ? [i] : []));
    const light = (/** @type {number[]} */ cells) => {
      this.lit = cells.length < this.game.cells.length ? cells : [];
      this.showMarks();
    };
    item.addEventListener("pointerenter", () =>
      light(checks.flatMap((i) => this.game.checks[i].cells)),
    );
    item.addEventListener("pointerleave", () => light([]));
    return { icon: find(item, ".verdict"), checks };
  }

  /** @param {string} does */
  button(does) {
    return find(this.article, `[data-does=${does}]`);
  }

  /** While there is room and a piece left, only the reader knows whether the board is finished. */
  get standing() {
    const { game, table } = this;
    const isAllLaid = game.pieces.every((_, piece) => table.layout.left(piece) < 1);
    return game.leavesRoom && !(this.checked || isAllLaid) ? null : this.judge.standing;
  }

  get isMarking() {
    return this.checked || this.marking.checked;
  }

  /** @param {string} command @returns {void} */
  act(command) {
    const { table, hints } = this;
    // As in the program, asking again takes the piece that is on offer.
    if (command === "hint" && this.step?.placed.length) return this.act("lay");
    if (command === "hint" && this.judge.standing === "won") return this.act("check");
    if (command === "turn") table.turn("turned");
    if (command === "over") table.turn("over");
    if (command === "back") table.takeBack(table.chosen?.from);
    if (command === "undo") table.goTo(table.now - 1, "Undone.");
    if (command === "redo") table.goTo(table.now + 1, "Redone.");
    if (command === "restart" && table.position.laid.length) {
      if (hints) hints.told = 0;
      table.commit([], "The board is empty again. Undo brings your pieces back.");
    }
    if (command === "check") {
      this.checked = true;
      if (this.standing === "won" && table.position.origin === "reader") this.solved();
      this.report();
      this.show();
    }
    if (command === "hint" && hints) {
      const last = this.step && { step: this.step, told: hints.told };
      this.step = hints.next(table.layout);
      if (last && last.told !== hints.told) this.earlier.push(last);
      if (this.step) this.say(this.step.sentence);
      // Take back then removes the piece that the hint speaks of.
      const from = hints.stray(table.layout);
      if (this.step && from) table.chosen = { look: from.look, from };
      this.show();
    }
    if (command === "earlier" && hints) this.showEarlierHint(hints);
    if (command === "lay" && this.step) {
      table.commit([...table.position.laid, ...this.step.placed], "Laid.");
      this.button("hint").focus();
    }
    if (command === "solution" && hints) this.reveal(hints.help);
  }

  /** @param {Hints} hints */
  showEarlierHint(hints) {
    const last = this.earlier.pop();
    if (!last) return;
    [this.step, hints.told] = [last.step, last.told];
    this.say(last.step.sentence);
    this.show();
    if (!this.earlier.length) this.button("hint").focus();
  }

  /** @param {Change} change @param {string} sentence */
  follow(change, sentence) {
    const { table, id } = this;
    this.aimed = null;
    find(this.article, ".spoken").textContent = change === "refused" ? "" : sentence;
    if (change === "refused") this.say(sentence);
    if (change === "moved") {
      [this.judge, this.checked, this.step] = [new Judge(table.layout, id), false, null];
      this.earlier = [];
      this.hints?.rewind(table.layout);
      if (table.position.origin === "reader") {
        remember(id, { laid: table.position.laid });
        if (this.standing === "won") this.solved();
      }
      this.report();
    }
    this.show();
  }

  /** Says how the board stands. It names a broken rule only if the reader has asked. */
  report() {
    const { game, judge, table } = this;
    const broken = game.checks.filter((_, place) => judge.verdicts[place] === "broken");
    if (table.position.origin === "solution") {
      this.say(`This is a solution. ${this.hints?.help.caption ?? ""}`);
    } else if (this.standing === "won") {
      const isAsked = findAll(this.article, ".answer").length > 0 && !recall(this.id).answered;
      this.say(isAsked ? `${game.won} Now answer the question below.` : game.won, "good");
    } else if (this.standing) {
      this.say(game.short);
    } else if (this.isMarking && broken.length) {
      this.say(aboutMistakes(broken), "bad");
    } else if (game.leavesRoom && this.checked) {
      const open = game.checks.find((_, place) => judge.verdicts[place] === "open");
      this.say(`Not yet: ${open?.isClue ? "a clue" : `“${open?.sentence}”`} does not hold.`, "bad");
    } else if (table.layout.full && !game.leavesRoom) {
      this.say("The board is full, but this is not a solution. Check shows why.");
    } else if (this.checked) {
      this.say("No mistake shows yet. A rule is judged once its cells are covered.");
    } else if (table.position.laid.length) {
      this.say("");
    } else if (game.joinsCells) {
      this.say("Tap between two cells to join them, and again to part them.");
    } else {
      this.say("Drag a piece to the board, or tap it and then a cell.");
    }
  }

  /** @param {string} sentence */
  say(sentence, tone = "") {
    Object.assign(find(this.article, ".notice p"), { textContent: sentence, className: tone });
  }

  /** @param {Placement | null} placement */
  lift(placement) {
    [this.lifted, this.aimed] = [placement, null];
    this.table.chosen = null;
    this.show();
  }

  /** @param {Placement | null} placement */
  aim(placement) {
    this.aimed = placement;
    this.showMarks();
  }

  show() {
    const { game, table, judge, step } = this;
    this.board.show(table.layout, judge, this.lifted);
    const pieceOf = (/** @type {Placement} */ each) => game.looks[each.look].piece;
    this.tray.show(table, step?.placed.map(pieceOf) ?? [], step?.supposed.map(pieceOf) ?? []);
    this.showMarks();
    for (const { icon, checks } of this.rules) {
      const verdicts = checks.map((place) => judge.verdicts[place]);
      const worst = ["broken", "open", "holds"].find((one) =>
        verdicts.some((each) => each === one),
      );
      showVerdict(icon, this.isMarking || this.standing ? (worst ?? "") : "");
    }
    const idle = {
      turn: !table.chosen,
      over: !table.chosen,
      back: !table.chosen?.from,
      undo: table.now === 0,
      redo: table.now === table.history.length - 1,
      restart: table.position.laid.length === 0,
    };
    // A button that is really disabled would lose the keyboard's focus.
    for (const [does, isIdle] of Object.entries(idle)) {
      this.button(does).setAttribute("aria-disabled", String(isIdle));
    }
    if (this.hints)
      this.button("hint").setAttribute("aria-disabled", String(this.standing === "won"));
    this.button("earlier").hidden = !this.earlier.length;
    this.button("lay").hidden = !step?.placed.length;
  }

  showMarks() {
    const { game, board, table, judge, step, aimed } = this;
    const { chosen, first, layout } = table;
    const wrong = this.isMarking
      ? game.checks.flatMap((each) => judge.sure.culprits(each.truth))
      : [];
    const isFree = (/** @type {number[]} */ pair) => !pair.some((cell) => layout.owners.has(cell));
    const picked = chosen?.from && !this.standing ? cellsOf(game, chosen.from) : [];
    const offered = [...(step?.placed ?? []), ...(step?.supposed ?? []), ...(aimed ? [aimed] : [])];
    // On a number grid, faint pips would only spoil the numbers under them.
    board.ghosts.replaceChildren(...(game.joinsCells ? [] : offered.map((p) => board.pieceFor(p))));
    board.marks.replaceChildren(
      ...board.outline(this.lit, "lit"),
      ...(step ? board.hint(step, layout) : []),
      ...(this.hints?.barred.filter(isFree).map((pair) => board.bar(pair)) ?? []),
      ...board.outline(first === null ? picked : [first], "picked"),
      ...wrong.flatMap((cells) => board.mistake(cells)),
      ...offered.flatMap((each) => board.outline(cellsOf(game, each), "aimed")),
    );
  }

  /** Flies the solution in from the tray. Undo brings the reader's own board back. @param {Help} help */
  reveal({ solution, caption }) {
    if (!solution.length) return this.say(caption);
    this.table.commit(solution, "", null, true);
    this.board.grid.scrollIntoView({ block: "nearest" });
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const pause = Math.min(FLIGHT * 0.7, ALL_FLIGHTS / solution.length);
    [...this.board.pieces.children].forEach((piece, place) => {
      const slot = this.tray.buttons[this.game.looks[solution[place].look].piece];
      const [from, to] = [slot.getBoundingClientRect(), piece.getBoundingClientRect()];
      const start = { transform: `translate(${from.x - to.x}px, ${from.y - to.y}px)`, opacity: 0 };
      const timing = { duration: FLIGHT, delay: place * pause, easing: "ease-out" };
      piece.animate([start, { opacity: 1, offset: 0.3 }, {}], { ...timing, fill: "backwards" });
    });
  }
}

/** A clue's own sentence names its region by a letter that the board may not show.
 * @param {Check[]} broken */
function aboutMistakes(broken) {
  const worded = broken.filter((each) => !each.isClue).map((each) => `“${each.sentence}”`);
  const parts = worded.slice(0, MOST_NAMED);
  if (worded.length > MOST_NAMED) parts.push(`${worded.length - MOST_NAMED} more`);
  const rules = worded.length > 1 ? "These rules are broken" : "This rule is broken";
  const sentences = worded.length ? [`${rules}: ${parts.join(", ")}.`] : [];
  if (worded.length < broken.length)
    sentences.push("A region with a cross does not meet its clue.");
  return sentences.join(" ");
}
