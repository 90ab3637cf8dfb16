"""Pictures of puzzles, drawn here with Pillow in the manner of other people's programs."""

import io
import json
from functools import cache
from random import Random

from PIL import Image, ImageColor, ImageDraw, ImageFont

import solvers
from solvers.core.control import Control
from solvers.core.grades import Grade
from solvers.dominoes.region_puzzles import generator, pips
from tests import fonts
from workbench.pictures import reader

# Pillow's own font is in no training, and is there on every machine.
FONTS = [None, *(file for font in (*fonts.FOR_LAYOUTS, fonts.FIXED_PITCH) for file in font.files())]
HUES = ["#8a48c8", "#d81b74", "#0a8490", "#cf5a0c", "#19407c", "#587a0a"]
DOTS = {0: "", 1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "012678"}
_SIGNS = {"sum": "{}", "less": "<{}", "greater": ">{}", "equals": "=", "unequal": "≠"}
_FINER = 3  # Pillow draws no smooth edges, so shapes are drawn larger and then reduced.

SMALL = {
    "dominoes": [[1, 2], [3, 3], [0, 4], [5, 6]],
    "regions": [
        {"indices": [[0, 0]], "type": "less", "target": 2},
        {"indices": [[0, 1], [0, 2]], "type": "sum", "target": 5},
        {"indices": [[1, 0], [2, 0]], "type": "unequal"},
        {"indices": [[1, 2]], "type": "empty"},
        {"indices": [[2, 1], [2, 2]], "type": "sum", "target": 11},
    ],
}


@cache
def region_puzzle(seed, dominoes=7):
    return json.loads(pips.write(next(generator.generate(dominoes, Grade.EASY, seed, Control()))))


def number_grid(highest=6, seed=0, holes=False):
    """A shuffled set, laid flat. With holes, a column of them divides all but the first row."""
    random = Random(seed)
    dominoes = [(low, high) for high in range(highest + 1) for low in range(high + 1)]
    random.shuffle(dominoes)
    halves = [pip for domino in dominoes for pip in random.sample(domino, 2)]
    width = highest + 2 - highest % 2
    rows = [halves[start : start + width] for start in range(0, len(halves), width)]
    if holes:
        rows = [[*row[:2], None, None, *row[2:]] for row in rows]
        rows[0] = [*rows[0][:2], *rows[0][4:], None, None]
    return rows


def font(which, size):
    file = FONTS[which % len(FONTS)]
    return ImageFont.truetype(file, size) if file else ImageFont.load_default(size)


def digit_grid(rows, face=0, cell=36, dark=False, ruled=False):
    paper, ink = ("#202328", "#e8e8e8") if dark else ("#f4f4f0", "#101010")
    picture = Image.new("RGB", ((len(rows[0]) + 4) * cell, (len(rows) + 4) * cell), paper)
    pen = ImageDraw.Draw(picture)
    pen.text((8, 6), "Game   Type   Help      Puzzle 12 of 40", ink, font(face, cell * 0.4))
    for (row, column), number in _cells(rows):
        x, y = (column + 2) * cell, (row + 2) * cell
        if ruled:
            pen.rectangle((x, y, x + cell, y + cell), outline="#888888")
        pen.text((x + cell / 2, y + cell / 2), str(number), ink, font(face, cell / 2), "mm")
    return picture


def pip_grid(rows, cell=44, dark=False):
    paper, ink, side = *(("#181818", "white") if dark else ("white", "black")), cell * _FINER
    picture = Image.new("RGB", ((len(rows[0]) + 2) * side, (len(rows) + 2) * side), paper)
    pen = ImageDraw.Draw(picture)
    for (row, column), number in _cells(rows):
        x, y = (column + 1) * side, (row + 1) * side
        pen.rounded_rectangle((x + 5, y + 5, x + side - 5, y + side - 5), 12, None, "#909090", 3)
        _dots(pen, number, (x + side / 2, y + side / 2), side, ink)
    return picture.reduce(_FINER)


