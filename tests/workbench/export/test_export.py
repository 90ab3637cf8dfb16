import errno
import os
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image, ImageSequence
from PySide6.QtGui import QGuiApplication, QImageReader, QPageRanges
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog

import solvers
from solvers.core.annotations import Annotation, Point
from solvers.core.control import Stopped
from solvers.families import KINDS
from tests.workbench.export.looking import needs, pdf_pages, pixels
from workbench import examples
from workbench.dominoes.painting import faces
from workbench.export import writing
from workbench.export.handouts import printing
from workbench.export.handouts.booklet import Booklet
from workbench.export.item import ExportItem
from workbench.export.options import FORMATS, ExportOptions
from workbench.painting.theme import LIGHT
from workbench.window.files import exporting

TITLE = '<b>A & B</b> "ü" 数'
FIRST = [examples.names(kind)[0] for kind in KINDS]
first_examples = pytest.mark.parametrize("name", FIRST)


@pytest.fixture
def titled(tmp_path):
    path = tmp_path / "titled.puzzle"
    document = replace(examples.example("forty-seven"), title=TITLE, notes="It is 47.")
    solved = replace(document, arrangement=solvers.solve(document).solutions[0])
    path.write_text(solvers.dumps(solved), encoding="utf-8")
    return path


@first_examples
def test_a_picture_is_cropped_to_an_even_margin(export, name):
    inked = pixels(export("a.png", name, "--transparent", "--width", 700), "RGBA")[..., 3] > 8
    rows, columns = np.flatnonzero(inked.any(axis=1)), np.flatnonzero(inked.any(axis=0))
    margins = [rows[0], columns[0], len(inked) - 1 - rows[-1], 699 - columns[-1]]
    assert min(margins) > 10 and max(margins) - min(margins) <= 3


@needs("rsvg-convert")
@first_examples
def test_the_svg_is_vector_and_looks_like_the_png_in_another_renderer(export, name, tmp_path):
    options = (name, "--rules", "--width", 900)
    svg = export("a.svg", *options)
    tags = {element.tag.split("}")[1] for element in ElementTree.parse(svg).iter()}
    assert not tags & {"image", "text"}
    subprocess.run(["rsvg-convert", svg, "-o", tmp_path / "svg.png"], check=True)
    apart = abs(pixels(tmp_path / "svg.png") - pixels(export("a.png", *options)))
    assert (apart.max(axis=2) > 110).mean() < 0.005


@pytest.fixture(scope="module")
def square_rigger():
    return ExportItem(examples.example("square-rigger"))


@first_examples
def test_the_ink_saving_theme_has_no_colour(export, name):
    picture = pixels(export("a.png", name, "--theme", "print", "--width", 400))
    assert (picture.max(axis=2) == picture.min(axis=2)).all()


def test_a_size_in_millimetres_sets_the_resolution(export):
    with Image.open(export("a.png", "forty-seven", "--mm", 127, "--dpi", 200)) as image:
        assert (image.width, round(image.info["dpi"][0])) == (1000, 200)
    assert (
        ElementTree.parse(export("a.svg", "forty-seven", "--mm", 127)).getroot().get("width")
        == "127mm"
    )


def test_a_picture_of_the_puzzle_does_not_carry_the_solution(export, titled):
    (carried,) = solvers.read_file(export("a.png", titled, "--show", "puzzle"))
    assert carried == replace(
        examples.example("forty-seven"), title=TITLE, notes="", hide_answers=True
    )
    with pytest.raises(solvers.PuzzleError, match="carries no puzzle"):
        solvers.read_file(export("b.png", titled, "--no-embed"))


@needs("pdftotext")
def test_a_title_stays_text(export, titled):
    assert ElementTree.parse(export("a.svg", titled)).getroot()[0].text == TITLE
    assert TITLE[:-2] in pdf_pages(export("a.pdf", titled))[0]  # the last sign needs a CJK font


@needs("pdftotext")
def test_a_booklet_has_worksheets_then_the_answers(export):
    pages = pdf_pages(export("a.pdf", *FIRST, "--paper", "letter"))
    titles = [f"{i}. {examples.example(name).title}" for i, name in enumerate(FIRST, 1)]
    assert [page.splitlines()[0] for page in pages[: len(FIRST) + 1]] == [*titles, "Answers"]
    puzzles, answers = "".join(pages[: len(FIRST)]), "".join(pages[len(FIRST) :])
    assert "6-0 5-0 3-3 2-0" in answers and "6-0 5-0" not in puzzles
    pages = pdf_pages(export("a.pdf", "square-rigger", "--show", "puzzle", "--cutouts"))
    assert "pieces to cut out" in "".join(pages[:2]) and "a board for the pieces" in pages[-1]


