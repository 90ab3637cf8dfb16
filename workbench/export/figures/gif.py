"""An animation as a GIF.

Frames are encoded one at a time, each as only the pixels that changed, so that neither the file
nor the memory grows with the pieces that stand still.
"""

from collections.abc import Iterator
from dataclasses import replace as changed
from functools import partial

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image
from PySide6.QtGui import QImage

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from workbench.export.figures.drawing import Paint
from workbench.export.figures.figure import Figure, frame_at
from workbench.export.figures.pictures import refuse_oversize, render
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.family.view import view_of
from workbench.painting.animation import Animation
from workbench.painting.frame import AnyFrame

MAX_MEGAPIXELS = 12
MAX_STEPS = 1000
_FRAME_MILLISECONDS = 40
_FIRST_MILLISECONDS, _LAST_MILLISECONDS = 700, 4000
_UNCHANGED = 255  # the palette entry that lets the frame before show through
_EXACT_COLOURS = 64

_Pixels = NDArray[np.uint32]  # 0xRRGGBB


class Film:
    def __init__(self, item: ExportItem, options: ExportOptions, control: Control) -> None:
        if options.show == "puzzle":
            raise PuzzleError("A GIF shows pieces being laid; export the unsolved puzzle as a PNG.")
        if options.sheet or options.limit > 1 or options.show in ("both", "key"):
            raise PuzzleError("A GIF shows one board; export several figures as a PNG, SVG or PDF.")
        self.animation = animation = item.animation(options, control)
        if len(animation.steps) > MAX_STEPS:
            raise PuzzleError(f"The explanation has over {MAX_STEPS:,} steps: too many for a GIF.")
        frame = item.frame(options, control, animation.pieces)
        self._base = changed(frame, goal=animation.pieces, lit=(), changed=frozenset())
        captions = tuple(step.sentence for step in animation.steps)
        views = self._views() if options.show == "steps" and frame.screen else {}
        last = self.at(animation.beats)[0]
        self.figure = Figure(item, last, options, control, captions, list(views.values()))
        self.figure.crop(*map(self._moment, [0, *views]), *self.figure.captions())

    def _views(self) -> dict[int, AnyFrame]:
        """A beat of each size that the picture takes, since steps may turn the view."""
        view, beats = view_of(self._base.document.kind), range(1, self.animation.beats)
        frames = {beat: self.at(beat)[0] for beat in beats}
        sizes = {view.bounds(frame).getRect(): beat for beat, frame in frames.items()}
        return {beat: frames[beat] for beat in sizes.values()}

    def at(self, time: float) -> tuple[AnyFrame, str | None]:
        """The frame and its caption. The result is held back until the end."""
        moment = self.animation.at(time)
        frame = frame_at(self._base, moment)
        if moment.step:
            return frame, moment.step.sentence
        return frame, None if time >= self.animation.beats else ""

    def image(self, time: float, width: int) -> QImage:
        return render(self.figure, width, False, self._moment(time))

    def _moment(self, time: float) -> Paint:
        return partial(self.figure.paint_moment, *self.at(time))


def gif_file(item: ExportItem, options: ExportOptions, control: Control) -> bytes:
    film, width = Film(item, options, control), options.width
    refuse_oversize(width, film.figure.height_at(width), MAX_MEGAPIXELS)
    sampled = (film.animation.beats * share for share in (0, 0.31, 0.73, 1))
    palette = _Palette([_pixels(film.image(time, min(width, 800))) for time in sampled])
    cues = list(_cues(film.animation))
    parts = palette.header(width, film.figure.height_at(width))
    before: _Pixels | None = None
    for index, (time, milliseconds) in enumerate(cues):
        control.check()
        control.report(f"frame {index + 1} of {len(cues)}", index / len(cues))
        now = _pixels(film.image(time, width))
        parts += _encoded(now, before, palette, milliseconds)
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


class _Palette:
    """One palette for the whole film, so no colour flickers. Flat colours are kept exact."""

    def __init__(self, samples: list[_Pixels]) -> None:
        colours, counts = np.unique(np.concatenate(samples), return_counts=True)
        flat = _channels(colours[np.argsort(-counts, kind="stable")[:_EXACT_COLOURS]])
        blends = Image.fromarray(_channels(colours)[None]).quantize(_UNCHANGED - len(flat))
        blended = np.array(blends.getpalette(), np.uint8).reshape(-1, 3)
        self._colours = np.concatenate([flat, blended])[:_UNCHANGED].astype(np.int32)
        self._nearest = np.full(1 << 24, _UNCHANGED, np.uint8)  # filled in as colours turn up

    def header(self, width: int, height: int) -> list[bytes]:
        blank = Image.new("P", (width, height))
        blank.putpalette(self._colours.astype(np.uint8).tobytes().ljust(3 * 256, b"\0"))
        return GifImagePlugin.getheader(blank, info={"loop": 0, "optimize": False})[0]

    def entries(self, pixels: _Pixels) -> NDArray[np.uint8]:
        new = np.unique(pixels[self._nearest[pixels] == _UNCHANGED])
        for batch in np.array_split(new, len(new) // 2048 + 1):
            apart = _channels(batch)[:, None].astype(np.int32) - self._colours
            self._nearest[batch] = (apart * apart).sum(axis=2).argmin(axis=1)
        return self._nearest[pixels]


def _pixels(image: QImage) -> _Pixels:
    with_alpha = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1)
    return with_alpha & np.uint32(0xFFFFFF)


def _channels(colours: _Pixels) -> NDArray[np.uint8]:
    return np.stack([colours >> 16, colours >> 8, colours], axis=-1).astype(np.uint8)


def _encoded(
    now: _Pixels, before: _Pixels | None, palette: _Palette, milliseconds: int
) -> list[bytes]:
    differs = np.ones(now.shape, bool) if before is None else now != before
    rows, columns = np.flatnonzero(differs.any(axis=1)), np.flatnonzero(differs.any(axis=0))
    top, bottom = (rows[0], rows[-1] + 1) if rows.size else (0, 1)
    left, right = (columns[0], columns[-1] + 1) if rows.size else (0, 1)
    differs, now = differs[top:bottom, left:right], now[top:bottom, left:right]
    patch = np.full(now.shape, _UNCHANGED, np.uint8)
    patch[differs] = palette.entries(now[differs])
    return GifImagePlugin.getdata(
        Image.fromarray(patch),
        (int(left), int(top)),
        duration=milliseconds,
        transparency=_UNCHANGED,
        disposal=1,
    )
