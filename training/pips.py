"""Samples of pips: halves of dominoes, and what must be taken for none."""

from pathlib import Path
from random import Random

from PIL import ImageFont

from training.sheets import Tile
from workbench.pictures.recognising import MOST_PIPS, OTHER

_Dots = list[tuple[float, float]]

_SLANT: _Dots = [(-1, 1), (1, -1)]
_FOUR: _Dots = [*_SLANT, (-1, -1), (1, 1)]
_SIX: _Dots = [*_FOUR, (0, -1), (0, 1)]
_TEN: _Dots = [
    *((x, y) for x in (-1.17, -0.39, 0.39, 1.17) for y in (-1, 1)),
    (-1.17, 0),
    (1.17, 0),
]
# An odd number has the dots of the even number below it, and one in the middle.
_EVEN = [[], _SLANT, _FOUR, _SIX, [*_SIX, (-1, 0), (1, 0)], _TEN, [*_TEN, (-0.39, 0), (0.39, 0)]]
_SIDE = 24


def sample(fonts: list[Path], tile: Tile, random: Random) -> str:
    pips = random.randint(0, random.choice([6, 6, 6, 9, MOST_PIPS]))
    dots, text = _EVEN[pips // 2] + [(0.0, 0.0)] * (pips % 2), str(pips)
    choice = random.random()
    if choice < 0.05:
        face = ImageFont.truetype(random.choice(fonts), random.uniform(12, 22) * tile.zoom)
        written = random.choice([str(random.randrange(20)), random.choice("ABCEHKMRSX?#+")])
        tile.pen.text(tile.at(0, 0), written, tile.ink, face, "mm")
        dots, text = [], OTHER
    elif choice < 0.07:
        x, y = random.uniform(-6, 6), random.uniform(-6, 6)
        ends = random.choice([(x, -20, x, 20), (-20, y, 20, y), (-20, -20, 20, 20)])
        tile.line(ends, random.uniform(1, 6))
        text = OTHER
    elif choice < 0.13:  # Real pips look the same upside down.
        places = [(float(x), float(y)) for x in (-1, 0, 1) for y in (-1, 0, 1)]
        stray = random.sample(places, random.randint(2, 6))
        if set(stray) != {(-x, -y) for x, y in stray}:
            dots, text = stray, OTHER
    reach = _draw(tile, dots, random)
    if random.random() < 0.8:
        tile.frame(random, (max(9.5, reach + 0.5),) * 2, 2.5)
    return text


def _draw(tile: Tile, dots: _Dots, random: Random) -> float:
    """Draw the dots at any size and turn, and return how far from the middle they reach."""
    step = _SIDE * random.uniform(0.17, 0.33 if len(dots) < 10 else 0.27)
    radius = min(step * random.uniform(0.24, 0.46), _SIDE * 0.125) * (1 if len(dots) < 10 else 0.8)
    stretch, mirror = random.uniform(0.88, 1.14), random.choice([-1, 1])
    turned, shift = random.random() < 0.5, (random.triangular(-2, 2), random.triangular(-2, 2))
    for x, y in dots:
        across, down = (y, x * stretch) if turned else (x * stretch, y)
        middle = tile.at(shift[0] + mirror * across * step, shift[1] + down * step)
        tile.pen.circle(middle, radius * tile.zoom, tile.ink)
    return step + radius
