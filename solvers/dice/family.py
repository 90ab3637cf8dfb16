"""The dice family."""

from solvers.core.cases import Case
from solvers.core.checks import Check
from solvers.core.control import Control
from solvers.core.document import Cell
from solvers.core.results import Analysis, Outcome, Request
from solvers.core.text import Claim, Text
from solvers.dice import checker, formats, task, validation
from solvers.dice.colours import named
from solvers.dice.directions import turning_words
from solvers.dice.judging import judge_of
from solvers.dice.model import (
    FACE_NAMES,
    SOUTH,
    TOP,
    Dice,
    DiceDocument,
    DiceMarks,
    DicePuzzle,
    Die,
    Goal,
    Shape,
    dice_count,
    document_of,
    place_name,
    upwards,
)
from solvers.dice.pip_count import PipCount, arithmetic, count_pips
from solvers.dice.stacking.answers import outcome_of
from solvers.dice.stacking.heap import best_heap, complete_heap
from solvers.dice.stacking.tower import best_tower, complete_tower
from solvers.dice.structure import structure_of
from solvers.dice.teasers import engine
from solvers.family import Family
from solvers.rules.in_force import asked, in_force

_MOST_LISTED = 10_000
_WIDEST_SKETCH = 40


class DiceFamily(Family[DicePuzzle, Die, DiceMarks]):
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

    def check(self, puzzle: DicePuzzle, arrangement: Dice) -> tuple[Check, ...]:
        return checker.check(puzzle, arrangement)

    def seeks_best(self, puzzle: DicePuzzle) -> bool:
        if puzzle.shape is not Shape.GIVEN or puzzle.goal in (Goal.MOST, Goal.FEWEST):
            return True
        return bool(puzzle.rules and structure_of(puzzle).rules.objective)

    def figures(self, puzzle: DicePuzzle, solution: Dice) -> dict[str, object]:
        counts = count_pips(puzzle, solution)
        figures: dict[str, object] = {"answer": counts.pips, "visible_faces": counts.faces}
        if puzzle.goal in (Goal.MOST, Goal.FEWEST):
            figures |= {"objective": counts.pips, "best_so_far": counts.pips}
        if puzzle.rules:
            read = judge_of(puzzle, solution).figures()
            figures |= {name: value for name, value in read.items() if value is not None}
        return figures

    def search(self, puzzle: DicePuzzle, request: Request[Die]) -> Outcome[Die]:
        request.control.check()
        if puzzle.shape is Shape.GIVEN:
            return engine.search(puzzle, request)
        tower = puzzle.shape is Shape.TOWER
        found = best_tower(puzzle.size) if tower else best_heap(puzzle.size, request.control)
        outcome = outcome_of(puzzle, found)
        if outcome.status == "solved":
            request.found(outcome.solutions[0])
        return outcome

    def analyse(self, puzzle: DicePuzzle, control: Control) -> Analysis[Die]:
        given = puzzle.shape is Shape.GIVEN
        return engine.analyse(puzzle, control) if given else super().analyse(puzzle, control)

    def complete(
        self, puzzle: DicePuzzle, laid: Dice, best: Outcome[Die], control: Control
    ) -> Dice | None:
        control.check()
        if puzzle.shape is Shape.GIVEN:
            return engine.complete(puzzle, laid, best, control)
        if puzzle.shape is Shape.TOWER:
            return complete_tower(puzzle.size, laid)
        assert isinstance(best.answer, int)
        return complete_heap(puzzle.size, best.answer, laid, control)

    def is_all_laid(self, puzzle: DicePuzzle, arrangement: Dice) -> bool:
        laid = sum(die.repeat for die in puzzle.pinned + arrangement)
        return laid >= (len(puzzle.dice) or puzzle.size)

    def correction(self, puzzle: DicePuzzle, wrong: Die, right: Die) -> str:
        return turning_words(puzzle, wrong, right)

    def question(self, puzzle: DicePuzzle) -> object:
        return [puzzle.goal, *asked(puzzle)]

    def unmarked(self, marks: DiceMarks) -> DiceMarks:
        return DiceMarks(numerals=marks.numerals)

    def for_reader(self, puzzle: DicePuzzle, marks: DiceMarks) -> tuple[DicePuzzle, DiceMarks]:
        return in_force(puzzle)[0], self.unmarked(marks)

    def cells(self, puzzle: DicePuzzle, placement: Die) -> tuple[Cell, ...]:
        """The spot of a die or, for a repeated die, the lowest and highest spots of its column."""
        x, y, z = placement.at
        return tuple(dict.fromkeys([(x, y, z), (x, y, z + placement.repeat - 1)]))

    def describe(self, puzzle: DicePuzzle, placement: Die) -> str:
        pips = [named(puzzle, value) for value in puzzle.look(placement)]
        turn = f"with {pips[TOP]} on top and {pips[SOUTH]} to the south"
        if placement.repeat == 1:
            hand = ("a right-handed die", "a left-handed die")[placement.which % 2]
            die = (
                f"die {placement.which + 1}" if puzzle.dice else hand if puzzle.kit[1:] else "a die"
            )
            return f"{die} {turn} at {place_name(placement.at)}"
        return f"{dice_count(placement.repeat)}, each {turn}, from {place_name(placement.at)} up"

    def placements_json(self, puzzle: DicePuzzle, solution: Dice) -> list[dict[str, object]] | None:
        if puzzle.size > _MOST_LISTED:
            return None
        dice = [
            ((die.at[0], die.at[1], die.at[2] + step), puzzle.look(die))
            for die in puzzle.pinned + solution
            for step in range(die.repeat)
        ]
        return [
            {"at": list(spot), "faces": dict(zip(FACE_NAMES, pips, strict=True))}
            for spot, pips in sorted(dice, key=lambda die: upwards(die[0]))
        ]

    def sketch(self, puzzle: DicePuzzle, arrangement: Dice) -> str:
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
        return formats.claim(text)

    def read(self, text: Text) -> list[Case]:
        return formats.read(text)

    def write(self, puzzle: DicePuzzle) -> str | None:
        return formats.write(puzzle)


def _faces_in_words(counts: PipCount) -> str:
    lines = ["column  row  layer" + "".join(f"{name:>8}" for name in FACE_NAMES)]
    for each in counts.each:
        x, y, z = (place + 1 for place in each.die.at)
        lines.append(f"{x:>6}{y:>5}{z:>7}" + "".join(f"{number:>8}" for number in each.numbers))
    return "\n".join(lines)


FAMILY = DiceFamily()
