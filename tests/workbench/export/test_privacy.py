"""Nothing private leaves with an unsolved puzzle, by any way out."""

import json
import subprocess

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

import solvers
from solvers.board.model import Region
from solvers.core.annotations import Annotation, Point
from solvers.core.figures import FigureChoices
from solvers.core.made_for import MadeFor
from solvers.families import KINDS
from solvers.formats import png
from solvers.formats.readers_copy import readers_copy
from solvers.rules.cards.formulas import Formula
from tests.solvers.jigsaws.brute import jigsaw
from tests.workbench.export.looking import item_of, needs, pdf_pages, picture, save_from
from workbench import examples
from workbench.export.options import ExportOptions
from workbench.export.writing import file_of

MARKER = "SECRET"
EXAMPLES = {
    "strips": "forty-seven",
    "dominoes": "stepping-stones",
    "dice": "shy-cube",
    "jigsaws": "little-heart",
}
EDGE = (((0, 1), (0, 2)),)
PRIVATE_MARKS = {"guide": "47", "not_here": EDGE, "cuts": EDGE, "hidden_regions": (MARKER,)}
# A field that is in none of these sets fails the first test, until someone decides about it.
PRIVATE = {"notes", "key", "key_for", "arrangement"}
PARTLY_PRIVATE = {"puzzle", "marks", "annotations"}
SWITCHED = {"title", "statement", "credit"}
PUBLIC = {"kind", "hide_answers", "show_labels", "figure"}
PUBLIC_MARKS = {"numerals", "letters", "hide_seams"}

each_kind = pytest.mark.parametrize("kind", KINDS)


def plain(kind):
    return replace(examples.example(EXAMPLES[kind]), notes="", key="", hide_answers=False)


def planted(kind):
    """The plain document, with a marker in everything that is private."""
    document = plain(kind)
    puzzle, marks = document.puzzle, document.marks
    if hasattr(puzzle, "rules"):
        off = Formula(f"{MARKER} = 1", on=False, wording=MARKER)
        puzzle = replace(puzzle, rules=(*puzzle.rules, off))
    if hasattr(marks, "hidden_regions"):
        puzzle = replace(puzzle, regions=(*puzzle.regions, Region(MARKER, ((1, 1),))))
    private = {name: value for name, value in PRIVATE_MARKS.items() if hasattr(marks, name)}
    told = Annotation("text", (Point(1, -1),), MARKER, "solution")
    return replace(
        document,
        notes=MARKER,
        key=MARKER,
        key_for=MadeFor(MARKER),
        puzzle=puzzle,
        marks=replace(marks, **private),
        annotations=(*document.annotations, told),
    )


def solved(document):
    return replace(document, arrangement=solvers.solve(document).solutions[0])


def made(document, **choices):
    return file_of([item_of(document)], ExportOptions(pixels=400, **choices), solvers.Control())


def assert_unspoilt(content, kind):
    text = png.carried_text(content) if isinstance(content, bytes) else content
    assert MARKER not in text
    (copy,) = solvers.read(text)
    assert (copy.puzzle, copy.arrangement) == (plain(kind).puzzle, ())
    assert copy.marks == plain(kind).marks


@each_kind
def test_every_field_has_been_decided_about(kind):
    document = planted(kind)
    assert set(document.__struct_fields__) == PRIVATE | PARTLY_PRIVATE | SWITCHED | PUBLIC
    assert set(document.marks.__struct_fields__) <= {*PRIVATE_MARKS, *PUBLIC_MARKS}
    assert readers_copy(solved(document)) == readers_copy(plain(kind))
    assert solvers.read(solvers.dumps(document)) == [document]  # Save keeps everything.


@each_kind
@pytest.mark.parametrize("style", ["figure", "screen"])
@pytest.mark.parametrize("suffix", ["png", "svg", "html", "puzzle"])
def test_an_unsolved_file_is_the_same_with_and_without_the_secrets(qapp, kind, style, suffix):
    choices = {"format": suffix, "show": "puzzle", "style": style, "rules": True}
    assert made(solved(planted(kind)), **choices) == made(plain(kind), **choices)


@needs("pdftotext")
@each_kind
def test_so_is_a_worksheet(export, tmp_path, kind):
    pages = []
    for document in solved(planted(kind)), plain(kind):
        (tmp_path / "a.puzzle").write_text(solvers.dumps(document), encoding="utf-8")
        pdf = export("a.pdf", tmp_path / "a.puzzle", "--show", "board", "--cutouts")
        drawn = subprocess.run(["pdftoppm", "-r", "40", pdf], capture_output=True, check=True)
        pages.append(drawn.stdout)
    assert pages[0] == pages[1]


@each_kind
def test_a_picture_of_the_board_carries_no_secret(qapp, kind):
    assert_unspoilt(made(planted(kind), show="board"), kind)
    assert solvers.read(made(planted(kind), show="board"))[0].hide_answers


@each_kind
def test_a_solution_carries_only_the_key_and_annotations_that_it_prints(qapp, kind):
    document = replace(planted(kind), key="The key", key_for=None)
    (whole,) = solvers.read(made(document))
    assert (whole.key, whole.annotations, whole.notes) == ("The key", document.annotations, "")
    assert whole.puzzle == plain(kind).puzzle and not whole.hide_answers
    bare = png.carried_text(made(document, result=False, annotations=False))
    assert MARKER not in bare and "The key" not in bare