@needs("pdftotext")
def test_an_unfinished_or_slow_puzzle_does_not_stop_a_booklet(export, tmp_path):
    (tmp_path / "five.txt").write_text("XXX.X\n" * 5)
    key = pdf_pages(export("a.pdf", tmp_path / "five.txt", "forty-seven", status=2))[-1]
    assert "there are 5" in key and "is the largest number" in key
    key = pdf_pages(export("b.pdf", "magic-seven", "--timeout", 0.001, status=3))[-1]
    assert "time limit" in key
    assert not export("c.png", "magic-seven", "--timeout", 0.001, status=3).exists()


def print_to_file(user, path, pages=""):
    """A booklet of three worksheets and their answers, through the preview."""

    def choose(dialog):
        assert isinstance(dialog, QPrintPreviewDialog)
        printer = dialog.printer()
        printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
        printer.setOutputFileName(str(path))
        printer.setPageRanges(QPageRanges.fromString(pages))
        dialog.paintRequested.emit(printer)

    items = [ExportItem(examples.example(n)) for n in ("forty-seven", "seven-dice", "one-digit")]
    booklet = Booklet(items, ExportOptions(format="pdf"), solvers.Control())
    user.in_dialog(lambda: printing.preview(user.window, booklet), choose)
    return booklet


def test_print_sends_the_booklet_through_the_preview(user, tmp_path):
    booklet = print_to_file(user, tmp_path / "printed.pdf")
    assert (tmp_path / "printed.pdf").read_bytes().count(b"/Type /Page\n") == len(booklet.pages)


@needs("pdftotext")
def test_print_obeys_page_ranges(user, tmp_path):
    print_to_file(user, tmp_path / "printed.pdf", "1,3")
    first, second = pdf_pages(tmp_path / "printed.pdf")
    assert "Seven strips" in first and "One digit" in second


@pytest.mark.qt_log_ignore("QPainter::begin", extend=True)
@pytest.mark.parametrize(
    ("name", "pages", "cause"),
    [("gone/a.pdf", "", "a.pdf cannot be written"), ("a.pdf", "9-10", "9-10 is beyond its")],
)
def test_printing_nothing_says_why(user, tmp_path, name, pages, cause):
    with pytest.raises(solvers.PuzzleError, match=cause):
        print_to_file(user, tmp_path / name, pages)
    assert not (tmp_path / name).exists()


def test_a_picture_too_large_for_qt_to_read_is_still_copied(user, request):
    limit = QImageReader.allocationLimit()
    request.addfinalizer(lambda: QImageReader.setAllocationLimit(limit))
    QImageReader.setAllocationLimit(1)  # megabyte, in place of a picture of 67 megapixels
    user.open("seven-dice")
    user.keys("Ctrl+Shift+C")
    user.wait(lambda: "clipboard" in user.notice)
    board = QGuiApplication.clipboard()
    assert board.image().width() == 1200
    assert (
        solvers.read(bytes(board.mimeData().data("image/png").data()))[0].puzzle
        == user.document.puzzle
    )
    board.clear()


@pytest.mark.parametrize("suffix", [each for each in FORMATS if each not in ("puzzle", "md")])
def test_stop_is_heard_between_any_two_marks(square_rigger, qapp, suffix, tmp_path, monkeypatch):
    control, drawn, body = solvers.Control(), [], faces.body

    def stop_at_the_first_domino(*arguments):
        drawn.append(control.stop())
        body(*arguments)

    monkeypatch.setattr(faces, "body", stop_at_the_first_domino)
    with pytest.raises(Stopped):
        writing.write([square_rigger], ExportOptions(suffix), tmp_path / f"a.{suffix}", control)
    assert len(drawn) == 1 and not list(tmp_path.glob("a.*"))


@pytest.mark.parametrize(("output", "count"), [("fig.png", 2), ("fig-1.png", 1), ("link.png", 1)])
def test_no_input_is_overwritten(export, tmp_path, capsys, output, count):
    export("fig.png", "forty-seven", "seven-dice", "--width", 100)
    inputs = sorted(tmp_path.glob("fig-*.png"))
    os.link(inputs[0], tmp_path / "link.png")
    before = [path.read_bytes() for path in inputs]
    export(output, *inputs[:count], status=2)
    assert "is one of the inputs" in capsys.readouterr().err
    assert [path.read_bytes() for path in inputs] == before


def test_several_pictures_are_numbered_and_an_impossible_one_is_named(export, tmp_path, capsys):
    (tmp_path / "none.txt").write_text("XXX..\nXXXX.\nX..X.\n")
    export("set.svg", tmp_path / "none.txt", "forty-seven", "seven-dice", status=2)
    assert sorted(path.name for path in tmp_path.glob("set*")) == ["set-2.svg", "set-3.svg"]
    assert "set-1.svg was not written: There is no solution" in capsys.readouterr().err


