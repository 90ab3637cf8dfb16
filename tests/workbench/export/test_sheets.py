import re

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication, QImage, QPicture

import solvers
from tests.workbench.export.looking import frame_of, item_of, needs, pdf_pages, pick, save_from
from workbench import examples
from workbench.dominoes.painting import faces
from workbench.export.figures import sheet
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.export.writing import file_of
from workbench.family.view import view_of

pytestmark = [pytest.mark.usefixtures("qapp"), needs("pdftotext")]

TOWERS = "".join(f"N = {count}\n" for count in (1, 2, 3, 4, 7, 8))


@pytest.fixture
def placed(monkeypatch):
    """Each picture of the last sheet that was painted: its frame, its scale and its room."""
    found = {}

    def note(painter, frame, scene, room, theme):
        found[room.getRect()] = frame, room.width() / scene.width(), room

    monkeypatch.setattr(sheet, "paint_scene", note)
    return found.values()


def test_six_towers_with_their_sums_reach_one_page_in_a_few_actions(user, tmp_path):
    def choose(dialog):
        user.push("PDF", dialog)
        user.push("Each die's sum", dialog)
        user.push("With its net", dialog)
        assert dialog.save.text() == "Export PDF…"
        save_from(user, dialog)

    QGuiApplication.clipboard().setText(TOWERS)
    user.keys("Ctrl+V")
    user.will_choose(tmp_path / "towers.pdf")
    user.in_dialog(lambda: user.keys("Ctrl+E"), choose)
    (page,) = pdf_pages(tmp_path / "towers.pdf")
    assert sorted(map(int, re.findall(r"shows\s(\d+)\spips", page))) == [20, 36, 51, 60, 99, 104]
    sums = list(map(int, re.findall(r"\d = (\d+)", page)))
    assert len(sums) == 25 and sum(sums) == 20 + 36 + 51 + 60 + 99 + 104
    assert "Exported towers.pdf" in user.window.tabs.case_list.summary.text()


def test_the_open_tabs_make_one_sheet(user, tmp_path):
    def choose(dialog):
        pick(dialog.form.scope, "All 2 open puzzles, on one sheet")
        pick(dialog.form.menus["show"], "The puzzle beside its solution")
        user.wait(lambda: "4 figures" in dialog.status.text())
        save_from(user, dialog)

    user.open("one-digit")
    user.open("keyhole")
    user.will_choose(tmp_path / "all.png")
    user.in_dialog(user.window.commands.export.trigger, choose)
    assert [each.name for each in tmp_path.glob("all*")] == ["all.png"]


def test_a_sheet_has_one_scale_and_the_columns_asked_for(export, placed):
    names = ("one-digit", "seven-dice", "hundred-in-a-heap", "extreme-grid", "keyhole")
    export("a.png", *names, "--sheet", 2, "--style", "figure")
    cells = [view_of(f.document.kind).surface(f).unit * scale for f, scale, _ in placed]
    assert cells == pytest.approx([cells[0]] * 5)
    rooms = [room for _, _, room in placed]
    assert len({round(room.center().x()) for room in rooms}) == 2
    assert not any(a.intersects(b) for a in rooms for b in rooms if a is not b)


@pytest.mark.parametrize(
    ("name", "limit", "shown"), [("five-dominoes", 7, 7), ("almost-unique", 9, 3)]
)
def test_the_first_solutions_are_all_different(export, placed, name, limit, shown):
    export("a.svg", name, "--limit", limit, "--sheet", 3)
    assert (
        len({frozenset(frame.document.arrangement) for frame, _, _ in placed})
        == len(placed)
        == shown
    )


def test_an_impossible_puzzle_keeps_its_place_on_a_sheet_and_says_why(export):
    (page,) = pdf_pages(export("a.pdf", "no-number", "one-digit", "--sheet", "auto"))
    assert "There is no solution" in page and "is the largest" in page


def test_the_width_of_a_grid_is_not_the_width_of_a_sheet(export, tmp_path):
    (tmp_path / "flat.txt").write_text("0 0 1 0 1 1\n")
    export(
        "a.png", tmp_path / "flat.txt", tmp_path / "flat.txt", "--columns", 3, "--show", "puzzle"
    )
    assert [solvers.read_file(each)[0].puzzle.columns for each in tmp_path.glob("a-*")] == [3, 3]


