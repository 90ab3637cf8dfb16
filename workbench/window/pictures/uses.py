"""What can be done with a picture that is not read as a puzzle."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from solvers.families import KINDS, family_of
from workbench.family.gallery_entry import gallery_entry_of
from workbench.family.maker import make_from_picture
from workbench.painting.bitmaps import qimage_of
from workbench.window.tabs import Tabs

if TYPE_CHECKING:
    from PIL.Image import Image


class PictureUse(NamedTuple):
    label: str
    start: Callable[[Tabs, Image], None]


def picture_uses() -> list[PictureUse]:
    entries = [(kind, gallery_entry_of(kind)) for kind in KINDS]
    uses = [
        *(PictureUse(entry.tracing, partial(_trace, kind)) for kind, entry in entries),
        *(PictureUse(entry.from_picture, partial(_make, kind)) for kind, entry in entries),
    ]
    return [use for use in uses if use.label]


def _trace(kind: str, tabs: Tabs, picture: Image) -> None:
    from workbench.pictures import reader  # It loads NumPy and Pillow.

    page = tabs.add(family_of(kind).new())
    page.desk.starter = page.content.puzzle
    page.tracer.lay(qimage_of(reader.prepared(picture)))


def _make(kind: str, tabs: Tabs, picture: Image) -> None:
    if product := make_from_picture(kind, tabs, picture):
        tabs.add_unsaved(product.saved, to_play=True, remark=product.remark)
