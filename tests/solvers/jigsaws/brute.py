"""The oracle: it reads a puzzle's saved fields by itself, and tries everything."""

from functools import cache

from solvers.jigsaws.model import Piece, Puzzle, document_of


def jigsaw(board, *pieces, **fields):
    """Rows are parted by spaces. A piece is its rows, or its rows and its copies."""
    listed = (each if isinstance(each, tuple) else (each, 1) for each in pieces)
    made = tuple(Piece(tuple(rows.split()), copies) for rows, copies in listed)
    return document_of(Puzzle(board=tuple(board.split()), pieces=made, **fields))


def squares(rows):
    return {(r, c): s for r, line in enumerate(rows) for c, s in enumerate(line) if s != "."}


def images(grid, turning):
    found = []
    for _ in range(2 if turning == "flip" else 1):
        for _ in range(1 if turning == "none" else 4):
            top, left = min(r for r, _ in grid), min(c for _, c in grid)
            found.append(frozenset(((r - top, c - left), s) for (r, c), s in grid.items()))
            grid = {(c, -r): s for (r, c), s in grid.items()}
        grid = {(r, -c): s for (r, c), s in grid.items()}
    return found


def layouts(puzzle, keeps_rules=lambda shown: True):
    """Each is a set of pieces as they look, pins among them."""
    board, found = squares(puzzle.board), set()
    looks = [set(images(squares(piece.rows), puzzle.turning)) for piece in puzzle.pieces]
    pins = {as_set(pin) for pin in puzzle.pins}

    @cache
    def options(row, column):
        """Each way to lay a piece with its first square on this cell."""
        fitting = []
        for index, its_looks in enumerate(looks):
            for look in its_looks:
                (top, left), _ = min(look)
                there = {(r + row - top, c + column - left): s for (r, c), s in look}
                if all(board.get(cell) in ("#", sign) for cell, sign in there.items()):
                    fitting.append((index, frozenset(there), frozenset(there.items())))
        return fitting

    def fill(free, laid, used):
        if not free:
            whole = all(each in ("any", used[i]) for i, each in enumerate(copies))
            if (whole or not puzzle.use_all) and pins <= (layout := frozenset(laid)):
                shown = {cell: sign for piece in laid for cell, sign in piece}
                if keeps_rules(shown):
                    found.add(layout)
            return
        for index, cells, piece in options(*min(free)):
            if used[index] != copies[index] and cells <= free:
                used[index] += 1
                fill(free - cells, (*laid, piece), used)
                used[index] -= 1

    copies = [piece.copies for piece in puzzle.pieces]
    fill(frozenset(board), (), [0] * len(copies))
    return found


def classes(puzzle, solutions):
    cells = squares(puzzle.board)
    top, left = min(r for r, _ in cells), min(c for _, c in cells)
    moves = (
        {cell: (r + top, c + left) for (r, c), cell in image}
        for image in images({cell: cell for cell in cells}, "flip")
    )
    moves = [move for move in moves if set(move.values()) == cells.keys()]

    def carried(layout, move):
        return frozenset(frozenset((move[cell], s) for cell, s in piece) for piece in layout)

    return len({frozenset(carried(layout, move) for move in moves) for layout in solutions})


def as_set(placement):
    return frozenset(zip(placement.cells, placement.squares, strict=True))