@pytest.mark.parametrize(
    ("output", "arguments", "cause"),
    [
        ("a.gif", ["--sheet", 2], "A GIF shows one board"),
        ("a.gif", ["--show", "both"], "A GIF shows one board"),
        ("a.png", ["--per-page", 4], "--per-page is for worksheets"),
        ("a.pdf", ["--sheet", 2, "--name-line"], "--name-line is for worksheets"),
        ("a.pdf", ["--copies", 2], "goes with --cutouts"),
        ("a.pdf", ["--cutouts", "--copies", 41], "at most 40"),
        ("a.png", ["--limit", 10**9], "at most 100"),
    ],
)
def test_choices_that_do_not_go_together_are_refused(export, capsys, output, arguments, cause):
    assert not export(output, "magic-six", *arguments, status=2).exists()
    assert cause in capsys.readouterr().err


def test_too_many_figures_are_refused_before_any_is_solved():
    items = [item_of("one-digit") for _ in range(101)]
    with pytest.raises(solvers.PuzzleError, match="at most 100 figures"):
        file_of(items, ExportOptions(sheet=True), solvers.Control())
    assert not any(each.outcome for each in items)


@pytest.mark.parametrize(
    ("show", "tasks", "answers"), [("puzzle", 1, 0), ("key", 0, 1), ("solution", 1, 1)]
)
def test_a_handout_has_worksheets_a_key_or_both(export, show, tasks, answers):
    pages = pdf_pages(export("a.pdf", "forty-seven", "--show", show, "--name-line"))
    text = "".join(pages)
    assert len(pages) == tasks + answers + tasks * answers
    assert (text.count("Lay all"), text.count("Name"), text.count("47")) == (tasks, tasks, answers)


def test_small_puzzles_share_a_page_and_one_alone_is_repeated(export):
    names = ("first-grid", "hard-grid", "one-digit", "stepping-stones", "courtyard")
    pages = pdf_pages(export("a.pdf", *names, "--per-page", 4, "--style", "figure"))
    assert [len(re.findall(r"^\d\. ", page, re.MULTILINE)) for page in pages] == [4, 1, 4, 1]
    (page,) = pdf_pages(export("b.pdf", "keyhole", "--per-page", 4, "--show=puzzle", "--name-line"))
    assert page.count("Keyhole") == page.count("Name") == 4


@pytest.mark.parametrize(("copies", "pages"), [(1, 1), (3, 1), (10, 2)])
def test_six_dominoes_and_their_board_take_one_page(export, monkeypatch, copies, pages):
    drawn, body = [], faces.body

    def measure(painter, piece, look, *rest):
        if isinstance(painter.device(), QImage | QPicture):
            return
        across = painter.transform().mapRect(look.body)
        drawn.append(across)
        inch = painter.device().logicalDpiX()
        assert max(across.width(), across.height()) / inch * 25.4 == pytest.approx(39, abs=1.1)
        body(painter, piece, look, *rest)

    monkeypatch.setattr(faces, "body", measure)
    arguments = ("--cutouts", "--copies", copies, "--show=puzzle", "--style=figure")
    assert len(pdf_pages(export("a.pdf", "stepping-stones", *arguments))) == pages
    assert len(drawn) == 6 * copies


@pytest.mark.parametrize("name", ["forty-seven", "one-multiplication", "seven-dice"])
@pytest.mark.parametrize("style", ["figure", "screen"])
def test_a_worksheet_of_the_board_never_prints_the_answer(name, style):
    document = examples.example(name)
    outcome = solvers.solve(document)
    (layout, *_) = outcome.solutions
    for laid, printed in ((layout, ()), (layout[:2], layout[:2])):
        item = ExportItem(replace(document, arrangement=laid), outcome=outcome)
        frame = frame_of(item, format="pdf", show="board", style=style)
        assert frame.document.arrangement == printed
        assert not frame.show.answers and item.result(frame) == ("", "")
