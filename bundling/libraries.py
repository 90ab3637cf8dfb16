"""Which shared libraries a program needs, read from the files themselves."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from bundling.tools import run

_LIBRARY_NAME = re.compile(r".*(\.dll|\.so(\.[\d.]+)?)", re.IGNORECASE)
_NEEDED = re.compile(r"^\s*(?:NEEDED|DLL Name:)\s+(\S+)$", re.MULTILINE)


def is_library(path: Path) -> bool:
    return bool(_LIBRARY_NAME.fullmatch(path.name))


def name_of(library: Path | str) -> str:
    """The name by which a library is asked for. Windows ignores its case."""
    name = Path(library).name
    return name.lower() if name.lower().endswith(".dll") else name


def by_name(paths: Iterable[Path]) -> dict[str, Path]:
    return {name_of(path): path for path in paths if is_library(path)}


def needed_by(programs: Iterable[Path], stock: Mapping[str, Path]) -> set[str]:
    """The names of all that the programs load, directly or through libraries in the stock."""
    needed: set[str] = set()
    unread = list(programs)
    while unread:
        new = set(map(name_of, _NEEDED.findall(run("objdump", "-p", *unread)))) - needed
        needed |= new
        unread = [stock[name] for name in new if name in stock]
    return needed
