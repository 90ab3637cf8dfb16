"""Hidden-face puzzles of a chosen grade: glued ordinary dice whose touching faces match."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.figures import FigureChoices, Viewpoint
from solvers.core.grades import Grade
from solvers.dice.editing.asking import question_about, region_of
from solvers.dice.kit import Look
from solvers.dice.making.measuring import measured
from solvers.dice.making.routes import Routes
from solvers.dice.making.shapes import matching_looks, new_shape
from solvers.dice.making.sight import USUAL_VIEW, readable
from solvers.dice.model import (
    FACE_NAMES,
    QUERY,
    DiceDocument,
    DicePuzzle,
    Given,
    Goal,
    Shape,
    Spot,
    dice_count,
    document_of,
    spot_of,
)
from solvers.rules.cards.conditions import Condition
from solvers.rules.groups import Groups, Site

FEWEST, MOST = 2, 12

_STATEMENT = "These dice are glued together. Some of their faces have been left blank."
_PAIR = "+"  # It names the two faces whose total is given. A letter would say that they are equal.
_TRIES_A_SHAPE = 12
_SHAPES_BEFORE_EASING = 4  # Then one die fewer need take part.
_MOST_SHAPES = 80  # for one puzzle
_LONGEST_TRIAL = 14  # sentences


@dataclass(frozen=True)
class Order:
    """What is asked for. Without a shape, each puzzle gets one of its own."""

    dice: int
    grade: Grade
    seed: int
    count: int = 1
    shape: tuple[Spot, ...] | None = None
    view: Viewpoint = USUAL_VIEW

    noun = "hidden face"

    @property
    def name(self) -> str:
        return f"{self.grade.word.capitalize()} {self.noun}"

    @property
    def series(self) -> str:
        return f"{self.name}s"

    def documents(self, control: Control) -> Iterator[DiceDocument]:
        """The puzzles asked for. Several are numbered by their order, and not in their titles."""
        notes = f"Generated for {dice_count(self.dice)}: {self.grade.word}, seed {self.seed}"
        figure = None if self.view == USUAL_VIEW else FigureChoices(viewpoint=self.view)
        for number, puzzle in zip(range(1, self.count + 1), _puzzles(self, control), strict=False):
            alone = self.count == 1
            yield replace(
                document_of(puzzle),
                title=f"{self.name} {self.seed}" if alone else self.name,
                statement=_STATEMENT,
                notes=notes + ("." if alone else f", no. {number}."),
                figure=figure,
            )


def _puzzles(order: Order, control: Control) -> Iterator[DicePuzzle]:
    if not FEWEST <= order.dice <= MOST:
        raise PuzzleError(
            f"Hidden-face puzzles are made with {FEWEST} to {MOST} dice, not {order.dice:,}."
        )
    chance, made = Random(order.seed), set[DicePuzzle]()
    while True:
        puzzle = next((each for each in _fitting(order, chance, control) if each not in made), None)
        if puzzle is None:
            raise PuzzleError(_why_not(order, len(made)))
        made.add(puzzle)
        yield puzzle


def _fitting(order: Order, chance: Random, control: Control) -> Iterator[DicePuzzle]:
    """Those of a bounded number of drafts that have the grade, and cross enough of the shape."""
    for attempt in range(_MOST_SHAPES):
        spots = order.shape or new_shape(order.dice, order.grade is Grade.EASY, chance)
        seen = readable(spots, order.view)
        routes, looks = Routes(spots, seen, chance), matching_looks(spots, chance)
        # Every die should take part. Failing that, a third must, and more than two neighbours.
        least = max(
            order.dice - attempt // _SHAPES_BEFORE_EASING, min(order.dice, 3), order.dice // 3
        )
        for _ in range(_TRIES_A_SHAPE if seen else 0):
            control.check()
            asked = chance.choice(seen)
            clues = routes.clues([asked], _turns(order, chance), least)
            draft = _draft(order.grade, looks, asked, clues, seen, chance) if clues else None
            if draft and _will_do(draft, order.grade, least, control):
                yield draft


def _turns(order: Order, chance: Random) -> int:
    if order.grade is Grade.EASY:
        return 1
    return chance.randint(2 if order.grade is Grade.MEDIUM else 1, 2 + order.dice // 2)


def _will_do(puzzle: DicePuzzle, grade: Grade, least_dice: int, control: Control) -> bool:
    measure = measured(puzzle, control)
    if measure is None or measure.grade is not grade or measure.dice < least_dice:
        return False
    return measure.longest_trial <= _LONGEST_TRIAL and len(measure.clues) == len(puzzle.shown)


def _draft(
    grade: Grade,
    looks: dict[Spot, Look],
    asked: Site,
    clues: list[Site],
    seen: list[Site],
    chance: Random,
) -> DicePuzzle | None:
    def number(site: Site) -> int:
        return looks[spot_of(site)][site[0]]

    puzzle = DicePuzzle(
        shape=Shape.GIVEN,
        spots=tuple(looks),
        glued=True,
        goal=Goal.NONE,
        matching=True,
        regions=(region_of(QUERY, (asked,)),),
        rules=(question_about(1),),
    )
    others = [site for site in seen if site != asked and site not in clues]
    if others and (grade is Grade.HARD or (grade is Grade.MEDIUM and chance.random() < 0.3)):
        # One clue is blanked, and only its total with another face is told.
        pair = clues.pop(chance.randrange(len(clues))), chance.choice(others)
        total = sum(map(number, pair))
        wording = f"The two faces with a plus sign add up to {total}"
        rule = Condition(Groups(regions=(_PAIR,)), "sum", "equal", (total,), wording=wording)
        regions = (*puzzle.regions, region_of(_PAIR, tuple(sorted(pair))))
        puzzle = replace(puzzle, regions=regions, rules=(rule, *puzzle.rules))
        spare = [site for site in others if site not in pair]
        clues += chance.sample(spare, min(len(spare), chance.randrange(3)))
    shown = (Given(spot_of(site), FACE_NAMES[site[0]], number(site)) for site in sorted(clues))
    return replace(puzzle, shown=tuple(shown)) if clues else None


def _why_not(order: Order, made: int) -> str:
    which = f"{'other ' if made else ''}{order.grade.word} puzzle"
    if order.shape is None:
        return f"No {which} was found for {dice_count(order.dice)}. Try more dice."
    return (
        f"No {which} was found for this shape, seen from this side. Its dice must touch, and show "
        "faces to the reader: try another view, another grade or a new shape."
    )
