"""A family's way of making puzzles with no tab open: for the gallery, and for a collection."""

from importlib import import_module
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from solvers.formats.collection import Saved


class Product(NamedTuple):
    saved: Saved  # one puzzle, or a collection of several
    remark: str = ""  # such as that fewer were made than were asked for


def make(kind: str, parent: QWidget) -> Product | None:
    """Ask what to make, and make it; None if that was cancelled or came to nothing.

    A family whose gallery entry names a maker has this function in its `inspector/maker.py`.
    """
    product: Product | None = import_module(f"workbench.{kind}.inspector.maker").make(parent)
    return product
