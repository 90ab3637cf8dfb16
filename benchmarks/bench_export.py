"""Exports of puzzles that are already solved, without a display."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication

from benchmarks.bench_domino_drawing import solved_grid
from benchmarks.measuring import Figure, duration, peak_memory, seconds, stop_delay, timed
from solvers import Control, PuzzleError, read
from solvers.core.annotations import Annotation, Point
from solvers.families import KINDS
from solvers.formats import png
from workbench import examples
from workbench.export.figures.gif import gif_file
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.export.writing import file_of


def measure(data: Path | None) -> Iterator[Figure]:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QGuiApplication([])
    film = ExportOptions("gif", pixels=800)
    size = len(gif_file(ExportItem(examples.example("square-rigger")), film, Control())) / 1e6
    yield Figure("GIF of Square-rigger, 800 pixels wide", f"{size:.2f} MB", "under 3 MB", size < 3)
    grid, as_laid = ExportItem(solved_grid(199)), ExportOptions("gif", "board", pixels=800)
    took = seconds(lambda: gif_file(grid, as_laid, Control()))
    yield Figure("GIF of 20,100 dominoes", duration(took))
    yield peak_memory("Peak memory, with both GIFs", 500)
    for kind in KINDS:
        item = ExportItem(examples.example(examples.names(kind)[0]))
        item.solved(Control())
        took = seconds(lambda s=item: file_of([s], ExportOptions(pixels=4000), Control()), repeat=3)
        yield timed(f"PNG 4,000 pixels wide, {kind}", took, 1.2)
    for count in (10, 100):
        towers = [ExportItem(read(f"N = {1 + n % 10}")[0]) for n in range(count)]
        sheet = ExportOptions(sheet=True, working=True, pixels=4000)
        took = seconds(partial(file_of, towers, sheet, Control()), repeat=2)
        yield Figure(f"Sheet of {count} towers with their nets, 4,000 pixels wide", duration(took))
    for count in (50, 500):
        places = (Point(n % 25 + 0.5, n // 25 + 0.5) for n in range(count))
        rings = tuple(Annotation("ring", (place,)) for place in places)
        ringed = ExportItem(replace(solved_grid(24), annotations=rings))
        took = seconds(partial(file_of, [ringed], ExportOptions(show="board"), Control()), repeat=2)
        yield Figure(f"PNG of 325 dominoes with {count} annotations", duration(took))
    for count in (20, 200):
        puzzles = [ExportItem(examples.example("keyhole")) for _ in range(count)]
        took = seconds(partial(file_of, puzzles, ExportOptions("pdf"), Control()), repeat=2)
        yield Figure(f"Booklet of {count} region puzzles with their answers", duration(took))
    yield from _sizes()
    largest = ExportItem(solved_grid(254))
    works = {
        "an SVG of the 255x256 grid": partial(file_of, [largest], ExportOptions("svg", "board")),
        "a PNG of it with 80 megapixels": partial(
            file_of, [largest], ExportOptions("png", "board", pixels=9000, tray=False)
        ),
        # A much larger board would need too many pages, and is refused.
        "a PDF of a 101x102 grid": partial(
            file_of, [ExportItem(solved_grid(100))], ExportOptions("pdf", "board", sheet=True)
        ),
    }
    for name, work in works.items():
        worst = max(stop_delay(work, moment) for moment in (0.1, 0.5, 1, 2, 3, 4, 6))
        yield timed(f"Stopping {name}, worst moment", worst, 1)


def _sizes() -> Iterator[Figure]:
    """Each text has 200 letters. The PNG is 25 KB, and unpacks to a set of 2,700,000 dominoes."""
    board = ExportOptions("svg", "board")
    for count in (50, 500):
        texts = tuple(Annotation("text", (Point(0.5, n / 2),), "@&%8" * 50) for n in range(count))
        export = partial(file_of, [ExportItem(replace(solved_grid(3), annotations=texts))], board)
        size, took = len(export(Control())) / 1e6, seconds(partial(export, Control()))
        yield Figure(f"SVG with {count} of the longest texts", f"{size:.1f} MB, {duration(took)}")
    head = '{"format": "puzzle-workbench", "version": 3, "kind": "dominoes", "puzzle": {"set": '
    text = head + '{"kind": "list", "dominoes": [' + "[1,2]," * 2_700_000 + "[1,2]]}}}"
    plain = file_of([ExportItem(solved_grid(3))], ExportOptions(pixels=50, embed=False), Control())
    picture = png.carrying(plain, text)

    def refuse() -> None:
        with suppress(PuzzleError):
            read(picture)

    yield timed("Refusing a small PNG that unpacks to 16 MB", seconds(refuse), 1)
