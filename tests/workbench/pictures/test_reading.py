"""A picture is read exactly, or marked, or refused. It is never wrong in silence."""

import json
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageEnhance, ImageOps

import solvers
from solvers.core.control import Control, Stopped
from solvers.formats import puzzle_file
from solvers.rules.groups import cell_name
from tests.workbench.pictures.drawing import (
    FONTS,
    SMALL,
    digit_grid,
    font,
    number_grid,
    pip_grid,
    region_puzzle,
    says,
    screenshot,
    transcribe,
    worn,
)
from workbench import examples
from workbench.cli import main
from workbench.pictures import decoding, reader
from workbench.pictures.geometry import Box
from workbench.pictures.reader import NoPuzzle
from workbench.pictures.transcript import Spot

GRID = number_grid()
DRAWN = {
    "pips": lambda: (screenshot(region_puzzle(1)), region_puzzle(1)),
    "dark pips": lambda: (screenshot(region_puzzle(2), dark=True), region_puzzle(2)),
    "digits": lambda: (digit_grid(GRID, 1), GRID),
    "dots": lambda: (pip_grid(GRID), GRID),
}


def assert_exact(picture, truth):
    transcript = transcribe(picture)
    assert [transcript.sentence(doubt) for doubt in transcript.doubts] == []
    assert says(transcript, truth)


def is_honest(picture, truth):
    try:
        transcript = transcribe(picture)
    except NoPuzzle:
        return True
    return bool(transcript.doubts) or says(transcript, truth)


def marked(transcript):
    return [transcript.name(doubt.spot) for doubt in transcript.doubts if doubt.spot]


def exported(source, tmp_path, *options):
    if isinstance(source, dict):
        (tmp_path / "in.json").write_text(json.dumps(source))
    named = [str(tmp_path / "in.json")] if isinstance(source, dict) else ["--example", source]
    out = tmp_path / "out.png"
    assert main(["export", *named, "--show=puzzle", "--no-embed", f"-o{out}", *options]) == 0
    return decoding.decode(out.read_bytes())


@pytest.mark.parametrize("face", range(len(FONTS)))
@pytest.mark.parametrize("dark", [False, True])
def test_a_screenshot_of_pips_is_read_in_any_font_and_theme(face, dark):
    puzzle = region_puzzle(face % 4)
    assert_exact(screenshot(puzzle, face, 56 + 7 * face, dark, wide=face % 2), puzzle)


def test_neighbours_of_one_colour_are_told_apart_by_their_dashes():
    # The drawing has six colours, so the first region and the seventh are alike.
    totals = [(1, [[0, 0], [0, 1]]), *((1, [[0, column]]) for column in range(2, 7))]
    totals += [(4, [[1, 0], [1, 1]]), (2, [[1, 2]])]
    regions = [{"indices": cells, "type": "sum", "target": total} for total, cells in totals]
    puzzle = {"dominoes": [[0, 1], [1, 2], [1, 1], [1, 1], [2, 2]], "regions": regions}
    assert_exact(screenshot(puzzle), puzzle)


@pytest.mark.parametrize("face", range(len(FONTS)))
@pytest.mark.parametrize("dark", [False, True])
def test_a_grid_of_digits_is_read_in_any_font_and_theme(face, dark):
    rows = number_grid(3 + face % 7, face, holes=face % 3 == 1)
    assert_exact(digit_grid(rows, face, 26 + 5 * face, dark, ruled=face % 2 == 0), rows)


def test_numbers_of_two_digits_are_read():
    rows = number_grid(15)
    assert_exact(digit_grid(rows, 1, ruled=True), rows)


@pytest.mark.parametrize("seed", range(6))
def test_a_grid_of_pips_is_read_with_its_blanks_and_holes(seed):
    rows = number_grid(3 + seed % 4, seed, holes=seed > 2)
    assert_exact(pip_grid(rows, 36 + 8 * seed, dark=seed % 2), rows)


@pytest.mark.parametrize("theme", ["light", "dark", "print"])
@pytest.mark.parametrize("style", ["figure", "screen"])
def test_our_own_pictures_are_read(qapp, tmp_path, style, theme):
    options = f"--style={style}", f"--theme={theme}"
    for puzzle in (SMALL, region_puzzle(3, 12)):
        assert_exact(exported(puzzle, tmp_path, *options), puzzle)
    assert_exact(exported("courtyard", tmp_path, *options), examples.example("courtyard"))


@pytest.mark.parametrize("options", [["--labels"], ["--transparent", "--theme=dark"], ["--rules"]])
def test_what_a_figure_adds_does_no_harm(qapp, tmp_path, options):
    assert_exact(exported(region_puzzle(0), tmp_path, *options), region_puzzle(0))
    assert_exact(exported("hard-grid", tmp_path, *options), examples.example("hard-grid"))


