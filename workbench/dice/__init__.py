"""The dice painter, editor and inspector."""

from workbench.family.gallery_entry import Shelf

SHELF = Shelf("Stack and turn real dice to show the most pips.")
