"""The dice family."""

from msgspec.structs import replace

from solvers.core.cases import Case
from solvers.core.checks import Check
from solvers.core.control import Control
from solvers.core.document import Cell
from solvers.core.results import Outcome, Request
from solvers.core.text import Claim, Text
from solvers.dice import checker, formats, validation
from solvers.dice.answers import outcome_of
from solvers.dice.given import best_turns
from solvers.dice.heap import best_heap, complete_heap
from solvers.dice.model import (
    FACE_NAMES,
    SOUTH,
    TOP,
    Dice,
    DiceDocument,
    DiceMarks,
    DicePuzzle,
    Die,
    Found,
    Goal,
    Shape,
    dice_count,
    document_of,
    place_name,
    upwards,
)
from solvers.dice.tally import arithmetic, tally
from solvers.dice.tower import best_tower, complete_tower
from solvers.family import Family

_MOST_LISTED = 10_000
_WIDEST_SKETCH = 40


class DiceFamily(Family[DicePuzzle, Die, DiceMarks]):
    kind = "dice"
    document_type = DiceDocument

    def new(self) -> DiceDocument:
        return document_of(DicePuzzle(shape=Shape.TOWER, count=8))

    def validate(self, document: DiceDocument) -> None:
        validation.validate(document)

    def name(self, puzzle: DicePuzzle) -> str:
        return formats.name(puzzle)

    def task(self, puzzle: DicePuzzle) -> str:
        target = None if puzzle.target is None else f"{puzzle.target:,}"
        if puzzle.shape is not Shape.GIVEN:
            base = "on a base of at most 2×2" if puzzle.shape is Shape.TOWER else "on any base"
            asked = (
                f"Stack {dice_count(puzzle.size)} {base} so that the fewest faces show and, "
                "among such stacks, the most pips."
            )
        elif puzzle.goal is Goal.EXACTLY:
            return f"Turn the dice so that exactly {target or 'X'} pips show."
        else:
            asked = f"Turn the dice so that the {puzzle.goal.value} pips show."
        verb = "stay within" if puzzle.goal is Goal.FEWEST else "reach"
        return asked if target is None else f"{asked} Do they {verb} {target}?"

    def fault(self, puzzle: DicePuzzle) -> str | None:
        return validation.fault(puzzle)

    def check(self, puzzle: DicePuzzle, arrangement: Dice) -> tuple[Check, ...]:
        return checker.check(puzzle, arrangement)

    def figures(self, puzzle: DicePuzzle, solution: Dice) -> dict[str, object]:
        counts = tally(puzzle, solution)
        return {"answer": counts.pips, "visible_faces": counts.faces}

    def search(self, puzzle: DicePuzzle, request: Request[Die]) -> Outcome[Die]:
        request.control.check()
        found: Found | None
        if puzzle.shape is Shape.TOWER:
            found = best_tower(puzzle.size)
        elif puzzle.shape is Shape.FREE:
            found = best_heap(puzzle.size, request.control)
        else:
            found = best_turns(puzzle, request.control)
        outcome = outcome_of(puzzle, found)
        if outcome.status == "solved":
            request.found(outcome.solutions[0])
        return outcome

    def complete(
        self, puzzle: DicePuzzle, laid: Dice, best: Outcome[Die], control: Control
    ) -> Dice | None:
        control.check()
        assert isinstance(best.answer, int)
        if puzzle.shape is Shape.TOWER:
            return complete_tower(puzzle.size, laid)
        if puzzle.shape is Shape.FREE:
            return complete_heap(puzzle.size, best.answer, laid, control)
        rest = set(best.solutions[0])
        if rest.issuperset(laid):
            return laid + tuple(sorted(rest.difference(laid), key=lambda die: upwards(die.at)))
        held = replace(puzzle, pinned=puzzle.pinned + laid, goal=Goal.EXACTLY, target=best.answer)
        found = best_turns(held, control)
        return None if found is None else laid + found.dice

    def cells(self, puzzle: DicePuzzle, placement: Die) -> tuple[Cell, ...]:
        """A repeated die is known by the lowest and the highest of its column."""
        x, y, z = placement.at
        return tuple(dict.fromkeys([(x, y, z), (x, y, z + placement.repeat - 1)]))

    def describe(self, puzzle: DicePuzzle, placement: Die) -> str:
        pips = placement.pips(puzzle.numbers)
        turn = f"with {pips[TOP]} on top and {pips[SOUTH]} to the south"
        if placement.repeat == 1:
            return f"a die {turn} at {place_name(placement.at)}"
        return f"{dice_count(placement.repeat)}, each {turn}, from {place_name(placement.at)} up"

    def placements_json(self, puzzle: DicePuzzle, solution: Dice) -> list[dict[str, object]] | None:
        if puzzle.size > _MOST_LISTED:
            return None
        dice = [
            ((die.at[0], die.at[1], die.at[2] + step), die.pips(puzzle.numbers))
            for die in puzzle.pinned + solution
            for step in range(die.repeat)
        ]
        return [
            {"at": list(spot), "faces": dict(zip(FACE_NAMES, pips, strict=True))}
            for spot, pips in sorted(dice, key=lambda die: upwards(die[0]))
        ]

    def sketch(self, puzzle: DicePuzzle, arrangement: Dice) -> str:
        """Each layer from above, with the pips that each die shows."""
        counts = tally(puzzle, arrangement)
        if not counts.each:
            return "No dice are on the table."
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


FAMILY = DiceFamily()
