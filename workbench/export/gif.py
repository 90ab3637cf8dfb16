"""An animation as a GIF.

Frames are encoded one at a time, each as only the pixels that changed, so that neither the file
nor the memory grows with the pieces that stand still.
"""

from collections.abc import Iterator
from dataclasses import replace as changed

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image
from PySide6.QtGui import QImage

from solvers.control import Control
from solvers.errors import PuzzleError
from solvers.families import family_of
from workbench.animation import Animation
from workbench.export.figure import Figure
from workbench.export.pictures import refuse_oversize, render
from workbench.export.settings import Settings
from workbench.export.subject import Subject
from workbench.view import AnyFrame

MAX_MEGAPIXELS = 12
MAX_STEPS = 1000
_FRAME_MILLISECONDS = 40
_FIRST_MILLISECONDS, _LAST_MILLISECONDS = 700, 4000
_UNCHANGED = 255  # the palette entry that lets the frame before show through


class Film:
    def __init__(self, subject: Subject, settings: Settings, control: Control) -> None:
        if settings.show == "puzzle":
            raise PuzzleError("A GIF shows pieces being laid; export the unsolved puzzle as a PNG.")
        self.animation = animation = subject.animation(settings, control)
        if len(animation.steps) > MAX_STEPS:
            raise PuzzleError(f"The explanation has over {MAX_STEPS:,} steps: too many for a GIF.")
        frame = subject.frame(settings, control)
        self._base = changed(frame, goal=animation.pieces, lit=(), changed=frozenset())
        captions = tuple(step.sentence for step in animation.steps)
        self.figure = Figure(subject, self.at(animation.beats)[0], settings, captions)
        self.figure.crop(self.at(0), self.at(animation.beats))

    def at(self, time: float) -> tuple[AnyFrame, str | None]:
        """The frame and its caption. The result is held back until the end."""
        moment, document = self.animation.at(time), self._base.document
        frame = changed(
            self._base,
            document=replace(document, arrangement=moment.at_rest),
            checks=family_of(document.kind).check(document.puzzle, moment.at_rest),
            flights=moment.flights,
            lit=moment.step.cells if moment.step else (),
            barred=moment.barred,
        )
        if moment.step:
            return frame, moment.step.sentence
        return frame, None if time >= self.animation.beats else ""

    def image(self, time: float, width: int) -> QImage:
        return render(self.figure, width, False, *self.at(time))


def gif_file(subject: Subject, settings: Settings, control: Control) -> bytes:
    film, width = Film(subject, settings, control), settings.width
    refuse_oversize(width, film.figure.height_at(width), MAX_MEGAPIXELS)
    palette = _palette(film, width)
    cues = list(_cues(film.animation))
    parts: list[bytes] = []
    before: NDArray[np.uint8] | None = None
    for index, (time, milliseconds) in enumerate(cues):
        control.check()
        control.report(f"frame {index + 1} of {len(cues)}", index / len(cues))
        image = _rgb(film.image(time, width)).quantize(palette=palette, dither=Image.Dither.NONE)
        if before is None:
            parts += GifImagePlugin.getheader(image, info={"loop": 0, "optimize": False})[0]
        now = np.minimum(np.asarray(image), _UNCHANGED - 1)
        parts += _encoded(now, before, milliseconds)
        before = now
    return b"".join([*parts, b";"])


def _cues(animation: Animation) -> Iterator[tuple[float, int]]:
    """Each frame's time in the animation, and how long it is shown."""
    beat = round(animation.beat_seconds * 1000)
    moving = animation.flight_share
    frames = min(8, max(2, round(beat * moving / _FRAME_MILLISECONDS)))
    if animation.beats:
        yield 0, _FIRST_MILLISECONDS
    for index in range(animation.beats):
        flies = not animation.steps or bool(animation.steps[index].placed)
        for frame in range(1, frames if flies else 0):
            yield index + moving * frame / frames, _FRAME_MILLISECONDS
        if index + 1 < animation.beats:
            yield index + 1, beat if animation.steps else _FRAME_MILLISECONDS
    yield animation.beats, _LAST_MILLISECONDS


def _palette(film: Film, width: int) -> Image.Image:
    """One palette for the whole film, so that no colour flickers."""
    width = min(width, 800)
    height, beats = film.figure.height_at(width), film.animation.beats
    times = [0, beats * 0.31, beats * 0.73, beats]
    sheet = Image.new("RGB", (width, height * len(times)))
    for index, time in enumerate(times):
        sheet.paste(_rgb(film.image(time, width)), (0, index * height))
    palette = sheet.quantize(_UNCHANGED, Image.Quantize.MAXCOVERAGE)
    colours = (palette.getpalette() or [])[: 3 * _UNCHANGED]
    palette.putpalette(colours + colours[-3:] * (256 - len(colours) // 3))
    return palette


def _rgb(image: QImage) -> Image.Image:
    image.convertTo(QImage.Format.Format_RGB888)
    size = (image.width(), image.height())
    return Image.frombytes("RGB", size, image.constBits(), "raw", "RGB", image.bytesPerLine())


def _encoded(
    now: NDArray[np.uint8], before: NDArray[np.uint8] | None, milliseconds: int
) -> list[bytes]:
    differs = np.ones(now.shape, bool) if before is None else now != before
    rows, columns = np.flatnonzero(differs.any(axis=1)), np.flatnonzero(differs.any(axis=0))
    top, bottom = (rows[0], rows[-1] + 1) if rows.size else (0, 1)
    left, right = (columns[0], columns[-1] + 1) if rows.size else (0, 1)
    part = np.s_[top:bottom, left:right]
    patch = Image.fromarray(np.where(differs[part], now[part], np.uint8(_UNCHANGED)))
    return GifImagePlugin.getdata(
        patch, (int(left), int(top)), duration=milliseconds, transparency=_UNCHANGED, disposal=1
    )