@each_kind
def test_the_clipboard_gets_no_secret(user, kind):
    user.open(solved(planted(kind)))
    board = QGuiApplication.clipboard()
    user.keys("Ctrl+C")
    assert_unspoilt(board.text(), kind)
    user.open(planted(kind))
    user.keys("Ctrl+Shift+C")
    user.wait(lambda: "picture is on the clipboard" in user.notice)
    assert_unspoilt(bytes(board.mimeData().data("image/png").data()), kind)
    board.clear()


def test_a_copied_selection_keeps_its_secrets_for_this_program(user):
    document = planted("dominoes")
    user.open(document)
    user.push("Design")
    user.page.canvas.setFocus()
    user.keys("S", "Ctrl+A", "Ctrl+C")
    assert json.loads(QGuiApplication.clipboard().text())["kind"] == "dominoes"
    assert MARKER not in QGuiApplication.clipboard().text()
    user.new("dominoes")
    user.page.canvas.setFocus()
    user.keys("Ctrl+V", "Return")
    assert MARKER in user.document.marks.hidden_regions


@each_kind
def test_the_first_slide_shows_no_secret(user, kind):
    """Pencil marks belong to the board that is presented, and every annotation has its room."""
    slides, secret = [], planted(kind)
    pencilled = {
        k: getattr(secret.marks, k) for k in ("guide", "not_here") if hasattr(secret.marks, k)
    }
    *others, told = secret.annotations
    harmless = replace(
        plain(kind),
        marks=replace(plain(kind).marks, **pencilled),
        annotations=(*others, replace(told, text="SERCET")),
    )
    for document in secret, harmless:
        user.open(document)
        user.wait_for_jobs()
        user.keys("F11")
        QApplication.processEvents()
        slides.append(user.page.grab().toImage())
        user.keys("Escape")
    assert slides[0] == slides[1]


@needs("pdftotext")
@pytest.mark.parametrize("suffix", ["png", "svg", "pdf", "puzzle"])
def test_what_is_switched_off_is_nowhere_in_the_file(export, tmp_path, suffix):
    note = Annotation("text", (Point(1, -1),), MARKER)
    words = dict.fromkeys(SWITCHED, MARKER)
    document = replace(plain("strips"), annotations=(note,), **words)
    (tmp_path / "in.puzzle").write_text(solvers.dumps(document), encoding="utf-8")

    def content(*switches):
        pieces = ["--cutouts"] if suffix == "pdf" else []
        path = export(f"out.{suffix}", tmp_path / "in.puzzle", *pieces, *switches)
        if suffix == "pdf":
            details = subprocess.run(["pdfinfo", path], capture_output=True, check=True).stdout
            return details.decode() + "".join(pdf_pages(path))
        return png.carried_text(path.read_bytes()) if suffix == "png" else path.read_text("utf-8")

    assert MARKER in content()
    assert MARKER not in content("--no-title", "--no-statement", "--no-annotations")


def test_a_hidden_region_stays_while_a_rule_needs_it():
    document = planted("dominoes")
    rules = (*document.puzzle.rules, Formula(f"sum({MARKER}) < 99"))
    copy = readers_copy(replace(document, puzzle=replace(document.puzzle, rules=rules)))
    assert copy.marks.hidden_regions == (MARKER,) and solvers.solve(copy).status == "solved"


def test_the_dialog_offers_the_readers_copy(user, tmp_path):
    user.open(solved(planted("jigsaws")))
    user.will_choose(tmp_path / "pupils")

    def choose(dialog):
        user.push("Puzzle", dialog)
        user.wait(lambda: "leaves out your notes" in dialog.status.text())
        assert not dialog.form.menus["show"].isVisible()
        save_from(user, dialog)

    user.in_dialog(user.window.commands.export.trigger, choose)
    assert_unspoilt((tmp_path / "pupils.puzzle").read_text(encoding="utf-8"), "jigsaws")
    assert user.document.notes == user.document.key == MARKER


def test_a_readers_copy_replaces_another_but_never_an_original(export, tmp_path, capsys):
    original = solvers.dumps(planted("dice"))
    (tmp_path / "mine.puzzle").write_text(original, encoding="utf-8")
    assert export("mine.puzzle", "forty-seven", status=2).read_text(encoding="utf-8") == original
    assert "mine.puzzle is a saved puzzle" in capsys.readouterr().err
    export("theirs.puzzle", tmp_path / "mine.puzzle")
    assert solvers.read_file(export("theirs.puzzle", "forty-seven"))[0].kind == "strips"
    assert not export("key.puzzle", "forty-seven", "--show", "solution", status=2).exists()


@pytest.mark.parametrize("style", ["figure", "screen"])
def test_a_surprise_holds_unless_the_picture_is_asked_for(qapp, style):
    hidden = FigureChoices(goal=False)
    one, other = (replace(jigsaw(each, "BW", "BW"), figure=hidden) for each in ("BW WB", "BB WW"))

    def alike(**choices):
        pictures = (picture(each, show="puzzle", style=style, **choices) for each in (one, other))
        return len({each.tobytes() for each in pictures}) == 1

    assert alike() and not alike(goal=True)


def test_an_original_is_spared_in_any_encoding(export, tmp_path):
    original = solvers.dumps(planted("dice")).encode("utf-16")
    (tmp_path / "mine.puzzle").write_bytes(original)
    assert export("mine.puzzle", "forty-seven", status=2).read_bytes() == original