@pytest.mark.parametrize("name", examples.names())
def test_no_example_s_figure_is_taken_for_another_puzzle(qapp, tmp_path, name):
    try:
        transcript = transcribe(exported(name, tmp_path, "--width=800"))
    except NoPuzzle:
        return
    document = examples.example(name)
    assert document.kind == "dominoes"
    if not transcript.doubts:
        read, puzzle = transcript.case().document.puzzle, document.puzzle
        assert says(transcript, document) and len(read.rules) == len(puzzle.rules)
        assert not (puzzle.walls or puzzle.joins or puzzle.pins)


@pytest.mark.parametrize("kind", DRAWN)
def test_a_picture_is_read_when_it_is_shrunk_tinted_or_lies_on_a_desktop(kind):
    picture, truth = DRAWN[kind]()
    assert says(transcribe(worn(picture, 0.6)), truth)
    warm = Image.fromarray((np.asarray(picture) * [1, 0.88, 0.7]).astype(np.uint8))
    assert_exact(warm, truth)
    assert_exact(ImageEnhance.Color(picture).enhance(0.75), truth)
    desktop = Image.radial_gradient("L").resize((1500, 1100)).convert("RGB")
    desktop.paste(picture, (420, 130))
    assert_exact(desktop, truth)


@pytest.mark.parametrize("kind", DRAWN)
def test_no_wear_or_crop_gives_a_wrong_reading_without_a_mark(kind):
    picture, truth = DRAWN[kind]()
    random, (width, height) = Random(kind), picture.size
    for scale in (0.45, 0.33, 0.25, 0.18):
        assert is_honest(worn(picture, scale, 50), truth), scale
    for _ in range(6):
        left, top, right, bottom = (random.choice([0, random.uniform(0, 0.4)]) for _ in range(4))
        box = left * width, top * height, (1 - right) * width, (1 - bottom) * height
        assert is_honest(picture.crop(box), truth), box


def test_a_smudged_digit_is_marked():
    picture = digit_grid(GRID, 1)
    ImageDraw.Draw(picture).circle((5.5 * 36, 4.5 * 36), 10, "#303030")
    assert "row 3, column 4" in marked(transcribe(picture))


def test_a_misprint_is_kept_and_the_numbers_that_are_too_many_are_marked():
    rows = [row.copy() for row in GRID]
    rows[1][1] = (rows[1][1] + 1) % 7
    transcript = transcribe(digit_grid(rows, 1))
    assert says(transcript, rows) and len(marked(transcript)) == 9
    assert f"too many {rows[1][1]}s; too few {GRID[1][1]}s" in transcript.doubts[0].reason


def test_a_lost_tag_is_marked_though_the_puzzle_would_be_solvable_without_it():
    picture = screenshot(SMALL)
    tag = transcribe(picture).box(Spot("tag", "D"))
    ImageDraw.Draw(picture).circle(tag.middle, 0.7 * tag.width, (222, 201, 193))
    assert "the tag of region D, from row 3, column 2" in marked(transcribe(picture))


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("pips", [[1, 2], [0, 0]])
def test_a_domino_that_was_laid_is_marked(pips, dark):
    picture = screenshot(SMALL | {"dominoes": [pips, *SMALL["dominoes"][1:]]}, dark=dark)
    transcript = transcribe(picture)
    domino = transcript.box(Spot("domino", 0)).grown(2)
    cell = transcript.lattice.box(transcript.corner)
    laid = picture.crop(domino).resize((122, 58))
    picture.paste(laid, (round(cell.left + 3), round(cell.top + 3)))
    ImageDraw.Draw(picture).rectangle(domino.grown(2), picture.getpixel((0, 0)))
    assert {"row 1, column 1", "row 1, column 2"} <= set(marked(transcribe(picture)))


@pytest.mark.parametrize("theme", ["light", "dark", "print"])
@pytest.mark.parametrize("field", ["walls", "joins"])
def test_a_wall_or_a_join_in_our_own_figure_is_marked(qapp, tmp_path, field, theme):
    for source, edge in (({"grid": GRID}, [[0, 0], [0, 1]]), (SMALL, [[0, 0], [1, 0]])):
        saved = json.loads(puzzle_file.dumps(solvers.read(json.dumps(source))[0]))
        saved["puzzle"][field] = [edge]
        marks = marked(transcribe(exported(saved, tmp_path, f"--theme={theme}")))
        assert {cell_name(cell) for cell in edge}.intersection(marks)


def test_a_tray_that_is_cut_off_is_a_doubt():
    picture = screenshot(region_puzzle(1))
    transcript = transcribe(picture.crop((0, 0, picture.width, picture.height - 75)))
    assert "14 cells, but the tray has 4 dominoes" in transcript.doubts[0].reason


