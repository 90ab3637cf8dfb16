"""The card that compares groups with each other, or the pips within each group."""

from collections import defaultdict
from dataclasses import dataclass
from typing import ClassVar, Literal, Self

from msgspec.structs import replace

from solvers.core.words import capital, spelled
from solvers.rules.cards import with_gaps
from solvers.rules.cards.measures import MeasureCard
from solvers.rules.expressions import AllOf, OutOfPlace, Related, RelationName, Truth
from solvers.rules.formulas.arithmetic import Arithmetic
from solvers.rules.formulas.functions import in_relation
from solvers.rules.groups import Group, Groups
from solvers.rules.numbers import MAX_SORTED
from solvers.rules.scope import Scope


@dataclass(frozen=True)
class Relation:
    label: str  # in menus
    words: str
    badge: str
    trouble: str
    is_order: bool = False


RELATIONS: dict[RelationName, Relation] = {
    "equal": Relation("all equal", "are all equal", "=", "Unequal"),
    "different": Relation("all different", "are all different", "≠", "Repeated"),
    "increasing": Relation("increasing", "increase", "↗", "Out of order", is_order=True),
    "decreasing": Relation("decreasing", "decrease", "↘", "Out of order", is_order=True),
}


class Comparison(MeasureCard, frozen=True, tag="comparison"):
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
        return self.out_of_place if RELATIONS[self.relation].is_order else None

    def sensible(self, scope: Scope) -> Self:
        """This card, or with only one group, the card that compares that group's own pips."""
        alone = not scope.groups_fault(self.groups) and len(scope.groups(self.groups)) == 1
        return replace(self, measure="pips") if alone else self

    def sentence(self, scope: Scope) -> str:
        relation = RELATIONS[self.relation]
        subject = capital(self.term(scope, scope.phrase(self.groups, self.gauge.single), many=True))
        if self.exceptions is None:
            return f"{subject} {relation.words}"
        if self.exceptions == 0:
            return f"{subject} {relation.words} or stay level"
        text = f"{subject} {relation.words}, with exactly {spelled(self.exceptions)} out of place"
        if self.among is not None:
            every = "both" if self.exceptions == 2 else "all"
            text += f", {every} among the {spelled(self.among)} {self.end}"
        return f"{text}; ties are allowed"

    def fault(self, scope: Scope) -> str | None:
        if fault := super().fault(scope):
            return fault
        if not self.gauge.single and min(map(len, self.series(scope))) < 2:
            return "Choose at least two groups to compare, or compare single pips."
        if self.exceptions is None:
            return None
        sizes = [len(series) for series in self.series(scope)]
        if self.exceptions == 1:
            return "One alone cannot be out of place: it takes the place of another."
        if not 0 <= self.exceptions <= min(sizes):
            return f"{self.exceptions} of {min(sizes)} cannot be out of place."
        if max(sizes) > MAX_SORTED:
            return f"The solver sorts at most {MAX_SORTED} values, and here are {max(sizes)}."
        if self.exceptions and self.among is not None and self.among < 1:
            return f"Say among how many of the {self.end} they are."
        return None

    def lower(self, scope: Scope) -> Truth:
        return AllOf(tuple(self.order(scope, series) for series in self.series(scope)))

    def series(self, scope: Scope) -> list[tuple[Group, ...]]:
        """Each run of things that are compared with one another."""
        groups = scope.groups(self.groups)
        if not self.gauge.single:
            parts: defaultdict[int, list[Group]] = defaultdict(list)
            for group in groups:
                parts[group.part].append(group)
            return list(map(tuple, parts.values()))
        return [
            tuple(group._replace(name=scope.site_name(at), cells=(at,)) for at in group.cells)
            for group in groups
        ]

    def order(self, scope: Scope, series: tuple[Group, ...]) -> Truth:
        if not scope.may_be_empty:
            return self._of_full(series)
        maths, items = Arithmetic(scope), self.items(scope, series)
        if self.exceptions is None:
            return in_relation(maths, items, self.relation)
        falling = self.relation == "decreasing"
        return with_gaps.out_of_place(maths, items, falling, self.exceptions, self.among, self.end)

    def _of_full(self, series: tuple[Group, ...]) -> Related | OutOfPlace:
        values = tuple(self.gauge.of(item.cells) for item in series)
        if self.exceptions is None:
            return Related(values, self.relation)
        rising = values[::-1] if self.relation == "decreasing" else values
        return OutOfPlace(
            rising, self.exceptions, self.among if self.exceptions else None, self.end
        )
