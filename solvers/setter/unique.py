"""Make It Unique: small edits that leave an ambiguous puzzle one solution, or one answer."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Generic

from solvers.core.control import Control, Stopped
from solvers.core.document import Placement, Puzzle
from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from solvers.setter.clues import Addition, Source
from solvers.setter.setter import Setter
from solvers.setter.suggestions import Suggestion

_RIVALS = 24  # So many solutions are looked at before each choice of clues.
_QUICK_SECONDS = 2.0  # Where they take longer to find, each clue is chosen against one rival.
_SECONDS_PER_REWRITE = 10.0
_MOST_OF_A_KIND = 4


def make_unique(
    setter: Setter[Puzzle, Placement], control: Control
) -> list[Suggestion[Puzzle, Placement]]:
    """Suggestions of each kind that works, the smallest first.

    A solution that lies on the board is the one that stays. A stop returns those found so far.
    """
    search, offers = _Search(setter, control), _Offers[Puzzle, Placement]()
    sources = setter.sources()
    rewrites = setter.rewrites(search.keepers[0])

    @contextmanager
    def trying(what: str, done: int, seconds: float) -> Iterator[Control]:
        control.report(f"Trying {what}", done / (len(sources) + len(rewrites)))
        try:
            yield control.within(seconds)
        except Stopped:
            if control.stopped and not offers.found:
                raise

    for done, source in enumerate(sources):
        if source.offered != "as a last resort" or not offers.found:
            with trying(f"{source.noun}s {source.where}".strip(), done, source.seconds) as stage:
                for suggestion in search.suggestions(source, stage):
                    offers.add(suggestion, source)
    for done, (what, rewrite) in enumerate(rewrites, len(sources)):
        with trying(what, done, _SECONDS_PER_REWRITE) as stage:
            if rewritten := rewrite(stage):
                offers.found.append((rewritten, what, 0))
    return offers.best()


class _Offers(Generic[Puzzle, Placement]):
    def __init__(self) -> None:
        # Each suggestion is kept with its kind of clue and its bluntness.
        self.found: list[tuple[Suggestion[Puzzle, Placement], str, int]] = []

    def add(self, suggestion: Suggestion[Puzzle, Placement], source: Source[Placement]) -> None:
        earlier = [each.details for each, _, _ in self.found]
        fewer = all(len(suggestion.details) < len(details) for details in earlier)
        if suggestion.details not in earlier and (fewer or source.offered != "if fewer"):
            self.found.append((suggestion, source.noun, source.bluntness))

    def best(self) -> list[Suggestion[Puzzle, Placement]]:
        best, taken = [], Counter[str]()
        for suggestion, kind, _ in sorted(self.found, key=lambda f: (len(f[0].details), f[2])):
            taken[kind] += 1
            if taken[kind] <= _MOST_OF_A_KIND:
                best.append(suggestion)
        return best


class _Search(Generic[Puzzle, Placement]):
    def __init__(self, setter: Setter[Puzzle, Placement], control: Control) -> None:
        self._setter, self._limit = setter, _RIVALS
        try:
            found, unique = setter.several_solutions(_RIVALS, control.within(_QUICK_SECONDS))
        except Stopped:
            self._limit = 2
            found, unique = setter.several_solutions(2, control)
        problem = setter.problem(setter.puzzle)
        if unique:
            up_to_symmetry = problem.up_to_symmetry and not problem.rules.question
            alike = f", apart from {problem.moves}" if up_to_symmetry else ""
            raise PuzzleError(f"The puzzle already has exactly one {setter.aim}{alike}.")
        best = problem.judge(problem.loose(found[0])).score()
        obeys_rules = setter.family.is_legal(setter.puzzle, setter.laid)
        if obeys_rules and problem.judge(setter.laid).score() == best:
            self.keepers = [frozenset((*problem.pins, *setter.laid))]
        else:
            self.keepers = setter.keepers(found, control)
        self._found, self._key = found, setter.likeness(setter.puzzle)

    def suggestions(
        self, source: Source[Placement], control: Control
    ) -> Iterator[Suggestion[Puzzle, Placement]]:
        for _ in range(source.choices):
            if (enough := self._enough_clues(source, control)) is None:
                return
            kept, clues = enough
            clues = sorted(self._needed(clues, kept, control), key=lambda clue: clue.cells)
            edited = self._with(clues)
            yield Suggestion(
                f"{source.verb} {counted(len(clues), source.noun)} {source.where}".strip(),
                tuple(clue.words for clue in clues),
                tuple(cell for clue in clues for cell in clue.cells),
                edited,
                self._setter.staying(edited, kept),
            )
            source = source.without(clues.__contains__)

    def _enough_clues(
        self, source: Source[Placement], control: Control
    ) -> tuple[frozenset[Placement], list[Addition]] | None:
        """Adds clues that rule out the known rivals, and looks for more, until none is left."""
        plans = {}
        for kept in self.keepers:
            rivals = (each for each in self._found if self._key(each) != self._key(kept))
            if plan := _plan(source, kept, rivals, control):
                plans[kept] = plan
        if not plans:
            return None
        kept = min(plans, key=lambda each: len(plans[each]))
        clues = plans[kept]
        while len(clues) <= self._setter.most_clues:
            left = self._setter.rivals(self._with(clues), kept, self._limit, control)
            if not left:
                return kept, clues
            if (plan := _plan(source, kept, left, control)) is None:
                break
            clues += plan
        return None

    def _needed(
        self, clues: list[Addition], kept: frozenset[Placement], control: Control
    ) -> list[Addition]:
        """The clues, without each early one that the later ones have made needless."""
        for clue in clues[:-1]:
            fewer = [each for each in clues if each != clue]
            if not self._setter.rivals(self._with(fewer), kept, 2, control):
                clues = fewer
        return clues

    def _with(self, clues: Iterable[Addition]) -> Puzzle:
        document = self._setter.document
        for clue in clues:
            document = clue.added_to(document)
        return document.puzzle


def _plan(
    source: Source[Placement],
    kept: frozenset[Placement],
    rivals: Iterable[frozenset[Placement]],
    control: Control,
) -> list[Addition] | None:
    """Few clues that rule out all the rivals and not `kept`, or None if this source cannot."""
    control.check()
    against = [set(source.between(kept, rival)) for rival in rivals]
    if not all(against):
        return None
    plan = []
    while against:
        votes = Counter(clue for clues in against for clue in clues)
        plan.append(min(votes, key=lambda clue: (-votes[clue], clue.cells, clue.words)))
        against = [clues for clues in against if plan[-1] not in clues]
    return plan
