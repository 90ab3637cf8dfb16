"""A part of a board, and the regions and rules that belong to it."""

from collections.abc import Iterable
from functools import cached_property

from solvers.board.family import board_in
from solvers.board.geometry import neighbours
from solvers.board.model import FlatDocument, Region
from solvers.rules.cards.base import Card
from solvers.rules.groups import Cell
from solvers.rules.in_force import regions_in


class Part:
    """Some places of a board. A piece, region or rule that reaches out of them is not its own."""

    def __init__(self, document: FlatDocument, places: Iterable[Cell]) -> None:
        self.document, self.places = document, frozenset(places)
        self.board = board_in(document)
        self.cells = frozenset(filter(document.puzzle.has, self.places))

    @property
    def is_whole(self) -> bool:
        return 0 < len(self.cells) == len(self.board.cells)

    @cached_property
    def regions(self) -> list[Region]:
        def is_inside(region: Region) -> bool:
            cells = self.board.site_set.intersection(region.cells)
            return bool(cells) and cells <= self.cells

        return list(filter(is_inside, self.document.puzzle.regions))

    @cached_property
    def rules(self) -> list[int]:
        """The numbers of the rules that concern only the part's cells and regions."""
        outside = self.board.regions.keys() - {region.name for region in self.regions}

        def is_own(card: Card) -> bool:
            if card.fault(self.board):
                return False
            if self.is_whole:
                return True
            if self.board.is_board_wide(card) or not outside.isdisjoint(regions_in(card)):
                return False
            return bool(sites := card.sites(self.board)) and self.cells.issuperset(sites)

        rules = self.board.rules
        return [i for i, card in enumerate(rules.cards) if not rules.too_many[i] and is_own(card)]

    def is_island(self, cells: frozenset[Cell]) -> bool:
        """Whether the part, put on these cells, would neither cover nor touch any other cell."""
        others = self.board.site_set - self.cells
        return all(others.isdisjoint((cell, *neighbours(cell))) for cell in cells)

    @property
    def leaves_cells(self) -> bool:
        """Whether the part leaves cells behind when it moves. Beside a hole, it leaves holes."""
        puzzle = self.document.puzzle
        around = {other for place in self.places for other in neighbours(place)} - self.places
        return all(map(puzzle.has, filter(puzzle.contains, around)))
