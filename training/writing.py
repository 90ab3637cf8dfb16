"""Samples of writing: numbers, clues, empty cells, and what must be taken for none of those."""

import string
from functools import lru_cache
from pathlib import Path
from random import Random

from PIL import ImageFont

from training.sheets import Tile
from workbench.pictures.recognising import BLANK, DIGIT_HEIGHT, OTHER

_UNLIKE_DIGITS = sorted(set(string.ascii_letters + "?#+*%&@.-×") - set("oOlIijJDQsSzZbBgGq"))
_OTHER_CLUES = ("{}-{}", "{}–{}", "{}/{}", "×{}", "≤{}", "≥{}", "≠{}", "{}n", "A {}", "-{}")
_WIDEST = 42


def has_even_digits(font: Path) -> bool:
    """Whether a font has ten different digits, all of one height."""
    face = _face(font, 100)
    boxes = [face.getbbox(digit) for digit in string.digits]
    tops, bottoms = [box[1] for box in boxes], [box[3] for box in boxes]
    shapes = {bytes(face.getmask(sign)) for sign in string.digits + "<>=A"}
    return len(shapes) == 14 and max(tops) - min(tops) < 6 and max(bottoms) - min(bottoms) < 6


def sample(fonts: list[Path], tile: Tile, random: Random) -> str:
    font, choice = random.choice(fonts), random.random()
    height = DIGIT_HEIGHT * random.uniform(0.78, 1.2)
    x, y = random.triangular(-5, 5), random.triangular(-2.8, 2.8)
    if choice < 0.06:
        return _blank(tile, random)
    if choice < 0.08:  # A number so far from the middle belongs to something else.
        shift = random.choice([-1, 1]) * random.uniform(9, 20)
        place = random.choice([(x, shift), (shift * 1.4, y)])
        _write(tile, str(random.randrange(10)), font, height, place)
        return OTHER
    if choice < 0.1:
        return _dots(tile, random)
    if choice < 0.2:
        text, shown = OTHER, _other(random)
    else:
        text = shown = _number(random) if choice < 0.75 else _clue(random)
    if shown in "=≠" and (random.random() < 0.5 or not _has(font, shown)):
        half = _draw_sign(tile, shown, random, (x / 2, y))
    else:
        if shown == "=":  # Alone, it may have been enlarged to the height of a digit.
            height *= random.uniform(1, 2.2)
        half = _write(tile, shown, font, height, (x, y))
    if random.random() < 0.5:
        tile.frame(random, (half + abs(x) + 1, min(height, 17) / 2 + abs(y) + 1.2), 9)
    return text


def _number(random: Random) -> str:
    return str(random.randrange(random.choice([10, 10, 10, 45, 100])))


def _clue(random: Random) -> str:
    sign = random.choice("<<>>=≠")
    return sign if sign in "=≠" else sign + _number(random)


def _other(random: Random) -> str:
    letters = "".join(random.choices(string.ascii_letters, k=random.randint(3, 6)))
    clue = random.choice(_OTHER_CLUES).format(random.randrange(13), random.randrange(10))
    short = "".join(random.choices(_UNLIKE_DIGITS, k=random.randint(1, 2)))
    return random.choice([letters, clue, clue, short, short, str(random.randrange(100, 400))])


def _blank(tile: Tile, random: Random) -> str:
    if random.random() < 0.25:  # Holes are often hatched.
        step, lean = random.uniform(3, 10), random.choice([-40, 40])
        width, share = random.uniform(0.3, 1.3), random.uniform(0.3, 1)
        for index in range(-25, 25):
            tile.line((index * step - lean, -40, index * step + lean, 40), width, share)
    if random.random() < 0.7:
        tile.frame(random, (8, 7), 12)
    return BLANK


def _dots(tile: Tile, random: Random) -> str:
    step = random.uniform(5, 22)
    radius = step * random.uniform(0.25, 0.45)
    for _ in range(random.randint(1, 6)):
        x, y = (random.choice([-step, 0, step]) for _ in range(2))
        tile.pen.circle(tile.at(x, y), radius * tile.zoom, tile.ink)
    tile.pen.circle(tile.at(0, 0), radius * tile.zoom, tile.ink)
    return OTHER


def _write(tile: Tile, text: str, font: Path, height: float, middle: tuple[float, float]) -> float:
    """Write with digits of this height, or smaller if it would not fit. Return half its width."""
    face = _face(font, 100)
    _, top, _, bottom = face.getbbox("0")
    size = 100 * min(height / (bottom - top), _WIDEST / face.getlength(text))
    face = _face(font, max(7, round(size * tile.zoom)))
    left, top, right, bottom = face.getbbox(text, anchor="ls")
    if text in "=≠":  # The box of a sign reaches down to the baseline, unlike its ink.
        _, first, _, last = face.getmask(text).getbbox() or (0, 0, 0, 0)
        top, bottom = top + first, top + last
    x, y = tile.at(*middle)
    tile.pen.text((x - (left + right) / 2, y - (top + bottom) / 2), text, tile.ink, face, "ls")
    return (right - left) / 2 / tile.zoom


def _draw_sign(tile: Tile, sign: str, random: Random, middle: tuple[float, float]) -> float:
    """Draw = or ≠ as an icon, and return half its width."""
    x, y = middle
    height = random.uniform(7, 16) if sign == "=" else random.uniform(6, 11)
    half, bar = height * random.uniform(0.5, 0.95), height * random.uniform(0.2, 0.39)
    for level in (y - (height - bar) / 2, y + (height - bar) / 2):
        tile.line((x - half, level, x + half, level), bar)
    if sign == "≠":
        rise = random.uniform(height / 2 + 1.5, 8.5)
        lean = rise * random.uniform(0.3, 0.8)
        stroke = x - lean, y + rise, x + lean, y - rise
        if random.random() < 0.5:  # The stroke may be set off from the bars.
            tile.line(stroke, bar * random.uniform(1.2, 1.9), 0)
        tile.line(stroke, bar * random.uniform(0.5, 1))
    return half


def _has(font: Path, sign: str) -> bool:
    face = _face(font, 100)
    return bytes(face.getmask(sign)) != bytes(face.getmask("\uffff"))


@lru_cache(maxsize=12_000)
def _face(font: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, size, layout_engine=ImageFont.Layout.BASIC)
