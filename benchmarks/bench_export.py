"""Exports of puzzles that are already solved, without a display."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from benchmarks.bench_domino_drawing import solved_grid
from benchmarks.measuring import Figure, duration, peak_memory, seconds, stop_delay, timed
from solvers import Control
from solvers.families import KINDS
from workbench import examples
from workbench.export.booklet import Booklet, pdf_file
from workbench.export.gif import gif_file
from workbench.export.pictures import png_file, svg_file
from workbench.export.settings import Settings
from workbench.export.subject import Subject


def measure(data: Path | None) -> Iterator[Figure]:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QGuiApplication([])
    film = Settings("gif", pixels=800)
    size = len(gif_file(Subject(examples.example("square-rigger")), film, Control())) / 1e6
    yield Figure("GIF of Square-rigger, 800 pixels wide", f"{size:.2f} MB", "under 3 MB", size < 3)
    grid, as_laid = Subject(solved_grid(199)), Settings("gif", "board", pixels=800)
    took = seconds(lambda: gif_file(grid, as_laid, Control()))
    yield Figure("GIF of 20,100 dominoes", duration(took))
    yield peak_memory("Peak memory, with both GIFs", 500)
    for kind in KINDS:
        subject = Subject(examples.example(examples.names(kind)[0]))
        subject.solved(Control())
        took = seconds(lambda s=subject: png_file(s, Settings(pixels=4000), Control()), repeat=3)
        yield timed(f"PNG 4,000 pixels wide, {kind}", took, 1.2)
    largest = Subject(solved_grid(254))
    works = {
        "an SVG": partial(svg_file, largest, Settings("svg", "board")),
        "a PNG of 80 megapixels": partial(
            png_file, largest, Settings("png", "board", pixels=9000, tray=False)
        ),
        "a PDF": lambda c: pdf_file(Booklet([largest], Settings("pdf", "board"), c), "", c),
    }
    for name, work in works.items():
        worst = max(stop_delay(work, moment) for moment in (0.1, 0.5, 1, 2, 3, 4, 6))
        yield timed(f"Stopping {name} of the 255x256 grid, worst moment", worst, 1)