@pytest.mark.parametrize(
    "arguments", [("forty-seven",), ("seven-dice",), ("first-grid", "--show=steps")]
)
def test_a_gif_moves_in_true_colours_and_holds_its_last_frame(export, arguments):
    with Image.open(export("a.gif", *arguments, "--width", 200, "--style=screen")) as film:
        frames = [
            (frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(film)
        ]
    assert len(frames) > 20 and frames[-1][1] >= 3000
    assert frames[0][0].tobytes() != frames[-1][0].tobytes()
    assert {frame.getpixel((1, 1)) for frame, _ in frames} == {LIGHT.paper.getRgb()[:3]}


@pytest.mark.parametrize(
    ("width", "limit"), [(16_385, "16,384 a side"), (12_000, "100 megapixels")]
)
def test_an_oversize_picture_is_refused(export, capsys, width, limit):
    assert not export("a.png", "seven-dice", "--width", width, "--style=screen", status=2).exists()
    assert limit in capsys.readouterr().err


def test_a_failed_or_cancelled_export_leaves_the_old_file_alone(
    export, tmp_path, monkeypatch, capsys
):
    old = tmp_path / "a.gif"
    old.write_bytes(b"old")
    control = solvers.Control()
    monkeypatch.setattr(control, "report", lambda *_: control.stop())
    with pytest.raises(Stopped):
        writing.write(
            [ExportItem(examples.example("seven-dice"))],
            ExportOptions("gif", pixels=99),
            old,
            control,
        )

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    export("a.gif", "seven-dice", "--width", 99, status=2)
    assert "the disk is full" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [old] and old.read_bytes() == b"old"


def test_the_dialog_previews_remembers_and_ignores_the_camera(user, tmp_path):
    def choose(dialog):
        user.wait(lambda: dialog.preview.images)
        before = dialog.preview.images
        user.push("Look and size", dialog)
        user.push("Transparent background", dialog)
        dialog.form.numbers["pixels"].setValue(500)
        user.wait(lambda: dialog.status.text().startswith("500 ×"))
        assert dialog.preview.images != before
        save(dialog)

    def save(dialog):
        user.push("Export PNG…", dialog)
        user.wait(lambda: not dialog.isVisible())

    user.open("forty-seven")
    user.will_choose(tmp_path / "a.png", tmp_path / "b.png")
    user.in_dialog(user.window.commands.export.trigger, choose)
    user.window.resize(1024, 700)
    user.wheel((1, 1), 3)
    user.in_dialog(user.window.commands.export.trigger, save)
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()
    assert pixels(tmp_path / "b.png", "RGBA")[0, 0, 3] == 0


@first_examples
@pytest.mark.parametrize("show", ["puzzle", "solution"])
def test_nothing_on_the_screen_gets_into_a_picture(user, name, show):
    options = ExportOptions(show=show, pixels=500, result=False, embed=False)
    page = user.open(name)
    user.solve()
    user.move((0, 0))
    seen = exporting.item_of(page)
    unseen = ExportItem(examples.example(name), outcome=seen.outcome, layout=seen.layout)
    from_window, from_file = (
        writing.file_of([each], options, solvers.Control()) for each in (seen, unseen)
    )
    assert hash(from_window) == hash(from_file)


def test_a_legal_board_that_is_not_the_best_is_not_captioned_with_the_answer(qapp):
    (document,) = solvers.read("N = 1")
    outcome = solvers.solve(document)
    (best,) = outcome.solutions[0]
    for die, headline in ((best, "20"), (replace(best, top=1, south=2), "")):
        item = ExportItem(replace(document, arrangement=(die,)), outcome=outcome)
        assert (
            item.result(item.frame(ExportOptions(show="board", style="screen"), solvers.Control()))[
                0
            ]
            == headline
        )


@pytest.mark.parametrize("show", ["puzzle", "solution"])
def test_hidden_seams_stay_hidden_in_a_picture_but_the_guide_goes(qapp, show):
    document = examples.example("forty-seven")
    marked = replace(document, marks=replace(document.marks, guide="47", hide_seams=True))
    marks = ExportItem(marked).frame(ExportOptions(show=show), solvers.Control()).document.marks
    assert marks.hide_seams and not marks.guide


def test_with_answers_hidden_the_dialog_starts_on_the_unsolved_puzzle(user):
    def look(dialog):
        assert dialog.form.options.show == "puzzle"

    user.open(replace(examples.example("forty-seven"), hide_answers=True))
    user.in_dialog(user.window.commands.export.trigger, look)


def test_a_screenshot_is_of_the_whole_window(user, tmp_path):
    user.will_choose(tmp_path / "shot.png")
    user.window.commands.screenshot.trigger()
    assert pixels(tmp_path / "shot.png").shape == (800, 1280, 3)


def test_an_svg_holds_each_letters_outline_once(export, tmp_path):
    texts = tuple(Annotation("text", (Point(-0.5, n / 2),), "@& " * 60) for n in range(20))
    document = replace(examples.example("forty-seven"), annotations=texts)
    (tmp_path / "a.puzzle").write_text(solvers.dumps(document), encoding="utf-8")
    bare, full = (
        export(f"{name}.svg", tmp_path / "a.puzzle", f"--{name}").read_text(encoding="utf-8")
        for name in ("no-annotations", "annotations")
    )
    assert full.count("<use") - bare.count("<use") == 20 * 120
    assert full.count("<path") - bare.count("<path") == 2