def test_dominoes_that_lose_their_lowest_pips_to_the_edge_are_marked():
    picture = screenshot(SMALL)
    last = transcribe(picture).box(Spot("domino", 3))
    transcript = transcribe(picture.crop((0, 0, picture.width, last.bottom - 6)))
    assert marked(transcript) == [f"domino {number}" for number in (1, 2, 3, 4)]


@pytest.mark.parametrize("kind", ["pips", "digits"])
def test_two_puzzles_side_by_side_are_a_doubt(kind):
    picture, _ = DRAWN[kind]()
    both = Image.fromarray(np.hstack([np.pad(picture, [(0, 0), (0, 90), (0, 0)], "edge"), picture]))
    assert any("more than one puzzle" in doubt.reason for doubt in transcribe(both).doubts)


@pytest.mark.parametrize("colour", ["black", "grey", "red"])
@pytest.mark.parametrize("shape", ["rectangle", "ellipse"])
def test_whatever_lies_on_a_domino_or_a_tag_is_marked(colour, shape):
    picture = screenshot(SMALL)
    clean, cover = transcribe(picture), getattr(ImageDraw.Draw(picture), shape)
    domino, tag = clean.box(Spot("domino", 3)), clean.box(Spot("tag", "A"))
    cover(domino._replace(right=domino.middle[0]).grown(-4), colour)
    cover(tag._replace(right=tag.middle[0] + 2).grown(-2)._replace(top=tag.top + 8), colour)
    assert {"domino 4", "the tag of region A, from row 1, column 1"} <= set(
        marked(transcribe(picture))
    )


def test_a_board_that_fills_the_screen_is_read_between_the_words_and_the_tray():
    picture = screenshot(SMALL)
    clean, pen = transcribe(picture), ImageDraw.Draw(picture)
    board = Box.around(map(clean.lattice.box, clean.cells))
    pen.text(
        (20, board.top - 32), "Place all the dominoes within the board", "black", font(1, 18), "lm"
    )
    pen.rectangle((0, board.bottom + 11, picture.width, board.bottom + 40), "white")
    assert_exact(picture, SMALL)
    pen.rectangle((0, board.bottom + 3, picture.width, board.bottom + 40), "white")
    assert "the tag of region D, from row 3, column 2" in marked(transcribe(picture))


def test_a_pointer_on_a_blank_half_is_not_taken_for_a_pip():
    picture = screenshot(SMALL)
    domino = transcribe(picture).box(Spot("domino", 2))
    x, y = domino.left + 0.23 * domino.width, domino.middle[1]
    ImageDraw.Draw(picture).polygon([(x - 1, y - 6), (x + 4, y + 2), (x - 1, y + 5)], "#303030")
    assert marked(transcribe(picture)) == ["domino 3"]


def test_a_reading_with_no_solution_is_a_doubt():
    (doubt,) = transcribe(screenshot(SMALL | {"dominoes": [[0, 0]] * 3 + [[0, 1]]})).doubts
    assert "no solution" in doubt.reason


def prose():
    picture = Image.new("RGB", (700, 400), "white")
    text = "In 1984 the 28 dominoes lay in 7 rows of 8.\n" * 12
    ImageDraw.Draw(picture).multiline_text((20, 20), text, "black", font(1, 22))
    return picture


SUDOKU = [[(3 * row + row // 3 + column) % 9 + 1 for column in range(9)] for row in range(9)]
OTHERS = {
    "a blank": lambda: Image.new("RGB", (400, 300), "white"),
    "a dot": lambda: Image.new("RGB", (1, 1)),
    "a strip": lambda: Image.new("RGB", (3000, 2), "red"),
    "noise": lambda: Image.fromarray(np.random.default_rng(0).integers(0, 256, (500, 500, 3), "B")),
    "a photo": lambda: ImageOps.colorize(
        Image.effect_mandelbrot((640, 480), (-2, -1, 1, 1), 60), "navy", "orange"
    ),
    "prose": prose,
    "a solved sudoku": lambda: digit_grid(SUDOKU, ruled=True),
    "a sudoku": lambda: digit_grid(
        [[n if n % 3 != r % 3 else None for n in row] for r, row in enumerate(SUDOKU)]
    ),
    "a calendar": lambda: digit_grid([list(range(start, start + 7)) for start in (1, 8, 15, 22)]),
    "a binary puzzle": lambda: digit_grid([[(r + c) // 2 % 2 for c in range(8)] for r in range(8)]),
    "a grid on its side": lambda: digit_grid(GRID).rotate(90, expand=True),
}


@pytest.mark.parametrize("name", OTHERS)
def test_any_other_picture_is_refused(name):
    with pytest.raises(NoPuzzle):
        transcribe(OTHERS[name]())


def test_a_reading_can_be_stopped():
    control = Control()
    control.stop()
    with pytest.raises(Stopped):
        reader.transcribe(digit_grid(GRID), control)
