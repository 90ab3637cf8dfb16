"""The puzzles that come with the program: `resources/examples/<kind>/<order>-<name>.puzzle`."""

import json
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.words import quoted
from solvers.families import KINDS
from solvers.formats.puzzle_file import SUFFIX, loads


@cache
def _files(kind: str) -> dict[str, Traversable]:
    folder = files("workbench.resources") / "examples" / kind
    found = sorted(folder.iterdir(), key=lambda file: file.name) if folder.is_dir() else []
    return {
        file.name.removesuffix(SUFFIX).partition("-")[2]: file
        for file in found
        if file.name.endswith(SUFFIX)
    }


def names(*kinds: str) -> list[str]:
    return [name for kind in kinds or KINDS for name in _files(kind)]


def groups(kind: str) -> dict[str, list[str]]:
    """A family's example names by gallery heading. Any that `groups.json` omits come last."""
    file = files("workbench.resources") / "examples" / kind / "groups.json"
    listed: dict[str, list[str]] = json.loads(file.read_bytes()) if file.is_file() else {}
    others = [name for name in _files(kind) if not any(name in each for each in listed.values())]
    return listed | ({"More": others} if others else {})


def title(name: str) -> str:
    """An example's title, read without loading its family."""
    return str(json.loads(text(name))["title"])


@cache
def example(name: str) -> AnyDocument:
    return loads(text(name))


def text(name: str) -> str:
    for kind in KINDS:
        if name in _files(kind):
            return _files(kind)[name].read_text(encoding="utf-8")
    from difflib import get_close_matches

    near = get_close_matches(name, names(), n=1)
    advice = f"did you mean {near[0]}?" if near else "`puzzle-workbench examples` lists them."
    raise PuzzleError(f"There is no example called {quoted(name)}: {advice}")
