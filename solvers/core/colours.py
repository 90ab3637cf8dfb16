"""The name and the letter of each colour, so that no puzzle rests on telling them apart by eye."""

from typing import NamedTuple


class Colour(NamedTuple):
    name: str
    letter: str
    code: str


PALETTE = (
    Colour("red", "R", "#d23c3c"),
    Colour("green", "G", "#2e9e5b"),
    Colour("blue", "B", "#2563c9"),
    Colour("white", "W", "#ffffff"),
    Colour("yellow", "Y", "#f2c500"),
    Colour("orange", "O", "#f08a24"),
    Colour("violet", "V", "#8e44ad"),
    Colour("pink", "P", "#f3a6c8"),
    Colour("black", "K", "#222222"),
    Colour("brown", "N", "#8a5a2b"),
    Colour("cyan", "C", "#25b8c9"),
    Colour("grey", "S", "#8c929c"),
)

LETTERS = {colour.name: colour.letter for colour in PALETTE}
