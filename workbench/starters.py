"""What New offers: a blank puzzle of each family, and `resources/starters/<kind>/*.puzzle`."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from msgspec.structs import replace

from solvers.core.document import AnyDocument
from solvers.families import family_of
from solvers.formats.puzzle_file import SUFFIX, loads


class Starter(NamedTuple):
    kind: str
    title: str
    advice: str = ""  # what to change first, which the file has as its notes
    text: str = ""  # of its file; empty for a blank puzzle

    @property
    def document(self) -> AnyDocument:
        return replace(loads(self.text), notes="") if self.text else family_of(self.kind).new()


@cache
def starters(kind: str) -> tuple[Starter, ...]:
    """The blank puzzle and then the others, read without loading their family."""
    folder = files("workbench.resources") / "starters" / kind
    found = sorted(folder.iterdir(), key=lambda file: file.name) if folder.is_dir() else []
    texts = [file.read_text(encoding="utf-8") for file in found if file.name.endswith(SUFFIX)]
    headed = ((json.loads(text), text) for text in texts)
    others = (Starter(kind, head["title"], head["notes"], text) for head, text in headed)
    return Starter(kind, "Blank"), *others
