"""What the rules of one puzzle can speak of, and what it is called."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from functools import cached_property
from typing import Any

from solvers.rules.expressions import AllOf, Expression, Laid, On, PieceCount, Shown, Truth, equals
from solvers.rules.groups import FacesName, Group, Groups, Site


class Scope(ABC):
    use_all: bool  # otherwise some pieces may be left over
    may_be_empty: bool
    words: Mapping[str, Any]  # each name that formulas can use here, and its `Word`
    pieces_noun = "pieces"
    unit = "pip"  # what one site shows
    example = "sum(rows[1])"  # of a formula for a number

    def __init__(self) -> None:
        self._groups: dict[Groups, tuple[Group, ...]] = {}
        self._unions: dict[Groups, tuple[Site, ...]] = {}
        # Kept here for the formulas, so that both go when the puzzle changes.
        self.meanings: dict[object, Any] = {}
        self.nodes: dict[object, object] = {}

    @cached_property
    def site_set(self) -> frozenset[Site]:
        return frozenset(self.sites)

    @property
    @abstractmethod
    def optional(self) -> Set[tuple[int, ...]]:
        """The cells or places that a solution may leave empty."""

    @property
    @abstractmethod
    def most_pieces(self) -> int:
        """An upper bound on the pieces of a layout."""

    @property
    def laid(self) -> Expression:
        return PieceCount(Laid(), self.most_pieces)

    def filled(self, place: tuple[int, ...]) -> Truth:
        return equals(PieceCount(On(place), 1), 1) if place in self.optional else AllOf(())

    def sources(self, site: Site, faces: FacesName | None) -> list[tuple[Expression, Truth]]:
        """What a group's item can be, each with when it is that. At most one of those holds.

        If none does, the item is empty. `faces` is that of the group.
        """
        return [(Shown(site), self.filled(site))]

    @property
    @abstractmethod
    def region_names(self) -> Collection[str]: ...

    def groups(self, groups: Groups) -> tuple[Group, ...]:
        """The chosen groups that have any sites."""
        if groups not in self._groups:
            self._groups[groups] = tuple(group for group in self._resolve(groups) if group.cells)
        return self._groups[groups]

    def union(self, groups: Groups) -> tuple[Site, ...]:
        if groups not in self._unions:
            sites = (site for group in self.groups(groups) for site in group.cells)
            self._unions[groups] = tuple(dict.fromkeys(sites))
        return self._unions[groups]

    @property
    @abstractmethod
    def sites(self) -> tuple[Site, ...]:
        """All the sites, in reading order."""

    @property
    @abstractmethod
    def values(self) -> tuple[int, ...]:
        """Every value that any site can show, smallest first."""

    @property
    @abstractmethod
    def stock(self) -> Mapping[Any, int]:
        """How many there are of each piece."""

    @abstractmethod
    def highest(self, site: Site) -> int:
        """The largest value that the site can show."""

    @abstractmethod
    def site_name(self, site: Site) -> str: ...

    @abstractmethod
    def weight(self, groups: Groups) -> int:
        """An upper bound on the sites of the groups that is found without listing them."""

    @abstractmethod
    def groups_fault(self, groups: Groups) -> str | None: ...

    @abstractmethod
    def phrase(self, groups: Groups, each: bool = False) -> str:
        """The groups in words: `the rows and columns`, or with `each`, `each row and column`."""

    @abstractmethod
    def directions(self, groups: Groups) -> list[str]:
        """The ways in which the groups are read as numbers."""

    @abstractmethod
    def labelled(self, names: Sequence[str], lines: str) -> Groups | None:
        """The groups beside which a formula's measure of these names is written, if any.

        `lines` is `rows` or `columns` if it measures those of them.
        """

    @abstractmethod
    def _resolve(self, groups: Groups) -> Iterable[Group]: ...
