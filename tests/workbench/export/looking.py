"""Ways to look at what was exported."""

import io
import shutil
import subprocess
from typing import NamedTuple
from unittest import mock

import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QPageSize

import solvers
from workbench import examples
from workbench.export.figures.stoppable import StoppablePainter
from workbench.export.handouts.booklet import Booklet
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.export.writing import file_of


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def pixels(path, mode="RGB"):
    with Image.open(path) as image:
        return np.asarray(image.convert(mode)).astype(int)


def pdf_pages(path):
    text = subprocess.run(["pdftotext", path, "-"], capture_output=True, check=True).stdout
    return text.decode().split("\f")[:-1]


def item_of(what):
    if isinstance(what, ExportItem):
        return what
    return ExportItem(examples.example(what) if isinstance(what, str) else what)


def picture(what, **choices):
    """Of an example by name, a document or a subject."""
    options = ExportOptions(**{"pixels": 500, "embed": False} | choices)
    return pixels(io.BytesIO(file_of([item_of(what)], options, solvers.Control())))


def frame_of(what, **choices):
    return item_of(what).frame(ExportOptions(**choices), solvers.Control())


def save_from(user, dialog):
    user.wait(lambda: dialog.preview.images and dialog.save.isEnabled())
    user.push(dialog.save)
    user.wait(lambda: not dialog.isVisible())


def pick(menu, text):
    menu.setCurrentIndex(menu.findText(text))
    assert menu.currentText() == text
    menu.activated.emit(menu.currentIndex())


class Written(NamedTuple):
    words: str
    points: float


def written_on(booklet):
    """For each page, every line of text with its size on paper, and the page's picture."""
    lines, draw_text = [], StoppablePainter.drawText

    def note(painter, start, words):
        scale = abs(painter.worldTransform().determinant()) ** 0.5
        millimetres = painter.font().pixelSize() * scale * paper / painter.device().width()
        if words.strip():
            lines[-1].append(Written(words, millimetres * 72 / 25.4))
        draw_text(painter, start, words)

    paper, images = booklet.paper.size(QPageSize.Unit.Millimeter).width(), []
    with mock.patch.object(StoppablePainter, "drawText", note):
        for index in range(len(booklet.pages)):
            lines.append([])
            images.append(booklet.image(index, 420, solvers.Control()))
    return lines, images


def booklet_of(*puzzles, **choices):
    options = ExportOptions("pdf", **{"show": "puzzle"} | choices)
    return Booklet([item_of(each) for each in puzzles], options, solvers.Control())


def texts_of(booklet):
    return [" ".join(line.words for line in page) for page in written_on(booklet)[0]]
