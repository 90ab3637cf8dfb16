"""Words and numbers in black block letters, five squares high."""

from unicodedata import combining, normalize

from solvers.core.errors import PuzzleError
from solvers.core.words import quoted
from solvers.jigsaws.model import MAX_SIDE, Rows

_FONT = {
    "ABCDEFGHIJKLM": """
        XXX XX. XXX XX. XXX XXX XXX X.X XXX ..X X.X X.. X...X
        X.X X.X X.. X.X X.. X.. X.. X.X .X. ..X X.X X.. XX.XX
        XXX XX. X.. X.X XX. XX. X.X XXX .X. ..X XX. X.. X.X.X
        X.X X.X X.. X.X X.. X.. X.X X.X .X. X.X X.X X.. X...X
        X.X XX. XXX XX. XXX X.. XXX X.X XXX XXX X.X XXX X...X""",
    "NOPQRSTUVWXYZ": """
        X..X .X. XXX .XX. XX. .XX XXX X.X X.X X...X X.X X.X XXX
        XX.X X.X X.X X..X X.X X.. .X. X.X X.X X...X X.X X.X ..X
        X.XX X.X XXX X..X XX. .X. .X. X.X X.X X.X.X .X. .X. .X.
        X..X X.X X.. X.X. X.X ..X .X. X.X X.X XX.XX X.X .X. X..
        X..X .X. X.. .X.X X.X XX. .X. XXX .X. X...X X.X .X. XXX""",
    "0123456789 !?.-+=": """
        XXX .X. XXX XXX X.X XXX XXX XXX XXX XXX . X XXX . .. ... ...
        X.X XX. ..X ..X X.X X.. X.. ..X X.X X.X . X ..X . .. .X. XXX
        X.X .X. XXX XXX XXX XXX XXX ..X XXX XXX . X .X. . XX XXX ...
        X.X .X. X.. ..X ..X ..X X.X ..X X.X ..X . . ... . .. .X. XXX
        XXX XXX XXX XXX ..X XXX XXX ..X XXX XXX . X .X. X .. ... ...""",
}
_GLYPHS = {
    letter: drawn.replace("X", "B").split()[place :: len(letters)]
    for letters, drawn in _FONT.items()
    for place, letter in enumerate(letters)
}


def picture_of(words: str) -> Rows:
    """The words in block letters, without accents. A slash begins a new line; lines are centred."""
    words = "".join(each for each in normalize("NFKD", words) if not combining(each))
    lines = [" ".join(line.upper().split()) for line in words.split("/") if line.strip()]
    if not lines:
        raise PuzzleError("Type a word or a number.")
    rows: list[str] = []
    for line in lines:
        if unknown := [letter for letter in line if letter not in _GLYPHS]:
            raise PuzzleError(
                f"The block alphabet has no {quoted(unknown[0])}: "
                "it has A to Z, the digits and ! ? . - + =."
            )
        rows += ["", *map(".".join, zip(*map(_GLYPHS.__getitem__, line), strict=True))]
        if len(rows[-1]) > MAX_SIDE:
            raise PuzzleError(
                f"{quoted(line)} needs {len(rows[-1]):,} columns, and a board has at most "
                f"{MAX_SIDE}. A slash begins a new line."
            )
    wide = max(map(len, rows))
    padded = (("." * ((wide - len(row)) // 2) + row).ljust(wide, ".") for row in rows[1:])
    return tuple(row.replace(".", "W") for row in padded)
