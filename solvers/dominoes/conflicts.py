"""Names the few rules and pins of an impossible puzzle that cannot all hold."""

from solvers.core.control import Control
from solvers.core.results import Outcome
from solvers.core.words import listed
from solvers.dominoes.board import board_of
from solvers.dominoes.engines import engine_for
from solvers.dominoes.model import Puzzle
from solvers.dominoes.pieces import Placement
from solvers.search.conflicts import Clash, clashing, impossible, rule_names


def conflict(puzzle: Puzzle, control: Control) -> Outcome[Placement]:
    """The outcome of a puzzle that is proven impossible."""
    book = board_of(puzzle).rules

    def solvable(lighter: Puzzle, trial: Control) -> bool:
        engine = engine_for(lighter)
        # Without its pins, a puzzle can grow too large to try.
        return bool(engine.size_fault(lighter)) or engine.solvable(lighter, trial)

    clash = clashing(puzzle, book, solvable, control)
    names = rule_names(book, clash.of("rules"))
    names += [f"the pinned {puzzle.pins[i].description}" for i in clash.of("pins")]
    return impossible(_reason(puzzle, names, clash), conflict=clash.facts("rules", "pins"))


def _reason(puzzle: Puzzle, names: list[str], clash: Clash) -> str:
    clues = {"given pips": puzzle.givens, "walls": puzzle.walls, "joins": puzzle.joins}
    drawn = listed(name for name, present in clues.items() if present)
    board = f"this board with its {drawn}" if drawn else "this board"
    if not names:
        verb = "lie on" if puzzle.may_be_empty else "cover"
        return f"No layout exists: the set cannot {verb} {board}."
    if len(clash.clues) == 1:
        return f"No layout exists: on {board}, the set cannot satisfy {names[0]}."
    return f"No layout exists: on {board}, {clash.among(names)}."
