"""The dice painter, editor and inspector."""

from workbench.shelf import Shelf

SHELF = Shelf("Stack and turn real dice to show the most pips.")
