"""The one way in for a picture that carries no puzzle: tries each kind of picture in turn."""

from dataclasses import replace

import numpy as np
from PIL import Image

from solvers import solving
from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from workbench.pictures import decoding
from workbench.pictures.grids.digits import read_digit_grid
from workbench.pictures.grids.pips import read_pip_grid
from workbench.pictures.pixels import Pixels
from workbench.pictures.regions.figures import see_figure
from workbench.pictures.regions.joining import regions_of
from workbench.pictures.regions.screenshots import see_screenshot
from workbench.pictures.regions.tray import read_tray
from workbench.pictures.transcript import Transcript

_READ_PIXELS = 6_000_000
_SMALLEST_SIDE = 16
_LEAST_RANGE = 64
_SECONDS_TO_SOLVE = 0.2


class NoPuzzle(PuzzleError):
    def __init__(self) -> None:
        super().__init__(
            "No puzzle could be read in this picture. Only a sharp, upright picture of a Pips "
            "puzzle with its tray, or of a domino number grid, can be read."
        )


def prepared(picture: Image.Image) -> Image.Image:
    """The picture as it is read, which is what a transcript's places refer to."""
    return decoding.on_paper(picture.reduce(decoding.reduction(picture.size, _READ_PIXELS)))


def transcribe(picture: Image.Image, control: Control) -> Transcript:
    """What a `prepared` picture shows, or else `NoPuzzle`."""
    pixels = Pixels(_balanced(picture))
    if min(picture.size) < _SMALLEST_SIDE or (transcript := _seen(pixels, control)) is None:
        raise NoPuzzle
    return tried(transcript, control)


def tried(transcript: Transcript, control: Control) -> Transcript:
    """The transcript, in doubt if a short search shows that its puzzle has no solution."""
    if any(doubt.spot is None or doubt.needs_keys for doubt in transcript.doubts):
        return transcript
    outcome = solving.solve(transcript.case().document, control=control.within(_SECONDS_TO_SOLVE))
    control.check()
    return replace(transcript, impossible=outcome.status == "impossible")


def _balanced(picture: Image.Image) -> Image.Image:
    """The picture from black to white, which undoes a dim screen or the cast of a night setting."""
    counts = np.reshape(picture.histogram(), (3, 256))
    black = np.flatnonzero(counts.any(axis=0))[0]
    whites = (max(np.flatnonzero(channel)[-1], black + _LEAST_RANGE) for channel in counts)
    levels = [np.interp(range(256), (black, white), (0, 255)) for white in whites]
    return picture.point(np.concatenate(levels).round().astype(int).tolist())


def _seen(pixels: Pixels, control: Control) -> Transcript | None:
    tray = read_tray(pixels, control)
    return (
        regions_of(see_screenshot(pixels, control), tray, control)
        or read_digit_grid(pixels, control)
        or regions_of(see_figure(pixels, tray.dominoes, control), tray, control)
        or read_pip_grid(pixels, control)
    )
