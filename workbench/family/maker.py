"""A family's way of making puzzles with no tab open: for the gallery, and for a collection."""

from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from solvers.core.document import AnyDocument
from solvers.formats.collection import Collection, Saved
from workbench.desk.desk import AnyDesk


class Product(NamedTuple):
    saved: Saved  # one puzzle, or a collection of several
    remark: str = ""  # such as that fewer were made than were asked for

    @classmethod
    def of(cls, made: Sequence[AnyDocument], wanted: int, title: str, noun: str) -> "Product":
        if wanted == 1:
            return cls(made[0])
        remark = f"It made only {len(made)} of the {wanted} {noun}s." if len(made) < wanted else ""
        return cls(Collection(title, tuple(made)), remark)


def open_in(desk: AnyDesk, product: Product) -> None:
    desk.open(product.saved, remark=product.remark)


def make(kind: str, parent: QWidget) -> Product | None:
    """Ask what to make, and make it; None if that was cancelled or came to nothing.

    A family whose gallery entry names a maker has this function in its `inspector/maker.py`.
    """
    product: Product | None = import_module(f"workbench.{kind}.inspector.maker").make(parent)
    return product
