"""The dice family."""

from typing import Any

from solvers import uniqueness
from solvers.core.cases import Case
from solvers.core.checks import Check
from solvers.core.control import Control, Stopped
from solvers.core.document import Cell
from solvers.core.results import Analysis, Ending, Explanation, Notes, Outcome, Request, Step
from solvers.core.text import Claim, Text
from solvers.dice import checker, formats, nets, task, validation
from solvers.dice.colours import named
from solvers.dice.directions import turning_words
from solvers.dice.judging import judge_of
from solvers.dice.letters import Names
from solvers.dice.model import (
    FACE_NAMES,
    SOUTH,
    TOP,
    DiceDocument,
    DiceMarks,
    DicePuzzle,
    Die,
    Goal,
    Piece,
    Pieces,
    Shape,
    Written,
    dice_count,
    dice_in,
    document_of,
    face_name,
    looks_on,
    place_name,
    upwards,
)
from solvers.dice.pip_count import PipCount, arithmetic, count_pips
from solvers.dice.reasoning import explaining
from solvers.dice.reasoning.stacks import Stack, is_a_stack
from solvers.dice.stacking.answers import outcome_of
from solvers.dice.stacking.heap import best_heap, complete_heap
from solvers.dice.stacking.tower import best_tower, complete_tower
from solvers.dice.structure import structure_of
from solvers.dice.teasers import engine
from solvers.family import Family
from solvers.rules.in_force import asked, in_force

_MOST_LISTED = 10_000
_WIDEST_SKETCH = 40


