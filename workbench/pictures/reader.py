"""The one way in for a picture that carries no puzzle: tries each kind of picture in turn."""

from dataclasses import replace

from PIL import Image, ImageOps

from solvers import solving
from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from workbench.pictures import decoding
from workbench.pictures.digit_grids import read_digit_grid
from workbench.pictures.figures import see_figure
from workbench.pictures.pip_grids import read_pip_grid
from workbench.pictures.pixels import Pixels
from workbench.pictures.regions import regions_of
from workbench.pictures.screenshots import see_screenshot
from workbench.pictures.transcript import Transcript
from workbench.pictures.tray import read_tray

_READ_PIXELS = 6_000_000
_SMALLEST_SIDE = 16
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
    # Stretching each channel undoes a dim screen, or the warm cast of a night setting.
    pixels = Pixels(ImageOps.autocontrast(picture))
    if min(picture.size) < _SMALLEST_SIDE or (transcript := _seen(pixels, control)) is None:
        raise NoPuzzle
    return tried(transcript, control)


def tried(transcript: Transcript, control: Control) -> Transcript:
    """The transcript, in doubt if a short search shows that its puzzle has no solution."""
    if any(doubt.spot is None for doubt in transcript.doubts):
        return transcript
    outcome = solving.solve(transcript.case().document, control=control.within(_SECONDS_TO_SOLVE))
    control.check()
    return replace(transcript, impossible=outcome.status == "impossible")


def _seen(pixels: Pixels, control: Control) -> Transcript | None:
    tray = read_tray(pixels, control)
    if seen := see_screenshot(pixels, control):
        return regions_of(seen, tray, control)
    if grid := read_digit_grid(pixels, control):
        return grid
    if seen := see_figure(pixels, tray, control):
        return regions_of(seen, tray, control)
    return read_pip_grid(pixels, control)
