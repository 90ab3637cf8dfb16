"""What the program remembers between runs, in one small JSON file."""

import contextlib
import os
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from PySide6.QtCore import QStandardPaths

from workbench.platform import disk

ALL_CASES = -1
_MOST_RECENT = 10


class Origin(msgspec.Struct, frozen=True):
    """Where a tab's document came from, so that the tab can be opened again."""

    file: str = ""
    index: int = 0  # among the puzzles of that file, or ALL_CASES for the list or collection
    example: str = ""
    kind: str | None = None  # as the user said that it is to be read
    columns: int | None = None


class Preferences(msgspec.Struct):
    theme: Literal["system", "light", "dark"] = "system"
    animate: bool = True
    mark_mistakes: bool = True
    hide_example_answers: bool = True  # and those of generated puzzles
    hide_case_answers: bool = False
    recent: list[str] = []
    tabs: list[Origin] = []
    front: Origin | None = None
    folder: str = ""
    geometry: bytes = b""
    inspector_width: Annotated[int, msgspec.Meta(ge=0, le=4000)] = 340
    inspector_folded: bool = False
    text_percent: Literal[100, 120, 140] = 100
    export: dict[str, Any] = {}


def home() -> Path:
    """The folder of the settings, the log and the documents kept for recovery."""
    if chosen := os.environ.get("PUZZLE_WORKBENCH_HOME"):
        return Path(chosen)
    base = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(base) / "puzzle-workbench"


def first_folder(preferences: Preferences) -> Path:
    """Where a file dialog starts. The working directory may well be the program's own folder."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = filter(os.path.isdir, (preferences.folder, documents))
    return Path(next(folders, Path.home()))


def load() -> Preferences:
    """The saved preferences, or the defaults if the file is missing or damaged."""
    return disk.from_json(home() / "settings.json", Preferences) or Preferences()


def store(preferences: Preferences) -> None:
    with contextlib.suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
        disk.write_atomically(home() / "settings.json", disk.to_json(preferences))


def remember_file(preferences: Preferences, path: Path) -> None:
    others = [name for name in preferences.recent if name != str(path)]
    preferences.recent = [str(path), *others][:_MOST_RECENT]
    preferences.folder = str(path.parent)
    store(preferences)  # now, in case the program never closes properly