def screenshot(puzzle, face=2, cell=64, dark=False, wide=False):
    """A region puzzle with diamonds for tags, between a heading and a tray."""
    cells = [tuple(at) for region in puzzle["regions"] for at in region["indices"]]
    rows, columns = (max(axis) + 1 for axis in zip(*cells, strict=True))
    side, tray_rows = cell * _FINER, (len(puzzle["dominoes"]) + 3) // 4
    width = (max(columns, 6) + (10 if wide else 1)) * side
    paper, ink = ("#131313", "white") if dark else ("white", "black")
    picture = Image.new("RGB", (width, (rows + 3 + tray_rows) * side), paper)
    pen, left, top = ImageDraw.Draw(picture), (width - columns * side) // 2, 1.5 * side
    pen.text((width / 2, side / 2), "9:41   Lay every domino", ink, font(face, side / 4), "mm")

    def square(at, inset):
        x, y = left + at[1] * side, top + at[0] * side
        return x + inset * side, y + inset * side, x + (1 - inset) * side, y + (1 - inset) * side

    beige = (180, 160, 152) if dark else (222, 201, 193)
    for at in cells:
        pen.rounded_rectangle(square(at, -0.05), side / 8, beige)
    clued = [region for region in puzzle["regions"] if region["type"] != "empty"]
    for index, region in enumerate(clued):
        _region(pen, region, square, side, beige, ImageColor.getrgb(HUES[index % len(HUES)]))
    for index, region in enumerate(clued):
        text = _SIGNS[region["type"]].format(region.get("target"))
        _tag(pen, square(max(region["indices"]), 0)[2:], side, HUES[index % len(HUES)], text, face)
    pen.line((0, top + (rows + 0.9) * side, width, top + (rows + 0.9) * side), "#bbbbbb", 3)
    for index, pair in enumerate(puzzle["dominoes"]):
        x = width / 2 + (index % 4 - 1.5) * 1.55 * side
        _domino(pen, pair, (x, top + (rows + 1.6 + index // 4 * 0.85) * side), 0.68 * side)
    return picture.reduce(_FINER)


def as_file(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def worn(picture, scale, quality=75):
    size = round(picture.width * scale), round(picture.height * scale)
    small = picture.resize(size, Image.Resampling.LANCZOS)
    return Image.open(io.BytesIO(as_file(small, "JPEG", quality=quality))).convert("RGB")


def transcribe(picture):
    return reader.transcribe(reader.prepared(picture), Control())


def meaning(source):
    """What a puzzle says, whatever its regions are called and however its tray is ordered."""
    if isinstance(source, list):
        source = {"grid": source}
    if isinstance(source, dict):
        (source,) = solvers.read(json.dumps(source), kind="dominoes")
    puzzle = source.puzzle
    if puzzle.givens:
        return puzzle.givens
    written = json.loads(pips.write(puzzle))
    cells = [at for region in written["regions"] for at in region["indices"]]
    top, left = map(min, zip(*cells, strict=True))
    regions = {
        (
            frozenset((r - top, c - left) for r, c in each["indices"]),
            each["type"],
            each.get("target"),
        )
        for each in written["regions"]
    }
    return regions, sorted(map(sorted, written["dominoes"]))


def says(transcript, truth):
    try:
        return meaning(transcript.case().document) == meaning(truth)
    except solvers.PuzzleError:
        return False


def _cells(rows):
    found = (((r, c), number) for r, row in enumerate(rows) for c, number in enumerate(row))
    return [(cell, number) for cell, number in found if number is not None]


def _dots(pen, number, middle, side, ink):
    for place in map(int, DOTS[number]):
        x, y = (place % 3 - 1) * 0.25 * side, (place // 3 - 1) * 0.25 * side
        pen.circle((middle[0] + x, middle[1] + y), 0.085 * side, ink)


def _domino(pen, pair, middle, side):
    x, y = middle
    body = x - side, y - side / 2, x + side, y + side / 2
    pen.rounded_rectangle(body, side / 6, "#f6f6f6", "#444444", round(side / 25))
    pen.line((x, y - 0.35 * side, x, y + 0.35 * side), "#d8d8d8", 3)
    for number, shift in zip(pair, (-0.48, 0.48), strict=True):
        _dots(pen, number, (x + shift * side, y), side * 0.95, "#404040")


def _region(pen, region, square, side, beige, hue):
    cells = {tuple(at) for at in region["indices"]}
    tint = tuple(round(0.7 * under + 0.3 * over) for under, over in zip(beige, hue, strict=True))
    dashes = []
    for row, column in cells:
        left, top, right, bottom = square((row, column), 0.05)
        gap = 0.1 * side
        joined = (row, column + 1) in cells, (row + 1, column) in cells
        pen.rectangle((left, top, right + gap * joined[0], bottom + gap * joined[1]), tint)
        for step in range(5):
            start, end = step * 0.19 * side, (step * 0.19 + 0.1) * side
            sides = {
                (row - 1, column): (left + start, top, left + end, top),
                (row + 1, column): (left + start, bottom, left + end, bottom),
                (row, column - 1): (left, top + start, left, top + end),
                (row, column + 1): (right, top + start, right, top + end),
            }
            dashes += [line for beyond, line in sides.items() if beyond not in cells]
    for line in dashes:
        pen.line(line, hue, round(side / 30))


def _tag(pen, corner, side, hue, text, face):
    (x, y), reach = corner, 0.4 * side
    pen.polygon([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)], hue)
    if text in "=≠":
        for level in (y - 0.055 * side, y + 0.055 * side):
            pen.line((x - 0.14 * side, level, x + 0.14 * side, level), "white", round(side / 18))
        if text == "≠":
            stroke = x - 0.08 * side, y + 0.16 * side, x + 0.08 * side, y - 0.16 * side
            pen.line(stroke, "white", round(side / 22))
    else:
        pen.text(corner, text, "white", font(face, side * (0.3 if len(text) < 3 else 0.22)), "mm")
