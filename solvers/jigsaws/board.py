"""What follows from a puzzle alone, worked out once for each puzzle."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from solvers.board.board import Board
from solvers.core.recent import RecentByIdentity
from solvers.jigsaws.formulas import WORDS, Share
from solvers.jigsaws.model import (
    ANY,
    COLOURS,
    PLAIN,
    WAYS,
    Placement,
    Puzzle,
    colour_letter,
    squares_in,
    value_of,
)
from solvers.jigsaws.stock.naming import piece_names
from solvers.rules.groups import Cell, Groups, Site, region_names


@dataclass(eq=False)
class PieceKind:
    name: str
    looks: tuple[Placement, ...]  # The first look is that of its first listed piece.
    pieces: list[int] = field(default_factory=list)  # their places in the puzzle's list
    least: int = 0  # copies on a full board
    most: int = 0

    @property
    def size(self) -> int:
        return len(self.looks[0].cells)


class JigsawBoard(Board):
    puzzle: Puzzle
    words = WORDS
    unit = "value"

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        squares = squares_in(puzzle.board)
        self.picture: dict[Cell, str] = {c: sign for c, sign in squares.items() if sign != PLAIN}
        # The look of each listed piece, or None if it has no squares yet.
        self.looks = [
            Placement.of(drawn.items()).look if (drawn := squares_in(piece.rows)) else None
            for piece in puzzle.pieces
        ]
        self.names = piece_names(self.looks)
        self.kinds: list[PieceKind] = []
        self._kind_of: dict[Placement, PieceKind] = {}
        for index, (piece, look) in enumerate(zip(puzzle.pieces, self.looks, strict=True)):
            if look is not None:
                kind = self._kind_of.get(look) or self._new_kind(self.names[index], look)
                kind.pieces.append(index)
                endless = piece.copies == ANY
                kind.most += len(self.cells) + 1 if endless else int(piece.copies)
                kind.least += int(piece.copies) if puzzle.use_all and not endless else 0

    def kind_of(self, placement: Placement) -> PieceKind | None:
        return self._kind_of.get(placement.look)

    @cached_property
    def shares(self) -> list[Share | None]:
        shares: list[Share | None] = [None] * len(self.looks)
        for number, kind in enumerate(self.kinds):
            earlier = 0
            for index in sorted(kind.pieces, key=lambda i: self.puzzle.pieces[i].copies == ANY):
                copies = self.puzzle.pieces[index].copies
                copies = len(self.cells) if copies == ANY else int(copies)
                shares[index], earlier = Share(number, earlier, copies), earlier + copies
        return shares

    @property
    def has_fixed_number(self) -> bool:
        return all(kind.least == kind.most for kind in self.kinds)

    @property
    def needed(self) -> Iterable[Cell]:
        return self.picture

    @property
    def most_pieces(self) -> int:
        smallest = min((kind.size for kind in self.kinds), default=1)
        return min(len(self.cells) // smallest, self.stock.total())

    @cached_property
    def signs(self) -> frozenset[str]:
        """The digits and letters of the picture and the pieces."""
        on_pieces = (sign for kind in self.kinds for sign in kind.looks[0].squares)
        return frozenset({*self.picture.values(), *on_pieces} - {PLAIN})

    @property
    def has_colours(self) -> bool:
        return bool(self.signs) and self.signs <= COLOURS.keys()

    @property
    def has_usual_names(self) -> bool:
        """Whether the pieces have letters that readers know, as pentominoes do."""
        return self.names != list(islice(region_names(), len(self.names)))

    def square_name(self, square: str) -> str:
        if square == PLAIN:
            return "plain"
        if not self.has_colours:
            return f"“{square}”"
        # The square may be drawn as its saved letter, so that is given too.
        saved = square if colour_letter(square) == square else f"saved as {square}"
        return f"{COLOURS[square]} ({saved})"

    @cached_property
    def values(self) -> tuple[int, ...]:
        return tuple(sorted({value_of(s) for kind in self.kinds for s in kind.looks[0].squares}))

    @cached_property
    def stock(self) -> Counter[PieceKind]:
        return Counter({kind: kind.most for kind in self.kinds})

    def highest(self, site: Site) -> int:
        return self.values[-1] if self.values else 0

    def groups_fault(self, groups: Groups) -> str | None:
        unused = "A jigsaw's rules cannot speak of unused pieces."
        return unused if groups.unused else super().groups_fault(groups)

    def _new_kind(self, name: str, look: Placement) -> PieceKind:
        turned = (look.turned(*way) for way in WAYS[self.puzzle.turning])
        self.kinds.append(kind := PieceKind(name, tuple(dict.fromkeys(turned))))
        self._kind_of |= dict.fromkeys(kind.looks, kind)
        return kind


board_of = RecentByIdentity(JigsawBoard)
