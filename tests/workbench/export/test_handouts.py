"""Booklets and sheets as they come off a photocopier."""

import random
import re

import pytest
from msgspec.structs import replace

import solvers
from solvers.core.figures import FigureChoices
from solvers.dominoes.pieces import DoubleSet
from solvers.formats import reading
from solvers.formats.readers_copy import readers_copy
from solvers.jigsaws.board import board_of
from solvers.jigsaws.stock.sets import polyominoes
from tests.solvers.dominoes.samples import made
from tests.workbench.export.looking import (
    booklet_of,
    frame_of,
    item_of,
    picture,
    texts_of,
    written_on,
)
from workbench import examples
from workbench.dominoes.painting.scene import DominoScene
from workbench.export.dialog.export_dialog import ExportDialog
from workbench.export.options import ExportOptions
from workbench.jigsaws.painting.nesting import nest
from workbench.painting import draw
from workbench.widgets import dialogs

pytestmark = pytest.mark.usefixtures("qapp")

TOWERS = "N = 1, 2, 3, 4, 7, 8"


def smallest(booklet):
    return min(line.points for page in written_on(booklet)[0] for line in page)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_the_answers_begin_a_sheet_of_their_own(count):
    pages = texts_of(booklet_of(*["one-digit"] * count, show="solution", heading="Winter <b>"))
    (first,) = (index for index, page in enumerate(pages) if "Answers" in page)
    assert first % 2 == 0 and first >= count
    assert pages[0].startswith("Winter <b>")
    assert all(page.endswith(f"Winter <b>  ·  {i}") for i, page in enumerate(pages, 1))


def test_no_title_is_made_up():
    untitled = replace(examples.example("keyhole"), title="")
    assert texts_of(booklet_of(untitled))[0].startswith("Lay all")
    for choices in ({}, {"sheet": True}):
        text = " ".join(texts_of(booklet_of(untitled, untitled, show="solution", **choices)))
        assert "Puzzle 2" in text and "domino board" not in text and "layout" not in text


@pytest.mark.parametrize("per_page", [2, 4, 6, 9])
def test_shared_pages_take_more_paper_and_not_smaller_type(per_page):
    wordy = replace(examples.example("keyhole"), statement="Many words. " * 200)
    names = ("first-grid", "stepping-stones", "square-rigger", "one-digit")
    booklet = booklet_of(wordy, *names, per_page=per_page)
    assert smallest(booklet) >= 8
    text = " ".join(texts_of(booklet))
    assert text.count("Many") == 200 and re.findall(r"\b(\d)\. [A-Z]", text)[-1] == "5"
    assert per_page < 4 or "fewer" in booklet.remarks[0]


def test_what_the_puzzles_of_a_page_share_is_printed_once():
    (page,) = texts_of(booklet_of(*["stepping-stones"] * 4, per_page=4))
    assert page.count("Lay the six") == page.count("A plain number") == 1
    (page,) = texts_of(booklet_of("stepping-stones", per_page=4))
    assert page.count("Lay the six") == 4


def test_a_sheet_has_its_title_one_legend_and_as_many_pages_as_it_needs():
    choices = {"show": "solution", "sheet": True, "working": True, "heading": "Towers"}
    with_nets = booklet_of(*solvers.read(TOWERS), **choices)
    pages = texts_of(with_nets)
    assert pages[0].startswith("Towers") and " ".join(pages).count("Hatched") == 1
    assert smallest(with_nets) >= 8 and len(re.findall(r" = \d", " ".join(pages))) == 25
    bare = " ".join(texts_of(booklet_of(*solvers.read(TOWERS), nets=False, **choices)))
    assert "Hatched" not in bare and len(re.findall(r" = \d", bare)) == 25


@pytest.mark.parametrize(("columns", "parts"), [(20, 0), (60, 3)])
@pytest.mark.parametrize("sheet", [False, True])
def test_a_wide_board_lies_on_its_side_or_comes_in_parts(columns, parts, sheet):
    wide = made(2, columns, set=DoubleSet(12), use_all=False)
    booklet = booklet_of(wide, labels=True, sheet=sheet)
    assert smallest(booklet) >= 8 and not booklet.problems
    assert sheet or " ".join(texts_of(booklet)).count("to join") == parts


