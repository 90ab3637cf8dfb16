"""Web pages of puzzles that are already solved: their size, and the time to make them."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication

from benchmarks.bench_domino_drawing import solved_grid
from benchmarks.measuring import Figure, duration, seconds, timed
from solvers import Control, read
from solvers.core.document import AnyDocument
from workbench import examples
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.export.writing import file_of


def measure(data: Path | None) -> Iterator[Figure]:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QGuiApplication([])
    for with_hints, how in (False, "without hints"), (True, "with hints"):
        pages = {name: _page([examples.example(name)], with_hints) for name in examples.names()}
        largest = max(pages, key=lambda name: pages[name][0])
        slowest = max(pages, key=lambda name: pages[name][1])
        size = pages[largest][0]
        yield Figure(f"Largest example {how}: {largest}", f"{size} KB", "under 400 KB", size < 400)
        yield timed(f"Slowest example {how}: {slowest}", pages[slowest][1], 2)
    larger = {
        "20 region puzzles": [examples.example("keyhole")] * 20,
        "200 region puzzles": [examples.example("keyhole")] * 200,
        "A number grid of 56 cells": [replace(solved_grid(6), arrangement=())],
        "A number grid of 600 cells": [replace(solved_grid(23), arrangement=())],
        "A tower of 1,000 dice": read("N = 1000"),
    }
    for name, documents in larger.items():
        size, took = _page(documents, with_hints=False)
        yield Figure(name, f"{size:,} KB in {duration(took)}")


def _page(documents: Sequence[AnyDocument], with_hints: bool) -> tuple[int, float]:
    """The page's kilobytes, and the seconds from the end of the search, explaining included."""
    items, made = list(map(ExportItem, documents)), []
    for item in items:
        item.searched(Control())
    options = ExportOptions("html", with_hints=with_hints)
    took = seconds(lambda: made.append(file_of(items, options, Control())))
    return len(made[0]) // 1000, took
