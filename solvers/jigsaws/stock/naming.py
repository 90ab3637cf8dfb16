"""The letters of a jigsaw's pieces."""

from collections.abc import Sequence

from solvers.jigsaws.model import WAYS, Placement, squares_in
from solvers.rules.groups import region_names

# These are Solomon Golomb's names, which every book uses.
PENTOMINOES = {
    "F": (".##", "##.", ".#."),
    "I": ("#####",),
    "L": ("####", "#..."),
    "N": ("###.", "..##"),
    "P": ("###", "##."),
    "T": ("###", ".#.", ".#."),
    "U": ("#.#", "###"),
    "V": ("#..", "#..", "###"),
    "W": ("#..", "##.", ".##"),
    "X": (".#.", "###", ".#."),
    "Y": ("####", ".#.."),
    "Z": ("##.", ".#.", ".##"),
}
TETROMINOES = {
    "I": ("####",),
    "J": ("#..", "###"),
    "L": ("..#", "###"),
    "O": ("##", "##"),
    "S": (".##", "##."),
    "T": ("###", ".#."),
    "Z": ("##.", ".##"),
}
_LETTERS = {
    Placement.of(squares_in(rows).items()).look.turned(*way): letter
    for letter, rows in PENTOMINOES.items()
    for way in WAYS["flip"]
}


def piece_names(looks: Sequence[Placement | None]) -> list[str]:
    """A, B, C and so on, except that pentominoes have their usual letters in a set of them."""
    usual = [_LETTERS.get(look, "") if look else "" for look in looks]
    different = set(usual) - {""}
    if len(different) < min(len(looks), len(PENTOMINOES)):
        usual, different = [""] * len(looks), set()
    others = (name for name in region_names() if name not in different)
    first = {letter: usual.index(letter) for letter in different}
    return [each if first.get(each) == i else next(others) for i, each in enumerate(usual)]
