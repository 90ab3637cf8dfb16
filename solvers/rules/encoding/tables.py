"""Groups of sites that show one row of a table, and what that implies of the pieces."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from ortools.sat.python.cp_model import IntVar
from ortools.sat.python.cp_model_helper import Literal

from solvers.rules.encoding.model import Model, total_of
from solvers.rules.encoding.sites import Sites
from solvers.rules.groups import Site

_MOST_BALANCES = 2  # one for the rows and one for the columns

AllowedRow = tuple[int, ...]


class Tables:
    def __init__(self, model: Model, sites: Sites) -> None:
        self._model, self._sites = model, sites
        self._rows: dict[tuple[Site, ...], dict[AllowedRow, Literal]] = {}
        self._untied = False
        self._counts: dict[tuple[Site, ...], Mapping[int, IntVar]] = {}

    def require(self, sites: tuple[Site, ...], rows: Sequence[AllowedRow]) -> list[Literal]:
        """Gives each row a literal, tied to what the sites show."""
        model = self._model
        table = self._rows[sites] = {row: model.flag() for row in rows}
        self._untied = True
        model.exactly(1, list(table.values()))
        for place, site in reversed(list(enumerate(sites))):
            having: defaultdict[int, list[Literal]] = defaultdict(list)
            for row, flag in table.items():
                having[row[place]].append(flag)
            for value, shown in self._sites.faces(site).items():
                model.exactly(1, [*having[value], ~shown])
        return list(table.values())

    def note_counts(self, sites: tuple[Site, ...], counts: Mapping[int, IntVar]) -> None:
        """Records the variables for how many of these sites show each value."""
        self._counts[sites] = counts

    def tie_to_pieces(self) -> None:
        """Adds the implied rule that the values of the chosen rows must be on the pieces."""
        if self._untied:
            self._tie_rows()
        for _ in range(_MOST_BALANCES):
            self._tie_counts()
        self._untied, self._counts = False, {}

    def _tie_rows(self) -> None:
        spelt: set[Site] = set()
        choices: defaultdict[AllowedRow, list[Literal]] = defaultdict(list)
        for sites, table in self._rows.items():
            if spelt.isdisjoint(sites):
                spelt.update(sites)
                for row, chosen in table.items():
                    choices[row].append(chosen)
        there: defaultdict[int, list[IntVar]] = defaultdict(list)
        for row, flags in choices.items():
            times = self._model.integer(0, len(flags), total_of(flags))
            for value in row:
                there[value].append(times)
        self._sites.balance(spelt, there)

    def _tie_counts(self) -> None:
        taken: set[Site] = set()
        there: defaultdict[int, list[IntVar]] = defaultdict(list)
        for sites in list(self._counts):
            if taken.isdisjoint(sites):
                taken.update(sites)
                for value, count in self._counts.pop(sites).items():
                    there[value].append(count)
        if taken:
            self._sites.balance(taken, there)
