"""Ways to look at what was exported."""

import io
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image

import solvers
from workbench import examples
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
