"""A family's way of making puzzles with no tab open: for the gallery, and for a collection."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QWidget

from solvers.core.document import AnyDocument
from solvers.formats.collection import Collection, Saved
from workbench.desk.desk import AnyDesk

if TYPE_CHECKING:
    from PIL.Image import Image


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


def make_from_picture(kind: str, parent: QWidget, picture: "Image") -> Product | None:
    """As `make`. A family that offers it has `make` in its `inspector/picture_maker.py`."""
    maker = import_module(f"workbench.{kind}.inspector.picture_maker")
    product: Product | None = maker.make(parent, picture)
    return product
