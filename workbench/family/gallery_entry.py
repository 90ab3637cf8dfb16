"""What the gallery says of a family. It is known without loading the family, which takes time."""

from dataclasses import dataclass
from importlib import import_module


@dataclass(frozen=True)
class GalleryEntry:
    blurb: str  # the family in one short sentence
    maker: str = ""  # the text on the button that calls `maker.make`
    tracing: str = ""  # the offer to trace a picture on a blank puzzle, if its board suits that
    from_picture: str = ""  # the offer that calls `maker.make_from_picture`


def gallery_entry_of(kind: str) -> GalleryEntry:
    entry: GalleryEntry = import_module(f"workbench.{kind}").GALLERY_ENTRY
    return entry
