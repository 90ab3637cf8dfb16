"""Each way that each piece can be turned, with its picture and the places where it may then lie."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtGui import QPainter

from solvers.board.geometry import corner_of, extent, shifted
from solvers.board.motion import oriented
from solvers.core.errors import PuzzleError
from solvers.rules.groups import Cell
from workbench.export.page.art import Art
from workbench.family.game import AnyGame, Squares
from workbench.painting import draw
from workbench.painting.theme import Theme


class Look(NamedTuple):
    """A piece lying one way in the top left corner, with its cells in reading order."""

    piece: int
    cells: tuple[Cell, ...]
    signs: tuple[str, ...]

    @classmethod
    def of(cls, piece: int, squares: Squares) -> "Look":
        cells, (top, left) = sorted(squares), corner_of(squares)
        return cls(piece, shifted(cells, -top, -left), tuple(squares[cell] for cell in cells))

    @property
    def squares(self) -> Squares:
        return dict(zip(self.cells, self.signs, strict=True))

    def turned(self, turns: int, flipped: bool = False) -> "Look":
        cells = oriented(self.cells, turns, flipped)
        return Look.of(self.piece, dict(zip(cells, self.signs, strict=True)))

    def turned_over(self) -> "Look":
        """Left for right, or end for end if the piece is one upright line."""
        return self.turned(2 if extent(self.cells)[1] == 1 else 0, flipped=True)


class Looks:
    """The looks of a game. The script knows a cell as its number in reading order, from 0."""

    def __init__(self, game: AnyGame, art: Art) -> None:
        self._game, self._art = game, art
        self._ways: dict[Look, tuple[int, bool]] = {}  # how each is made from its piece's first
        self._firsts = [Look.of(number, each.squares) for number, each in enumerate(game.pieces)]
        for first in self._firsts:
            for flipped in (False, True) if game.turns_over else (False,):
                for turns in range(4 if game.turns else 1):
                    self._ways.setdefault(first.turned(turns, flipped), (turns, flipped))
        self.numbers = {look: number for number, look in enumerate(self._ways)}
        pins = game.frame.document.puzzle.pins
        self.pins = list(map(self.placement, pins))
        self._free = set(game.cells).difference(*(game.lying(pin)[1] for pin in pins))
        self._fits: dict[tuple[Cell, ...], list[tuple[int, tuple[Cell, ...]]]] = {}
        self._drawings: dict[Look, str] = {}

    def cell(self, cell: tuple[int, ...]) -> int:
        return cell[0] * self._game.columns + cell[1]

    def cells(self, cells: Iterable[tuple[int, ...]]) -> list[int]:
        return list(map(self.cell, cells))

    def placement(self, placement: Any) -> dict[str, int]:
        piece, squares = self._game.lying(placement)
        if piece is None:
            raise PuzzleError("A pinned piece is not one of the puzzle's pieces.")
        look = self.numbers[Look.of(piece, squares)]
        return {"look": look, "at": self.cell(corner_of(squares))}

    def data(self) -> dict[str, object]:
        """The pieces, their looks, and the lists of places, which looks of one shape share."""
        game, looks = self._game, []
        lists: dict[tuple[int, ...], int] = {}
        for look in self.numbers:
            rows, columns = extent(look.cells)
            turned = look.turned(1) if game.turns else look
            looks.append(
                {
                    "piece": look.piece,
                    "rows": rows,
                    "columns": columns,
                    "squares": look.cells,
                    "signs": look.signs,
                    "places": lists.setdefault(tuple(self._places(look)), len(lists)),
                    "turned": self.numbers[turned],
                    "over": self.numbers[look.turned_over() if game.turns_over else look],
                    **self._picture(look),
                }
            )
        pieces = [
            {"name": each.name, "letter": each.letter, "least": each.least, "most": each.most}
            | {"look": self.numbers[first]}
            for each, first in zip(game.pieces, self._firsts, strict=True)
        ]
        signs = {sign for look in self._firsts for sign in look.signs}
        meanings = {s: {"value": game.value(s), "spoken": game.spoken(s)} for s in sorted(signs)}
        return {"pieces": pieces, "looks": looks, "places": list(lists), "signs": meanings}

    def _places(self, look: Look) -> Iterator[int]:
        """The cells on which the look's top left corner may lie."""
        game = self._game
        if look.cells not in self._fits:
            corners = ((r, c) for r in range(game.rows) for c in range(game.columns))
            moved = ((self.cell(corner), shifted(look.cells, *corner)) for corner in corners)
            self._fits[look.cells] = [each for each in moved if self._free.issuperset(each[1])]
        return (at for at, cells in self._fits[look.cells] if game.allows(cells, look.signs))

    def _picture(self, look: Look) -> dict[str, object]:
        """A piece's one picture is turned to suit, unless it has letters, which stay upright."""
        first = self._drawing(self._firsts[look.piece])
        if self._art.has_letters(first):
            return {"sprite": self._art.sprite(self._drawing(look)), "turns": 0, "mirrored": False}
        turns, mirrored = self._ways[look]
        return {"sprite": self._art.sprite(first), "turns": turns, "mirrored": mirrored}

    def _drawing(self, look: Look) -> str:
        """The look's picture, with its middle at the origin."""
        if look not in self._drawings:
            rect = draw.cell_rect(*look.cells)
            paint = partial(self._paint_centred, look)
            self._drawings[look] = self._art.in_both_themes(paint, rect.translated(-rect.center()))
        return self._drawings[look]

    def _paint_centred(self, look: Look, painter: QPainter, theme: Theme) -> None:
        painter.translate(-draw.cell_rect(*look.cells).center())
        self._game.paint_piece(painter, look.squares, theme)
