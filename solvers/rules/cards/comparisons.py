"""Rules that compare groups with each other, or the pips within each group."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, permutations
from typing import TYPE_CHECKING, ClassVar, Literal, Self, TypeAlias

from solvers.core.checks import Verdict
from solvers.core.words import spelled
from solvers.dominoes.pieces import cell_name
from solvers.rules.cards.base import Judgement, Reading, capital, cells_of, few
from solvers.rules.cards.measures import MeasureRule
from solvers.rules.groups import Group, Groups

if TYPE_CHECKING:
    from solvers.dominoes.board import Board
    from solvers.dominoes.layout import Layout
    from solvers.rules.encoding.quantities import Encoder, Quantity

RelationName = Literal["equal", "different", "increasing", "decreasing"]
Known: TypeAlias = dict[int, int]  # the values known so far, by their places in the series

MAX_SORTED = 64  # every pair of values is compared in the model


@dataclass(frozen=True)
class Relation:
    label: str  # in menus
    words: str
    badge: str
    trouble: str
    offenders: Callable[[Known], set[int]]
    encode: Callable[[Encoder, list[Quantity]], object]
    direction: int = 0  # 1 or -1 for an order


def _unequal(known: Known) -> set[int]:
    counts = Counter(known.values()).most_common(2)
    if len(counts) < 2:
        return set()
    (usual, most), (_, next_most) = counts
    return {i for i, value in known.items() if value != usual or most == next_most}


def _repeated(known: Known) -> set[int]:
    counts = Counter(known.values())
    return {i for i, value in known.items() if counts[value] > 1}


def _disordered(direction: int) -> Callable[[Known], set[int]]:
    return lambda known: {
        place
        for i, j in pairwise(known)
        if (known[j] - known[i]) * direction <= 0
        for place in (i, j)
    }


# fmt: off
RELATIONS: dict[RelationName, Relation] = {
    "equal": Relation(
        "all equal", "are all equal", "=", "Unequal",
        _unequal, lambda encoder, series: encoder.all_equal(series),
    ),
    "different": Relation(
        "all different", "are all different", "≠", "Repeated",
        _repeated, lambda encoder, series: encoder.all_different(series),
    ),
    "increasing": Relation(
        "increasing", "increase", "↗", "Out of order",
        _disordered(1), lambda encoder, series: encoder.ascending(series), 1,
    ),
    "decreasing": Relation(
        "decreasing", "decrease", "↘", "Out of order",
        _disordered(-1), lambda encoder, series: encoder.ascending(series[::-1]), -1,
    ),
}
# fmt: on


class Comparison(MeasureRule, frozen=True, tag="comparison"):
    """Single pips are compared within each group, and any other measure across the groups."""

    title: ClassVar[str] = "Compare groups or pips"

    relation: RelationName
    out_of_place: int | None = None  # None for a strict order; with a number, ties are allowed
    among: int | None = None  # those out of place are all among this many...
    end: Literal["smallest", "largest"] = "smallest"  # ...at this end

    @classmethod
    def starter(cls) -> Self:
        return cls(Groups(rows=True), "sum", "different")

    @property
    def exceptions(self) -> int | None:
        """`out_of_place`, where the relation is an order and so gives it a meaning."""
        return self.out_of_place if RELATIONS[self.relation].direction else None

    def sentence(self, board: Board) -> str:
        relation = RELATIONS[self.relation]
        subject = capital(self.term(board, board.phrase(self.groups, self.gauge.single), many=True))
        if self.exceptions is None:
            return f"{subject} {relation.words}"
        if self.exceptions == 0:
            return f"{subject} {relation.words} or stay level"
        text = f"{subject} {relation.words}, with exactly {spelled(self.exceptions)} out of place"
        if self.among is not None:
            every = "both" if self.exceptions == 2 else "all"
            text += f", {every} among the {spelled(self.among)} {self.end}"
        return text

    def fault(self, board: Board) -> str | None:
        if fault := super().fault(board):
            return fault
        if not self.gauge.single and len(board.groups(self.groups)) < 2:
            return "Choose at least two groups to compare, or compare single pips."
        if self.exceptions is None:
            return None
        sizes = [len(series) for series in self._series(board)]
        if self.exceptions == 1:
            return "One alone cannot be out of place: it takes the place of another."
        if not 0 <= self.exceptions <= min(sizes):
            return f"{self.exceptions} of {min(sizes)} cannot be out of place."
        if max(sizes) > MAX_SORTED:
            return f"The solver sorts at most {MAX_SORTED} values, and here are {max(sizes)}."
        if self.exceptions and self.among is not None and self.among < 1:
            return f"Say among how many of the {self.end} they are."
        return None

    def judge(self, layout: Layout) -> Judgement:
        broken: list[Group] = []
        moved: list[Group] = []
        trouble = RELATIONS[self.relation].trouble
        for series in self._series(layout.board):
            if spoiled := [item for item in series if self.gauge.spoiled(layout, item.cells)]:
                detail = f"{capital(spoiled[0].name)} begins with 0"
                return Judgement(Verdict.BROKEN, detail, cells_of(spoiled))
            holds, marked = self._examine(layout, series)
            moved += marked
            broken += [] if holds else marked or series
        names = few([item.name for item in moved], 2 if self.gauge.single else 4)
        detail = f"{trouble}: {names}" if moved else ""
        if broken:
            known = layout.known(cells_of(broken))
            detail = detail or ("None is out of place" if known else "Too many are out of place")
            return Judgement(Verdict.BROKEN, detail, cells_of(broken))
        if layout.known(self.cells(layout.board)):
            return Judgement(Verdict.HOLDS, detail)
        return Judgement(Verdict.OPEN, "" if self.exceptions else "No clash so far")

    def readings(self, layout: Layout) -> Iterator[Reading]:
        relation = RELATIONS[self.relation]
        groups = layout.board.groups(self.groups)
        if self.gauge.single:
            for group, series in zip(groups, self._series(layout.board), strict=True):
                holds, _ = self._examine(layout, series)
                verdict = Verdict.HOLDS if layout.known(group.cells) else Verdict.OPEN
                verdict = verdict if holds else Verdict.BROKEN
                yield Reading(group, self.measure, target=relation.badge, verdict=verdict)
            return
        holds, marked = self._examine(layout, groups)
        names = {group.name for group in marked}
        for group in groups:
            reading = self.reading(layout, group)
            if group.name in names:
                verdict = reading.verdict if holds else Verdict.BROKEN
                reading = replace(reading, verdict=verdict, out_of_order=bool(relation.direction))
            yield reading

    def encode(self, encoder: Encoder) -> None:
        relation = RELATIONS[self.relation]
        values = [self.quantities(encoder, group) for group in encoder.board.groups(self.groups)]
        for series in values if self.gauge.single else [[value for (value,) in values]]:
            if self.exceptions is None:
                relation.encode(encoder, series)
            else:
                self._encode_exceptions(encoder, series[:: relation.direction], self.exceptions)

    def _encode_exceptions(self, encoder: Encoder, rising: list[Quantity], count: int) -> None:
        """A value is in place when neither the smaller ones nor the larger ones crowd it out."""
        size = len(rising)
        places = range(size)
        less = {(i, j): encoder.less(rising[i], rising[j]) for i, j in permutations(places, 2)}
        moved = []
        for i in places:
            smaller = [less[j, i] for j in places if j != i]
            larger = [less[i, j] for j in places if j != i]
            fits = [encoder.model.at_most(i, smaller), encoder.model.at_most(size - 1 - i, larger)]
            moved.append(~encoder.model.all_of(fits))
            if count and self.among is not None and self.among < size:
                ahead = smaller if self.end == "smallest" else larger
                encoder.model.add_implication(
                    moved[i], encoder.model.at_most(self.among - 1, ahead)
                )
        encoder.model.exactly(count, moved)
        # Implied, and the search is lost without it: two values in place are in order.
        for i, j in less:
            if i < j:
                encoder.model.add_bool_or([moved[i], moved[j], ~less[j, i]])

    def _series(self, board: Board) -> list[Sequence[Group]]:
        """Each run of things that are compared with one another."""
        groups = board.groups(self.groups)
        if not self.gauge.single:
            return [groups]
        return [
            [Group(cell_name(cell), group.kind, (cell,)) for cell in group.cells]
            for group in groups
        ]

    def _examine(self, layout: Layout, series: Sequence[Group]) -> tuple[bool, list[Group]]:
        """Whether the series can still hold, and the items that clash or are out of place."""
        relation = RELATIONS[self.relation]
        values = (self.gauge.value(layout, item.cells) for item in series)
        known = {i: value for i, value in enumerate(values) if value is not None}
        if self.exceptions is None:
            offenders = relation.offenders(known)
            return not offenders, [series[i] for i in sorted(offenders)]
        if len(known) < len(series):
            # Whatever fills the gaps, those that end in place are in order among themselves.
            in_order = _longest_in_order([value * relation.direction for value in known.values()])
            return len(known) - in_order <= self.exceptions, []
        ordered = sorted(known.values(), reverse=relation.direction < 0)
        moved = [i for i in known if known[i] != ordered[i]]
        holds = len(moved) == self.exceptions
        if self.exceptions and self.among is not None:
            extremes = sorted(ordered, reverse=self.end == "largest")[: self.among]
            holds = holds and all(known[i] in extremes for i in moved)
        return holds, [series[i] for i in moved]


def _longest_in_order(values: list[int]) -> int:
    lengths: list[int] = []
    for value in values:
        before = zip(values, lengths, strict=False)
        lengths.append(1 + max((length for other, length in before if other <= value), default=0))
    return max(lengths, default=0)