class DiceFamily(Family[DicePuzzle, Piece, DiceMarks]):
    kind = "dice"
    document_type = DiceDocument
    turns_in_place = True

    def new(self) -> DiceDocument:
        return document_of(DicePuzzle(shape=Shape.TOWER, count=8))

    def validate(self, document: DiceDocument) -> None:
        validation.validate(document)

    def name(self, puzzle: DicePuzzle) -> str:
        return formats.name(puzzle)

    def task(self, puzzle: DicePuzzle) -> str:
        return task.statement(puzzle)

    def aims(self, puzzle: DicePuzzle) -> tuple[str, ...]:
        return task.aims(puzzle)

    def conventions(self, puzzle: DicePuzzle) -> tuple[str, ...]:
        return task.conventions(puzzle)

    def fault(self, puzzle: DicePuzzle) -> str | None:
        return validation.fault(puzzle)

    def check(self, puzzle: DicePuzzle, arrangement: Pieces) -> tuple[Check, ...]:
        return checker.check(puzzle, arrangement)

    def leaves_room(self, puzzle: DicePuzzle) -> bool:
        return puzzle.may_be_empty

    def seeks_best(self, puzzle: DicePuzzle) -> bool:
        if puzzle.shape is not Shape.GIVEN or puzzle.goal in (Goal.MOST, Goal.FEWEST):
            return True
        return bool(puzzle.rules and structure_of(puzzle).rules.objective)

    def figures(self, puzzle: DicePuzzle, solution: Pieces) -> dict[str, object]:
        counts = count_pips(puzzle, solution)
        figures: dict[str, object] = {"answer": counts.pips, "visible_faces": counts.faces}
        if puzzle.goal in (Goal.MOST, Goal.FEWEST):
            figures |= {"objective": counts.pips, "best_so_far": counts.pips}
        if puzzle.rules:
            read = judge_of(puzzle, solution).figures()
            figures |= {name: value for name, value in read.items() if value is not None}
        return figures

    def search(self, puzzle: DicePuzzle, request: Request[Piece]) -> Outcome[Piece]:
        request.control.check()
        if puzzle.shape is Shape.GIVEN:
            return engine.search(puzzle, request)
        tower = puzzle.shape is Shape.TOWER
        found = best_tower(puzzle.size) if tower else best_heap(puzzle.size, request.control)
        outcome: Outcome[Any] = outcome_of(puzzle, found)
        if outcome.status == "solved":
            request.found(outcome.solutions[0])
        return outcome

    def analyse(self, puzzle: DicePuzzle, control: Control) -> Analysis[Piece]:
        given = puzzle.shape is Shape.GIVEN
        return engine.analyse(puzzle, control) if given else super().analyse(puzzle, control)

    def complete(
        self, puzzle: DicePuzzle, laid: Pieces, best: Outcome[Piece], control: Control
    ) -> Pieces | None:
        control.check()
        if puzzle.shape is Shape.GIVEN:
            return engine.complete(puzzle, laid, best, control)
        if puzzle.shape is Shape.TOWER:
            return complete_tower(puzzle.size, dice_in(laid))
        assert isinstance(best.answer, int)
        return complete_heap(puzzle.size, best.answer, dice_in(laid), control)

    def is_all_laid(self, puzzle: DicePuzzle, arrangement: Pieces) -> bool:
        if puzzle.values:
            return len(arrangement) + len(puzzle.shown) >= 6 * puzzle.size
        laid = sum(die.repeat for die in puzzle.pinned + dice_in(arrangement))
        return laid >= (len(puzzle.dice) or puzzle.size)

    def keeps_notes(self, solution: Pieces, notes: Notes) -> bool:
        """Hints write only what the laid dice force, and their notes go when one of those moves."""
        return True

    def can_explain(self, puzzle: DicePuzzle) -> bool:
        return is_a_stack(puzzle) or explaining.has_a_start(puzzle)

    def explain(self, puzzle: DicePuzzle, control: Control) -> Explanation[Piece]:
        stack = is_a_stack(puzzle)
        outcome = self.search(puzzle, Request(control, 1 if stack else uniqueness.LIMIT))
        if outcome.ending is Ending.STOPPED:
            raise Stopped
        if stack and outcome.solutions:
            return Stack(puzzle, dice_in(outcome.solutions[0])).explanation()
        return explaining.explain(puzzle, outcome, control)

    def steps_after(
        self, puzzle: DicePuzzle, laid: Pieces, control: Control
    ) -> tuple[Step[Piece], ...]:
        if not is_a_stack(puzzle):
            return explaining.steps_after(puzzle, laid, control)
        solution = self.complete(puzzle, laid, self.search(puzzle, Request(control)), control)
        return Stack(puzzle, dice_in(solution or ())).explanation(dice_in(laid)).steps

    def hint(
        self, puzzle: DicePuzzle, laid: Pieces, notes: Notes, best: Outcome[Piece], control: Control
    ) -> Step[Piece] | None:
        if is_a_stack(puzzle):
            solution = dice_in(self.complete(puzzle, laid, best, control) or ())
            return Stack(puzzle, solution).step(solution[len(laid) :][:1], "The next die")
        if explaining.can_follow(puzzle):
            return explaining.Reasoning(puzzle, control, laid, notes).hint()
        return None

    def refutation(
        self,
        puzzle: DicePuzzle,
        laid: Pieces,
        wrong: Pieces,
        best: Outcome[Piece],
        control: Control,
    ) -> tuple[Step[Piece], ...]:
        if not explaining.can_follow(puzzle):
            return ()
        return explaining.Reasoning(puzzle, control, laid).refutation()

    def trial(self, puzzle: DicePuzzle, piece: Piece) -> Step[Piece]:
        names = Names(puzzle)
        if isinstance(piece, Written):
            words = f"{names.value(piece.value)} on {names.face(piece.site)}"
        else:
            lying, die = names.lying(puzzle.look(piece), piece.which), names.die(piece.at)
            words = f"{_which_die(puzzle, piece)} as {die}" if puzzle.kit[1:] else die
            words += f" with {lying}"
        return Step(f"Try {words}.", self.cells(puzzle, piece), placed=(piece,))

    def correction(self, puzzle: DicePuzzle, wrong: Piece, right: Piece) -> str:
        if isinstance(right, Written):
            names = Names(puzzle)
            return f"Make {names.face(right.site)} {names.value(right.value)}."
        return turning_words(puzzle, *dice_in([wrong, right]))

    def question(self, puzzle: DicePuzzle) -> object:
        return [puzzle.goal, *asked(puzzle)]

    def unmarked(self, marks: DiceMarks) -> DiceMarks:
        return DiceMarks(numerals=marks.numerals)

    def for_reader(self, puzzle: DicePuzzle, marks: DiceMarks) -> tuple[DicePuzzle, DiceMarks]:
        return in_force(puzzle)[0], self.unmarked(marks)

    def cells(self, puzzle: DicePuzzle, placement: Piece) -> tuple[Cell, ...]:
        """The spot of a die or, for a repeated die, the lowest and highest spots of its column."""
        if isinstance(placement, Written):
            return (placement.site,)
        x, y, z = placement.at
        return tuple(dict.fromkeys([(x, y, z), (x, y, z + placement.repeat - 1)]))

    def describe(self, puzzle: DicePuzzle, placement: Piece) -> str:
        if isinstance(placement, Written):
            return f"{named(puzzle, placement.value)} on {face_name(placement.site)}"
        pips = [named(puzzle, value) for value in puzzle.look(placement)]
        turn = f"with {pips[TOP]} on top and {pips[SOUTH]} to the south"
        if placement.repeat == 1:
            return f"{_which_die(puzzle, placement)} {turn} at {place_name(placement.at)}"
        return f"{dice_count(placement.repeat)}, each {turn}, from {place_name(placement.at)} up"

    def placements_json(
        self, puzzle: DicePuzzle, solution: Pieces
    ) -> list[dict[str, object]] | None:
        if puzzle.size > _MOST_LISTED:
            return None
        heights = {die.at: die.repeat for die in dice_in(solution)}
        dice = [
            ((x, y, z + step), look)
            for (x, y, z), look in looks_on(puzzle, solution).items()
            for step in range(heights.get((x, y, z), 1))
        ]
        return [
            {"at": list(spot), "faces": dict(zip(FACE_NAMES, pips, strict=True))}
            for spot, pips in sorted(dice, key=lambda die: upwards(die[0]))
        ]

    def sketch(self, puzzle: DicePuzzle, arrangement: Pieces) -> str:
        """Each layer from above, with the pips that each die shows; or a teaser's every face."""
        counts = count_pips(puzzle, arrangement)
        if not counts.each:
            return "No dice are on the table."
        if puzzle.is_teaser:
            return _faces_in_words(counts)
        xs = sorted({each.die.at[0] for each in counts.each})
        ys = sorted({each.die.at[1] for each in counts.each}, reverse=True)
        lines = []
        for band, members in reversed(counts.layers()):
            pips = {each.die.at[:2]: sum(each.shown) for each in members}
            name = f"Layer {band.z + 1:,}"
            if band.height > 1:
                name = f"Each of layers {band.z + 1:,} to {band.z + band.height:,}"
            lines.append(f"{name}: {sum(pips.values()):,} pips")
            if max(len(xs), len(ys)) <= _WIDEST_SKETCH:
                lines += ["".join(f"{pips.get((x, y), '.'):>4}" for x in xs) for y in ys]
        if any(band.height > 1 for band, _ in counts.layers()):
            lines.append(arithmetic(counts))
        return "\n".join(lines)

    def claim(self, text: Text) -> Claim:
        return max(formats.claim(text), nets.claim(text))

    def read(self, text: Text) -> list[Case]:
        # Told that a text holds dice, the user is better served by hearing why it does not fold.
        as_towers, as_faces = formats.claim(text), nets.claim(text)
        has_faces = as_faces > as_towers or (not as_towers and nets.has_faces(text))
        return nets.read(text) if has_faces else formats.read(text)

    def write(self, puzzle: DicePuzzle) -> str | None:
        return formats.write(puzzle)


def _which_die(puzzle: DicePuzzle, die: Die) -> str:
    if puzzle.dice:
        return f"die {die.which + 1}"
    return ("a right-handed die", "a left-handed die")[die.which] if puzzle.kit[1:] else "a die"


def _faces_in_words(counts: PipCount) -> str:
    lines = ["column  row  layer" + "".join(f"{name:>8}" for name in FACE_NAMES)]
    for each in counts.each:
        x, y, z = (place + 1 for place in each.die.at)
        lines.append(f"{x:>6}{y:>5}{z:>7}" + "".join(f"{number:>8}" for number in each.numbers))
    return "\n".join(lines)


FAMILY = DiceFamily()
