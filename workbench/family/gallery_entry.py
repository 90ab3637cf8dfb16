"""What the gallery says of a family. It is known without loading the family, which takes time."""

from dataclasses import dataclass
from importlib import import_module


@dataclass(frozen=True)
class Shelf:
    blurb: str  # the family in one short sentence
    maker: str = ""  # the text of its editor's command that makes a puzzle for the user


def shelf_of(kind: str) -> Shelf:
    shelf: Shelf = import_module(f"workbench.{kind}").SHELF
    return shelf
