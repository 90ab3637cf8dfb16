"""Make it unique: small edits that leave an ambiguous puzzle one solution."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial, reduce

from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError
from solvers.core.results import Ending, Outcome
from solvers.core.words import counted
from solvers.dominoes.family import FAMILY
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.number_grids.convert import is_number_grid
from solvers.dominoes.pieces import Placement
from solvers.dominoes.setter import rearranging
from solvers.dominoes.setter.clues import Addition, GivenPip, Pin, Source, Wall
from solvers.dominoes.setter.suggestions import Suggestion, is_only_solution, layouts, likeness
from solvers.setter import tightening

MOST_CLUES = 40

_CHOICES = 2  # of each way to change a region puzzle's clues
_MOST_CLUE_CHOICES = 4
_RIVALS = 24  # solutions looked at before each choice of a clue
_QUICK_SECONDS = 2.0  # where they take longer to find, each clue answers just one
_SECONDS_PER_KIND = 10.0
_SECONDS_FOR_PINS = 60.0  # the one kind that always works


def make_unique(puzzle: Puzzle, laid: Arrangement, control: Control) -> list[Suggestion]:
    """Suggestions of each kind that works, the smallest first.

    If `laid` is a solution, it is the one that stays. When stopped, returns those found so far.
    """
    try:
        found = layouts(puzzle, rivals := _RIVALS, control.within(_QUICK_SECONDS))
    except Stopped:
        found = layouts(puzzle, rivals := 2, control)
    if not found:
        raise PuzzleError("The puzzle has no solution: take a clue or a rule away first.")
    if len(found) == 1:
        alike = ", apart from turns and mirror images" * puzzle.up_to_symmetry
        raise PuzzleError(f"The puzzle already has exactly one solution{alike}.")
    pool = [frozenset(each) for each in found]
    keepers = [frozenset(laid)] if _is_solution(puzzle, laid, found[0], control) else pool

    def by_adding(source: Source, choices: int, control: Control) -> Iterator[Suggestion]:
        """Each further choice does without the clues of those before it."""
        used: set[Addition] = set()
        for _ in range(choices):
            others = source._replace(between=lambda *two: set(source.between(*two)) - used)
            if (found := _by_adding(others, puzzle, keepers, pool, rivals, control)) is None:
                return
            used.update(found[1])
            yield found[0]

    searches: list[tuple[str, Callable[[Control], Iterable[Suggestion | None]]]] = [
        (f"{kind.noun}s", partial(by_adding, Source("Add", kind.noun, kind.between), 1))
        for kind in (Pin, Wall, GivenPip)
    ]
    if is_number_grid(puzzle):
        layout = tuple(sorted(keepers[0], key=lambda each: each.cells))
        searches += [
            ("exchanging dominoes", lambda c: [rearranging.by_exchanging(puzzle, layout, c)]),
            ("turning dominoes", lambda c: [rearranging.by_turning(puzzle, layout, c)]),
        ]
    plain = len(searches)
    searches += [("clues", partial(by_adding, s, _CHOICES)) for s in tightening.sources(puzzle)]
    suggestions: list[Suggestion] = []
    of_clues: dict[tuple[str, ...], Suggestion] = {}
    for done, (what, search) in enumerate(searches):
        control.report(f"Trying {what}", done / len(searches))
        try:
            for each in filter(
                None, search(control.within(_SECONDS_PER_KIND if done else _SECONDS_FOR_PINS))
            ):
                if done < plain:
                    suggestions.insert(0, each)
                else:
                    of_clues.setdefault(each.details, each)
        except Stopped:
            if control.stopped and not suggestions:
                raise
    # Among equals, those that are most in keeping with the puzzle come first, and pins last.
    return sorted(
        [*sorted(of_clues.values(), key=_size)[:_MOST_CLUE_CHOICES], *suggestions], key=_size
    )


def _size(suggestion: Suggestion) -> int:
    return len(suggestion.details)


def _is_solution(puzzle: Puzzle, laid: Arrangement, best: Arrangement, control: Control) -> bool:
    known = Outcome(Ending.CAPPED, "", (best,))
    return len(laid) == len(best) and FAMILY.complete(puzzle, laid, known, control) is not None


def _by_adding(
    kind: Source,
    puzzle: Puzzle,
    keepers: Sequence[frozenset[Placement]],
    pool: Sequence[frozenset[Placement]],
    rivals: int,
    control: Control,
) -> tuple[Suggestion, list[Addition]] | None:
    """Adds the clues that rule out the known rivals, and looks for more, until none is left."""
    whole_key = likeness(puzzle)
    key = cache(lambda layout: whole_key(layout.union(puzzle.pins)))

    def plan_for(
        kept: frozenset[Placement], pool: Iterable[frozenset[Placement]]
    ) -> list[Addition] | None:
        return _plan(kind, kept, [each for each in pool if key(each) != key(kept)], control)

    plans = {kept: plan for kept in keepers if (plan := plan_for(kept, pool))}
    if not plans:
        return None
    kept = min(plans, key=lambda each: len(plans[each]))
    clues, plan = [], plans[kept]
    while plan:
        clues += plan
        if len(clues) > MOST_CLUES:
            return None
        edited = _with(puzzle, clues)
        found = layouts(edited, rivals, control)
        pinned = kept.intersection(edited.pins)
        following = plan_for(kept, [pinned.union(each) for each in found])
        if following is None or not found:
            return None
        plan = following
    whole = (*puzzle.pins, *kept)
    for clue in clues[:-1]:
        fewer = [each for each in clues if each != clue]
        if is_only_solution(_with(puzzle, fewer), whole, control):
            clues = fewer
    clues.sort(key=lambda clue: clue.cells)
    edited = _with(puzzle, clues)
    suggestion = Suggestion(
        f"{kind.verb} {counted(len(clues), kind.noun)}",
        tuple(clue.words for clue in clues),
        tuple(cell for clue in clues for cell in clue.cells),
        edited,
        tuple(sorted(kept.difference(edited.pins), key=lambda each: each.cells)),
    )
    return suggestion, clues


def _plan(
    kind: Source,
    kept: frozenset[Placement],
    pool: Iterable[frozenset[Placement]],
    control: Control,
) -> list[Addition] | None:
    """Few clues that rule out all of `pool`, and not `kept`; None if this kind cannot."""
    control.check()
    rivals = [set(kind.between(kept, rival)) for rival in pool]
    if not all(rivals):
        return None
    plan = []
    while rivals:
        votes = Counter(clue for clues in rivals for clue in clues)
        plan.append(min(votes, key=lambda clue: (-votes[clue], clue.cells, clue.words)))
        rivals = [clues for clues in rivals if plan[-1] not in clues]
    return plan


def _with(puzzle: Puzzle, clues: Iterable[Addition]) -> Puzzle:
    return reduce(lambda edited, clue: clue.added_to(edited), clues, puzzle)
