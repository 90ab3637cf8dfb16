"""Plain reasons, found without a search, why a puzzle has no solution."""

from collections import Counter

from solvers.board.geometry import connected
from solvers.core.words import counted, few, spelled
from solvers.dominoes.board import DominoBoard, board_of
from solvers.dominoes.model import Puzzle
from solvers.dominoes.pieces import domino_name
from solvers.rules.groups import Cell, cell_name


def plain_reason(puzzle: Puzzle) -> str | None:
    board = board_of(puzzle)
    if puzzle.may_be_empty:
        return _room(board) or _pins(board) or _pips(board) or _joins(board)
    return _size(board) or _pins(board) or _pips(board) or _joins(board) or _shape(board)


def _size(board: DominoBoard) -> str | None:
    cells, dominoes = len(board.cells), board.set_size
    if cells % 2:
        return f"The board has an odd number of cells, {cells:,}, and each domino covers two."
    needs = f"the board's {cells:,} cells take {cells // 2:,}, and the set has {dominoes:,}"
    if 2 * dominoes < cells:
        return f"There are too few dominoes: {needs}."
    return _room(board)


def _room(board: DominoBoard) -> str | None:
    cells, dominoes = len(board.cells), board.set_size
    if 2 * dominoes > cells and board.puzzle.use_all:
        room = f"the board's {cells:,} cells take {cells // 2:,}, and the set has {dominoes:,}"
        return f"There are too many dominoes to use them all: {room}."
    return None


def _pins(board: DominoBoard) -> str | None:
    for piece, count in Counter(pin.domino for pin in board.puzzle.pins).items():
        if piece not in board.stock:
            return f"{domino_name(piece)} is pinned, but it is not in the set."
        if count > board.stock[piece]:
            return (
                f"{domino_name(piece)} is pinned in {spelled(count)} places, "
                f"and the set has only {spelled(board.stock[piece])}."
            )
    for pin in board.puzzle.pins:
        if pin.cells in board.walls:
            return f"The pinned {pin.description} crosses a wall."
        for cell, pip in zip(pin.cells, pin.pips, strict=True):
            if board.givens.get(cell, pip) != pip:
                return (
                    f"The pinned {domino_name(pin.domino)} puts {pip} at {cell_name(cell)}, "
                    f"where {board.givens[cell]} is given."
                )
    return None


def _pips(board: DominoBoard) -> str | None:
    pins = board.puzzle.pins
    known = {cell: pip for pin in pins for cell, pip in zip(pin.cells, pin.pips, strict=True)}
    shown = Counter((known | board.givens).values())
    supply = Counter(pip for piece in board.stock.elements() for pip in piece)
    over = sorted(shown - supply)
    if not over:
        return None
    # If every pip is known, the pip that is short is most likely the one that was meant.
    short = sorted(supply - shown) if shown.total() == supply.total() else []

    def in_words(counts: Counter[int]) -> str:
        nouns = {pip: str(pip) if counts[pip] == 1 else f"{pip}s" for pip in over + short}
        return few([f"{spelled(counts[pip])} {noun}" for pip, noun in nouns.items()], 6)

    if strangers := [pip for pip in over if not supply[pip]]:
        pip = strangers[0]
        cell = next(cell for cell, there in (known | board.givens).items() if there == pip)
        return f"No domino of the set has the {pip} at {cell_name(cell)}."
    return f"The board shows {in_words(shown)}, but the set has {in_words(supply)}."


def _joins(board: DominoBoard) -> str | None:
    puzzle = board.puzzle
    forced = {*puzzle.joins, *(pin.cells for pin in puzzle.pins)}
    for cell, count in Counter(cell for at in sorted(forced) for cell in at).items():
        if count > 1:
            return f"Joins and pins put two dominoes on {cell_name(cell)}."
    for at in puzzle.joins:
        if at in board.walls:
            return f"The edge at {cell_name(at[0])} is both a wall and a join."
    return None


def _shape(board: DominoBoard) -> str | None:
    puzzle = board.puzzle
    if not (puzzle.walls or puzzle.joins or puzzle.pins) and (
        len(board.cells) == puzzle.rows * puzzle.columns
    ):
        return None
    for part in _parts(board):
        where = f"The part of the board at {cell_name(part[0])}"
        if len(part) == 1:
            return f"The cell at {cell_name(part[0])} has no free neighbour to share a domino with."
        if len(part) % 2:
            return f"{where} is cut off with an odd number of cells, {len(part):,}."
        dark = sum((row + column) % 2 for row, column in part)
        if 2 * dark != len(part):
            where = "The board" if len(part) == len(board.cells) else where
            return (
                f"{where}, coloured like a chessboard, has {counted(dark, 'dark cell')} and "
                f"{len(part) - dark:,} light, but each domino covers one of each."
            )
    return None


def _parts(board: DominoBoard) -> list[list[Cell]]:
    """The areas that walls, holes, joins and pins cut the free cells into."""
    forced = (*board.puzzle.joins, *(pin.cells for pin in board.puzzle.pins))
    return connected(set(board.cells).difference(*forced), board.walls)
