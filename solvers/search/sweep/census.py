"""All that sweeps can tell of one puzzle: its count, its classes, and its answers' shares."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from math import factorial
from typing import Generic

from solvers.core.control import Control
from solvers.core.document import Placement
from solvers.core.results import Catalogue
from solvers.rules.cards.goals import Answer, Question
from solvers.rules.running import Residual, conjuncts
from solvers.search.cover_options import NoSweep
from solvers.search.findings import MOST_ANSWERS, Findings
from solvers.search.sweep.catalogues import Leaders, Renamed, Swept
from solvers.search.sweep.folding import Fold, Unfolded
from solvers.search.sweep.inputs import Inputs
from solvers.search.sweep.paths import Paths
from solvers.search.sweep.plan import Plan
from solvers.search.sweep.race import Contender, swept
from solvers.search.symmetry import Classes

FEW = 200  # layouts: looking at each is quicker than another sweep
FEWEST_NAMES = 6  # with fewer, renaming saves too little for what it rules out: see `Leaders`
_MOST_JUDGED = 50_000  # layouts or ends, each of which the checker must read
_EFFORT_TO_JUDGE = 500
_EFFORT_PER_OPTION = 20  # of setting up
_HOPE = 4  # An outlook often overestimates the effort several times over.


class Census(Generic[Placement]):
    def __init__(self, findings: Findings[Placement], control: Control) -> None:
        self._findings, self._control = findings, control
        self.layouts: Catalogue[Placement] | None = None  # all the layouts, once they are swept
        self._allowed = self._spent = 0.0
        self._outlook = float(_EFFORT_PER_OPTION * _HOPE * findings.problem.options)
        self._work: Contender[None] | None = self._stages()

    @property
    def given_up(self) -> bool:
        return self._work is None

    @property
    def fraction(self) -> float | None:
        """The sweep's own guess at the share of its work that is done; None while it waits."""
        waits = self._spent + self._outlook / _HOPE > self._allowed + _EFFORT_TO_JUDGE * 20
        return None if waits or not self._work else self._spent / (self._spent + self._outlook + 1)

    def advance(self, effort: float, control: Control) -> None:
        """Grants more effort, and sweeps on while all that was granted is likely to be enough."""
        self._allowed += effort
        if self._findings.exhausted and self.layouts is None:
            self._work = None  # listing got there first
        try:
            while self._work and self._spent + self._outlook / _HOPE <= self._allowed:
                control.check()
                spent, self._outlook = next(self._work)
                self._spent += spent
        except (StopIteration, NoSweep):
            self._work = None

    def _stages(self) -> Contender[None]:
        findings, control, problem = self._findings, self._control, self._findings.problem
        self._inputs = Inputs(problem.cover_options(control), control)
        if not all(self._inputs.around):  # a cell that nothing can cover
            findings.total = 0
            return
        self._truths: list[Residual] = []
        for truth in problem.rules.truths.values():
            terms = self._inputs.residuals.terms
            self._truths += conjuncts(self._inputs.start(truth))
            yield self._inputs.residuals.terms - terms, 0
        renaming = self._inputs.cover_options.renaming
        self._names = renaming.values if renaming and len(renaming.values) >= FEWEST_NAMES else ()
        classes = findings.classes if findings.classes and findings.classes.symmetries else None
        fold = self._fold(classes is not None)
        paths = yield from (self._sweep([], barred=fold.barred) if fold else self._count())
        layouts: Catalogue[Placement] = Swept(paths, problem)
        common, used = paths.common, paths.used
        if fold:
            layouts = fold.unfolded(paths)
            common = frozenset(each for each in common if fold.images(each) <= common)
            used = fold.closed(used)
        if renaming and self._names:
            layouts = Renamed(Swept(paths, problem), renaming)
            common = frozenset(each for each in common if len(layouts.closed([each])) == 1)
            used = layouts.closed(used)
        self.layouts, findings.total = layouts, layouts.size
        findings.overlay = common.difference(problem.pins), used.difference(problem.pins)
        findings.swept = None if problem.up_to_symmetry and classes else layouts
        if layouts.size <= FEW and (classes or findings.question):
            findings.fill(layouts, FEW + 1, control)
        if classes and not findings.all_kept:
            yield from self._count_classes(layouts, classes)
        if findings.question and not findings.all_kept:
            yield from self._share_out(layouts, findings.question)

    def _fold(self, with_classes: bool) -> Fold[Placement] | None:
        """It pays with large pieces, whose many states are not held down by any rule."""
        problem = self._findings.problem
        roomy = problem.rules.scope.may_be_empty
        if problem.rules.active or roomy or not self._inputs.has_large_pieces:
            return None
        fold = Fold(problem, self._inputs.cover_options, self._control)
        return fold if fold.barred and (not with_classes or fold.tells_classes) else None

    def _sweep(
        self,
        truths: Iterable[Residual],
        kept: Sequence[Residual] = (),
        barred: Set[Placement] = frozenset(),
    ) -> Contender[Paths[Placement]]:
        row = self._inputs.residuals.row(kept)
        plan = Plan(self._inputs, [*self._truths, *truths], row, self._names)
        if barred:
            plan.bar(barred)
        return swept(plan, self._control)

    def _count(self) -> Contender[Paths[Placement]]:
        findings, inputs, problem = self._findings, self._inputs, self._findings.problem
        if findings.objective is None:
            return (yield from self._sweep([]))
        score = inputs.start(findings.objective.score(problem.rules.scope))
        if findings.value is not None:
            self._truths.append(inputs.residuals.equal([score, findings.value]))
            return (yield from self._sweep([]))
        paths = yield from self._sweep([], [score])
        if paths.count:
            best = (max if findings.objective.largest else min)(paths.ends)
            paths.keep([paths.ends.index(best)], self._control)
            findings.contender, findings.value = problem.loose(paths.layouts(0, 1)[0]), best[0]
            self._truths.append(inputs.residuals.equal([score, best[0]]))
        return paths

    def _count_classes(
        self, layouts: Catalogue[Placement], classes: Classes[Placement]
    ) -> Contender[None]:
        findings = self._findings
        if isinstance(layouts, Unfolded):
            with suppress(NoSweep):
                one_of_each = yield from layouts.leaders(classes)
                findings.total_distinct = one_of_each.size
                findings.swept = one_of_each if findings.problem.up_to_symmetry else layouts
                return
        # Where one layout stands for several, its image may not be among those swept.
        if classes.standard is None:
            with suppress(NoSweep):
                findings.total_distinct = yield from self._by_burnside(classes)
        if isinstance(layouts, Swept) and classes.standard is None:
            leaders = Leaders(layouts, classes)
            leaders.size = findings.total_distinct or (yield from leaders.count())
            findings.total_distinct = leaders.size
            findings.swept = leaders if findings.problem.up_to_symmetry else layouts
        elif findings.problem.up_to_symmetry or findings.total_distinct is None:
            for layout in islice(layouts.every(self._control), min(findings.room, _MOST_JUDGED)):
                findings.add(layout)
                yield _EFFORT_TO_JUDGE / 5, 0

    def _by_burnside(self, classes: Classes[Placement]) -> Contender[int]:
        """Counts the classes of alike layouts.

        A layout is worth the symmetries that leave it as it is, over those that leave it a
        solution. Where the rules are symmetric, the latter are all, and this is Burnside's lemma.
        """
        inputs, known = self._inputs, set(self._truths)
        solves: list[Residual] = []  # whether each image is a solution too
        for symmetry in classes.symmetries:
            terms = inputs.residuals.terms
            images = (inputs.image(truth, symmetry) for truth in self._truths)
            asked = [part for image in images for part in conjuncts(image) if part not in known]
            solves.append(inputs.residuals.all_of([*inputs.has_image(symmetry), *asked]))
            yield inputs.residuals.terms - terms, 0
        total = Fraction()
        if all(isinstance(each, int) for each in solves):
            total += Fraction(self._findings.count, 1 + solves.count(1))
        else:
            total += self._worth((yield from self._sweep([], solves)))
        for symmetry, solved in zip(classes.symmetries, solves, strict=True):
            if solved != 0:
                total += self._worth(
                    (yield from self._sweep(inputs.is_own_image(symmetry), solves))
                )
        assert total.denominator == 1
        return int(total)

    def _worth(self, paths: Paths[Placement]) -> Fraction:
        ends = zip(paths.ends, paths.ways_to_ends(self._control), strict=False)
        worth = sum((Fraction(ways, 1 + sum(end)) for end, ways in ends), Fraction())
        return worth * factorial(len(self._names))

    def _share_out(self, layouts: Catalogue[Placement], question: Question) -> Contender[None]:
        findings, control, problem = self._findings, self._control, self._findings.problem
        examples: Iterable[tuple[tuple[Placement, ...], int]]
        examples, many = ((layout, 1) for layout in layouts.every(control)), layouts.size
        with suppress(NoSweep):
            if self._names and many <= _MOST_JUDGED:
                raise NoSweep  # the sweep could not use renaming, which may change the answer
            self._names = ()
            asked = list(map(self._inputs.start, question.asked(problem.rules.scope)))
            paths = yield from self._sweep([], asked)
            many = len(paths.ends)
            ones = map(problem.loose, paths.one_to_each(min(many, _MOST_JUDGED)))
            examples = zip(ones, paths.ways_to_ends(control), strict=False)
        shares: Counter[Answer] = Counter()
        for done, (layout, ways) in enumerate(examples):
            if done == _MOST_JUDGED or len(findings.answers) > MOST_ANSWERS:
                return
            shares[findings.answer_of(layout)] += ways
            yield _EFFORT_TO_JUDGE, 0
        if many <= _MOST_JUDGED:
            findings.total_shares = shares
