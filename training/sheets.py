"""Sheets of samples, worn as real pictures are: shrunk, blurred, compressed and noisy."""

import io
from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from workbench.pictures.recognising import Floats

_ROWS = _COLUMNS = 8
_MARGIN = 4  # between a patch and the side of its tile, which keeps neighbours out of it


class Tile(NamedTuple):
    """The room for one sample. Places are in the pixels of a patch, from its middle."""

    pen: ImageDraw.ImageDraw
    middle: tuple[float, float]
    zoom: float
    ground: int
    ink: int

    def at(self, x: float, y: float) -> tuple[float, float]:
        return self.middle[0] + x * self.zoom, self.middle[1] + y * self.zoom

    def shade(self, share: float) -> int:
        """A grey that is this share of the way from the ground to the ink."""
        return max(0, min(255, round(self.ground + share * (self.ink - self.ground))))

    def line(self, ends: tuple[float, float, float, float], width: float, share: float = 1) -> None:
        points = self.at(*ends[:2]), self.at(*ends[2:])
        self.pen.line(points, self.shade(share), max(1, round(width * self.zoom)))

    def frame(self, random: Random, reach: tuple[float, float], spread: float) -> None:
        """Some sides of a cell, at least `reach` from the middle. Another ground may lie beyond."""
        across, down = (each + random.uniform(0, spread) for each in reach)
        width, share = random.uniform(0.5, 3), random.choice([1, random.uniform(-0.4, 1.3)])
        for side in (-1, 1):
            if random.random() < 0.7:
                thick = random.choice([width, width, 30])
                x = side * (across + thick / 2)
                self.line((x, -40, x, 40), thick, share)
            if random.random() < 0.7:
                thick = random.choice([width, width, 30])
                y = side * (down + thick / 2)
                self.line((-40, y, 40, y), thick, share)


Sampler: TypeAlias = Callable[[Tile, Random], str]  # It draws a sample, and says what that is.


def sheet(
    sampler: Sampler, patch: tuple[int, int], zoom: float, random: Random
) -> tuple[Floats, list[str]]:
    """Patches and what they show. They are drawn at `zoom` times their size, and then worn."""
    high, wide = (side + 2 * _MARGIN for side in patch)
    size = round(wide * zoom), round(high * zoom)
    drawn, texts = Image.new("L", (size[0] * _COLUMNS, size[1] * _ROWS)), []
    for index in range(_ROWS * _COLUMNS):
        ground, ink = _greys(random)
        tile = Image.new("L", size, ground)
        middle = size[0] / 2, size[1] / 2
        texts.append(sampler(Tile(ImageDraw.Draw(tile), middle, zoom, ground, ink), random))
        drawn.paste(tile, (index % _COLUMNS * size[0], index // _COLUMNS * size[1]))
    worn = _worn(drawn, zoom, random)
    worn = worn.resize((wide * _COLUMNS, high * _ROWS), Image.Resampling.BICUBIC)
    tiles = np.asarray(worn, np.float32).reshape(_ROWS, high, _COLUMNS, wide).swapaxes(1, 2)
    return tiles.reshape(-1, high, wide)[:, _MARGIN:-_MARGIN, _MARGIN:-_MARGIN], texts


def _greys(random: Random) -> tuple[int, int]:
    dark = random.choice([0, random.randint(0, 140)])
    light = random.choice([255, random.randint(dark + 90, 255)])
    return (light, dark) if random.random() < 0.6 else (dark, light)


def _worn(drawn: Image.Image, zoom: float, random: Random) -> Image.Image:
    if random.random() < 0.25:
        drawn = drawn.filter(ImageFilter.GaussianBlur(random.uniform(0, 0.8) * zoom))
    scale = min(1, random.choice([random.uniform(0.25, 0.6), random.uniform(0.4, 1.5)]) / zoom)
    ways = [Image.Resampling.LANCZOS, Image.Resampling.BILINEAR, Image.Resampling.BOX]
    size = round(drawn.width * scale), round(drawn.height * scale)
    small = drawn.resize(size, random.choice(ways))
    if random.random() < 0.2:
        noise = np.random.default_rng(random.getrandbits(32)).normal(0, 4, size[::-1])
        small = Image.fromarray(np.clip(np.asarray(small) + noise, 0, 255).astype(np.uint8))
    if random.random() < 0.5:
        return small
    file = io.BytesIO()
    small.save(file, "JPEG", quality=random.randint(50, 95))
    return Image.open(file)