@pytest.mark.parametrize("name", ["keyhole", "stepping-stones", "five-dominoes"])
@pytest.mark.parametrize("choices", [{}, {"style": "screen", "theme": "print", "verdicts": False}])
def test_a_tag_lies_inside_its_region_and_covers_no_pip(name, choices):
    frame = frame_of(name, **choices)
    scene = DominoScene(frame)
    assert scene.tags
    for tag in scene.tags:
        corners = (tag.rect.topLeft(), tag.rect.bottomRight())
        assert set(map(draw.cell_at, corners)) <= set(tag.tag.region.cells)
    centres, radius = scene.look.dots(12, 1)
    reach = max(max(abs(at.y()), abs(at.x() - 30)) for at in centres) + radius
    reach = max(
        reach, max(abs(at.y()) for at in scene.look.dots(6, 1)[0]) + scene.look.dots(6, 1)[1]
    )
    for cell in frame.document.puzzle.regions[0].cells:
        pips = draw.cell_rect(cell, inset=draw.CELL / 2 - reach)
        assert not any(pips.intersects(tag.rect) for tag in scene.tags)


def test_a_solved_board_in_black_and_white_has_its_regions_borders():
    bare = {"theme": "print", "title": False, "tags": False, "pixels": 300}
    black = [(picture("keyhole", regions=on, **bare) < 60).mean() for on in (True, False)]
    assert black[0] > 1.2 * black[1]


def test_the_key_shows_the_authors_solution_but_not_a_lesser_board():
    document = examples.example("five-dominoes")
    own = solvers.solve(document, limit=5).solutions[-1]
    assert frame_of(replace(document, arrangement=own)).document.arrangement == own
    (die,) = solvers.read("N = 1")
    (best,) = solvers.solve(die).solutions[0]
    poor = replace(die, arrangement=(replace(best, top=1, south=2),))
    assert frame_of(poor).document.arrangement == (best,)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_pentominoes_have_their_letters_and_share_a_page_with_their_board(paper):
    (page,), _ = written_on(booklet_of("pentominoes", cutouts=True, paper=paper))
    assert sorted(line.words for line in page if len(line.words) == 1) == list("FILNPTUVWXYZ")


def test_only_a_set_of_pentominoes_takes_their_letters():
    puzzle = examples.example("pentominoes").puzzle
    square = polyominoes(4)[-1]
    names = board_of(replace(puzzle, pieces=(square, *polyominoes(5)))).names
    assert names[0] == "A" and sorted(names[1:]) == list("FILNPTUVWXYZ")
    assert board_of(replace(puzzle, pieces=(square, polyominoes(5)[0]))).names == ["A", "B"]


@pytest.mark.parametrize("seed", range(5))
def test_nested_pieces_never_overlap(seed):
    chance = random.Random(seed)
    looks = board_of(
        replace(examples.example("pentominoes").puzzle, pieces=tuple(polyominoes(6)))
    ).looks
    pieces = [[each.cells] for each in chance.choices(looks, k=30)]
    places = nest(pieces, 9)
    cells = [
        (r + at[0], c + at[1])
        for (shape,), (_, at) in zip(pieces, places, strict=True)
        for r, c in shape
    ]
    assert len(set(cells)) == 180 and max(column for _, column in cells) < 9
    assert max(row for row, _ in cells) < 36


def test_several_readers_copies_make_a_collection(export, tmp_path):
    secret = replace(examples.example("keyhole"), notes="SECRET", figure=FigureChoices(title=False))
    (tmp_path / "in.puzzle").write_text(solvers.dumps(secret), encoding="utf-8")
    for _ in range(2):  # One such copy may replace another.
        out = export("out.puzzle", "one-digit", tmp_path / "in.puzzle", "--heading", "Both")
    saved = reading.read_content(out.read_bytes())
    assert saved.title == "Both" and b"SECRET" not in out.read_bytes()
    assert saved.members == tuple(map(readers_copy, (secret, examples.example("one-digit"))))
    assert reading.read_content(export("again.puzzle", out).read_bytes()) == saved


def test_the_command_line_names_what_is_impossible_or_not_unique(export, capsys):
    export("a.pdf", "one-digit", "no-number", "almost-unique", "--show", "puzzle")
    said = capsys.readouterr().err
    assert "Impossible: no. 2 “No number?”" in said and "Not unique: no. 3" in said
    assert "no. 1" not in said


@pytest.mark.parametrize("waits", [True, False])
def test_the_dialog_names_them_before_anything_is_written(user, tmp_path, monkeypatch, waits):
    asked = []
    monkeypatch.setattr(dialogs, "ask", lambda *arguments: asked.append(arguments[2]) or "Go On")
    items = [item_of(name) for name in ("one-digit", "almost-unique")]
    options = ExportOptions("pdf", "puzzle")
    dialog = ExportDialog(user.window, items, items[0], options, tmp_path / "a", selected=[])
    dialog.show()
    user.will_choose(tmp_path / "a.pdf")
    if waits:
        user.wait(dialog.form.doubts.isVisible)
        asked.append(dialog.form.doubts.text())
    dialog.save.click()
    user.wait(lambda: not dialog.isVisible())
    assert asked == ["Not unique: no. 2 “Almost unique”."] and (tmp_path / "a.pdf").exists()
