"""The hard step: suppose something, and follow it to a contradiction."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from solvers.core.bits import bits
from solvers.core.grades import Grade
from solvers.dominoes.pieces import laid_name
from solvers.dominoes.region_puzzles import steps
from solvers.dominoes.region_puzzles.fillings import pips_of
from solvers.dominoes.region_puzzles.moves import Move, StepKind, refutation, refutes
from solvers.dominoes.region_puzzles.position import RegionDeduction, RegionPosition
from solvers.dominoes.region_puzzles.wording import narrowings

_MOST_CHOICES = 4  # A trial supposes one of at most so many choices.
_LONGEST = 24  # moves in a trial, the contradiction included
_SOON = 24  # suppositions
_SHORT_ENOUGH = 4  # With a trial of so few moves in hand, no shorter one is looked for.


class Supposition(NamedTuple):
    """That a cell shows a pip, shares a domino with a partner, or lies under one option."""

    what: Literal["pip", "partner", "option"]
    cell: int
    way: int

    def options(self, position: RegionPosition) -> int:
        ground = position.ground
        if self.what == "option":
            return 1 << self.way
        return (ground.showing if self.what == "pip" else ground.partners)[self.cell][self.way]

    def granted(self, position: RegionPosition) -> RegionDeduction:
        ground, (what, cell, way) = position.ground, self
        if what == "pip":
            return RegionDeduction(
                lambda: f"Suppose {ground.name(cell)} is {way}.", [cell], [(cell, 1 << way)]
            )
        if what == "partner":
            return RegionDeduction(
                lambda: f"Suppose one domino covers {ground.name(cell, way)}.",
                [cell, way],
                crossed=ground.on_cell[cell] ^ ground.on_cell[way],
            )
        lies = laid_name(ground.options[way]).replace(" at ", " lies at ")
        return RegionDeduction(lambda: f"Suppose {lies}.", ground.covers[way], laid=way)

    def denied(self, position: RegionPosition) -> RegionDeduction:
        ground, (what, cell, way) = position.ground, self
        opening = "That supposition fails, so"
        if what == "pip":
            narrowed = [(cell, position.candidates[cell] & ~(1 << way))]
            return RegionDeduction(
                lambda: f"{opening} {narrowings(position, narrowed)}.", [cell], narrowed
            )
        if what == "partner":
            return RegionDeduction(
                lambda: f"{opening} no domino covers {ground.name(cell, way)}.",
                [cell, way],
                crossed=self.options(position),
            )
        out = f"{laid_name(ground.options[way])} is ruled out"
        return RegionDeduction(
            lambda: f"{opening} {out}.", ground.covers[way], barred=1 << way, recall=lambda: out
        )


class Trial(NamedTuple):
    supposition: Supposition
    moves: tuple[Move, ...]  # The last one meets the contradiction.


def by_trial(position: RegionPosition, trial: Trial) -> RegionDeduction | None:
    supposition = trial.supposition
    if not supposition.options(position) & position.alive:
        return None
    fails = refutes(_supposing(position, supposition), trial.moves)
    return supposition.denied(position) if fails else None


def shortest_trials(position: RegionPosition) -> Iterator[Trial]:
    """Trials that fail, the shortest first. Medium steps are used only if easy ones do not do."""
    suppositions = _suppositions(position)
    for hardest in (Grade.EASY, Grade.MEDIUM):
        longer = []
        for supposition in suppositions:
            moves = refutation(_supposing(position, supposition), hardest)
            if 0 < len(moves) <= _SHORT_ENOUGH:
                yield Trial(supposition, tuple(moves))
            elif 0 < len(moves) <= _LONGEST:
                longer.append(Trial(supposition, tuple(moves)))
        yield from sorted(longer, key=lambda trial: len(trial.moves))


def quick_trials(position: RegionPosition, solution: int) -> Iterator[Trial]:
    """The first of `shortest_trials`, if it is short and soon found. `solution` has its options."""
    false = (each for each in _suppositions(position) if not each.options(position) & solution)
    for supposition in islice(false, _SOON):
        moves = refutation(_supposing(position, supposition), Grade.EASY)
        if 0 < len(moves) <= _SHORT_ENOUGH:
            yield Trial(supposition, tuple(moves))


TRIAL = StepKind(Grade.HARD, by_trial, shortest_trials)


def _supposing(position: RegionPosition, supposition: Supposition) -> RegionPosition:
    trying = position.copy()
    trying.take(supposition.granted(position))
    return trying


def _suppositions(position: RegionPosition) -> list[Supposition]:
    """What to suppose, beginning where there are the fewest choices."""
    ground, choices = position.ground, list[list[Supposition]]()

    def of_options(options: int) -> list[Supposition]:
        alive = options & position.alive
        few = bits(alive) if alive.bit_count() <= _MOST_CHOICES else ()
        return [Supposition("option", ground.covers[each][0], each) for each in few]

    for cell in sorted(position.open):
        partners = (at for at, options in ground.partners[cell].items() if options & position.alive)
        choices += [
            [Supposition("pip", cell, pip) for pip in pips_of(position.candidates[cell])],
            [Supposition("partner", *sorted((cell, other))) for other in partners],
            of_options(ground.on_cell[cell]),
        ]
    choices += [of_options(ground.of_piece[piece]) for piece in steps.pieces_left(position)]
    few = sorted((each for each in choices if 1 < len(each) <= _MOST_CHOICES), key=len)
    return list(dict.fromkeys(each for ways in few for each in ways))
