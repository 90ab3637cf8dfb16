"""What a search has established so far."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Generic, TypeAlias

from solvers.core.control import Control
from solvers.core.document import Placement
from solvers.core.results import Catalogue
from solvers.rules.cards.goals import Answer
from solvers.search.problem import Problem
from solvers.search.symmetry import Classes

MOST_ANSWERS = 100
MOST_KEPT = 500_000  # listed layouts; later ones are only counted
_MOST_PIECES_KEPT = 8_000_000

Layout: TypeAlias = tuple[Placement, ...]


class Findings(Generic[Placement]):
    def __init__(
        self,
        problem: Problem[Placement],
        distinct: bool = False,
        found: Callable[[Layout[Placement], int], None] = lambda layout, number: None,
    ) -> None:
        """`found` gets each of the `solutions`, and how many there then are."""
        self.problem, self._found = problem, found
        self.objective, self.question = problem.rules.objective, problem.rules.question
        self.classes: Classes[Placement] | None = None
        if distinct or problem.up_to_symmetry:
            self.classes = Classes(problem.symmetries(), problem.pins, problem.standard)
        self.room = min(MOST_KEPT, _MOST_PIECES_KEPT // max(problem.pieces, 1))
        self.layouts: dict[Layout[Placement], None] = {}  # in the order found
        self.solutions: list[Layout[Placement]] = []  # up to symmetry, the first of each class
        self._keys: set[Hashable] = set()
        self._seen = 0
        self.value: int | None = None  # the objective's score, once it is proven best
        self.contender: Layout[Placement] | None = None  # the best so far
        self.answers: dict[Answer, Layout[Placement]] = {}
        self.no_other_answer = False
        self._given: Counter[Answer] = Counter()
        # Each of these is exact, or None.
        self.total: int | None = None
        self.total_distinct: int | None = None
        self.total_shares: Counter[Answer] | None = None
        self.swept: Catalogue[Placement] | None = None  # of all the solutions
        self.overlay: tuple[frozenset[Placement], frozenset[Placement]] | None = None

    def begin_with(self, best: Layout[Placement] | None) -> None:
        """Records a layout that is already known to be a solution, if there is one."""
        if best is not None:
            self.contender, self.value = best, self.problem.judge(best).score()
            self.add(best)

    def add(self, layout: Layout[Placement]) -> bool:
        """Records a layout, and returns whether it is new."""
        if layout in self.layouts:
            return False
        self._seen += 1
        if self.question is not None and len(self.answers) <= MOST_ANSWERS:
            self._given[self.answer_of(layout)] += 1
        if self._seen <= self.room:
            self.layouts[layout] = None
            classes = len(self._keys)
            if self.classes:
                self._keys.add(self.classes.key(layout) if self.classes.symmetries else classes)
            if len(self._keys) > classes or not self.problem.up_to_symmetry:
                self.solutions.append(layout)
                self._found(layout, len(self.solutions))
        return True

    def answer_of(self, layout: Layout[Placement]) -> Answer:
        assert self.question is not None
        answer = self.problem.judge(layout).answer(self.question)
        assert answer is not None, "the board is full"
        self.answers.setdefault(answer, layout)
        return answer

    def fill(self, layouts: Catalogue[Placement], wanted: int, control: Control) -> None:
        """Adds layouts from a full catalogue until there are `wanted` solutions, or no others."""
        for layout in layouts.every(control):
            if len(self.solutions) >= wanted or self._seen >= self.room:
                return
            self.add(layout)

    def exhaust(self) -> None:
        """Records that every layout has been added, so that the count is exact."""
        self.total = self._seen

    @property
    def exhausted(self) -> bool:
        return self.total is not None

    @property
    def all_kept(self) -> bool:
        return self.total == len(self.layouts)

    @property
    def count(self) -> int:
        return self._seen if self.total is None else self.total

    @property
    def distinct(self) -> tuple[int, bool] | None:
        """The number of classes of alike layouts, and whether it is exact."""
        if self.classes is None:
            return None
        if not self.classes.symmetries:
            return self.count, self.exhausted
        if self.total_distinct is not None:
            return self.total_distinct, True
        fewest = -(-self.count // (len(self.classes.symmetries) + 1))
        return max(len(self._keys), fewest), self.all_kept

    @property
    def shares(self) -> Counter[Answer] | None:
        """How many layouts give each answer."""
        return self._given if self._given.total() == self.total else self.total_shares

    @property
    def best(self) -> Answer | None:
        """The objective's value, as it is reported."""
        return None if self.contender is None else self.problem.judge(self.contender).value()

    @property
    def all_answers(self) -> bool:
        known = self.no_other_answer or self.shares is not None
        return known and len(self.answers) <= MOST_ANSWERS

    @property
    def agreed(self) -> bool | None:
        """Whether every layout gives the same answer; None while that is not known."""
        if len(self.answers) > 1:
            return False
        return True if self.answers and self.all_answers else None
