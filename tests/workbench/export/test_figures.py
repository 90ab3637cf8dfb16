import io

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtGui import QFontDatabase, QGuiApplication

import solvers
from solvers.core.annotations import Annotation, Point
from solvers.core.figures import PARTS, FigureChoices, Viewpoint
from tests.workbench.export.looking import (
    frame_of,
    item_of,
    needs,
    pdf_pages,
    picture,
    pixels,
    save_from,
)
from workbench import examples
from workbench.dice.painting.camera import DiceScreen, Display
from workbench.export import writing
from workbench.export.dialog.preview import idle_switches
from workbench.export.figures.words import lettered
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.painting import draw
from workbench.painting.frame import Frame
from workbench.painting.theme import LIGHT
from workbench.strips.painting.scene import StripsScene
from workbench.window.files import exporting

pytestmark = pytest.mark.usefixtures("qapp")


def has(image, colour):
    return (abs(image - colour.getRgb()[:3]).max(axis=2) < 6).sum() > 10


def with_puzzle(name, **fields):
    document = examples.example(name)
    return replace(document, puzzle=replace(document.puzzle, **fields))


def written(monkeypatch, what, **choices):
    """Every text that is drawn."""
    words, text = [], draw.text
    monkeypatch.setattr(draw, "text", lambda *a, **k: (words.append(a[2]), text(*a, **k)))
    picture(what, **choices)
    monkeypatch.setattr(draw, "text", text)
    return " ".join(words)


@pytest.mark.parametrize("name", ["square-rigger", "smallest", "matching-arch", "sevens-inside"])
def test_a_figure_has_none_of_the_editors_marks(name):
    item = item_of(name)
    assert has(picture(item, style="screen", pixels=900), LIGHT.accent)
    figure = picture(item, pixels=900)
    assert tuple(figure[0, 0]) == (255, 255, 255)
    assert not any(has(figure, each) for each in (LIGHT.accent, LIGHT.holds))
    assert has(figure, LIGHT.given) or name.endswith(("arch", "inside"))


@pytest.mark.parametrize("name", ["square-rigger", "smallest", "matching-arch"])
@pytest.mark.parametrize("choices", [{}, {"style": "screen", "theme": "print"}])
def test_a_pin_is_never_a_dot_that_could_pass_for_a_pip(monkeypatch, name, choices):
    pins = []
    monkeypatch.setattr(draw, "pin", lambda *arguments: pins.append(arguments))
    picture(name, **choices)
    assert not pins
    picture(name, style="screen")
    assert pins


@pytest.mark.parametrize(
    ("name", "heading"),
    [("stepping-stones", "THE DOMINOES"), ("forty-seven", "THE STRIPS"), ("seven-dice", "TRAY")],
)
def test_a_figures_tray_has_no_furniture_and_goes_when_it_is_empty(monkeypatch, name, heading):
    assert frame_of(name, show="puzzle").show.tray and not frame_of(name).show.tray
    assert heading not in written(monkeypatch, name, show="puzzle")
    assert heading in written(monkeypatch, name, show="puzzle", style="screen")


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("first-grid", ""),
        ("five-in-a-heap", "The stack shows 74 pips on 15 faces."),
        ("one-multiplication", "The answer is 1245."),
        ("seven-dice", "The stack shows 99 pips on 20 faces, so they do not reach 100."),
        ("sevens-inside", "The possible answers are 32, 33 and 36."),
        ("make-2026", ""),
        ("straight-threes", ""),
        ("forty-seven", "47 is the largest number that these 7 strips can show."),
    ],
)
def test_a_figures_caption_is_the_answer_or_nothing(name, sentence):
    item = item_of(name)
    headline, caption = item.result(frame_of(item))
    assert not headline and caption == sentence
    item.document = replace(item.document, key="My own words.")
    assert item.result(frame_of(item)) == ("", "My own words.")
    assert item.result(frame_of(item, show="puzzle")) == ("", "")


SWITCHED = {
    "tray": ("keyhole", "puzzle"),
    "regions": ("keyhole", "solution"),
    "tags": ("keyhole", "solution"),
    "verdicts": ("enigma-1314", "solution"),
    "goal": ("two-hearts", "puzzle"),
    "working": ("seven-dice", "solution"),
    "nets": ("seven-dice", "solution"),
    "chart": ("forty-seven", "puzzle"),
}


@pytest.fixture(scope="module")
def marked():
    """A solved board with a mark of nearly every kind."""
    document = examples.example("rising-primes")
    outcome = solvers.solve(document)
    (layout, *_) = outcome.solutions
    puzzle = replace(document.puzzle, joins=(tuple(sorted(layout[0].cells)),))
    edges = {tuple(sorted(each.cells)) for each in layout}
    wall = next(((0, x), (0, x + 1)) for x in range(4) if ((0, x), (0, x + 1)) not in edges)
    document = replace(
        document,
        puzzle=replace(puzzle, walls=(wall,)),
        arrangement=layout,
        annotations=(Annotation("tint", (Point(0.5, 0.5),)),),
    )
    return ExportItem(document, Frame(document, lit=((1, 1),)), solvers.solve(document))


@pytest.mark.parametrize("style", ["figure", "screen"])
@pytest.mark.parametrize("part", PARTS)
def test_each_switch_changes_the_picture(marked, part, style):
    what, show = SWITCHED.get(part, (marked, "board"))
    item = item_of(what)
    choices = {"show": show, "style": style, "working": True}
    on, off = (picture(item, **choices | {part: each}) for each in (True, False))
    assert not np.array_equal(on, off)


def test_the_switches_that_would_change_nothing_are_found():
    idle = idle_switches(item_of("keyhole"), ExportOptions(), solvers.Control())
    assert {"walls", "joins", "outline", "annotations", "result"} <= idle
    assert not idle & {"regions", "tags", "title", "rules", "statement", "labels"}


@pytest.mark.parametrize("name", ["first-grid", "forty-seven", "prime-steps"])
def test_the_list_of_rules_omits_what_goes_without_saying(name):
    item = item_of(name)
    frame = frame_of(item, show="puzzle")
    assert set(item.view.rule_list(frame)) < {check.sentence for check in frame.checks}


def test_regions_have_letters_only_if_a_listed_rule_may_use_them():
    assert not frame_of("stepping-stones", show="puzzle", rules=True).show.names
    assert frame_of("enigma-524", show="puzzle", rules=True).show.names


def test_the_typeface_is_used_on_faces_too_and_a_missing_one_is_refused():
    other = next(name for name in QFontDatabase.families() if QFontDatabase.isFixedPitch(name))
    item, bare = item_of("prime-steps"), {"title": False, "result": False, "values": False}
    usual = picture(item, **bare)
    assert not np.array_equal(picture(item, typeface=other, **bare), usual)
    assert np.array_equal(picture(item, **bare), usual)
    with pytest.raises(solvers.PuzzleError, match="“No Such Type” is not installed"):
        picture(item, typeface="No Such Type")


def test_every_typeface_that_the_dialog_offers_is_accepted(user):
    def look(dialog):
        menu = dialog.form.menus["typeface"]
        assert menu.count() > 1
        for name in map(menu.itemData, range(menu.count())):
            with lettered(ExportOptions(typeface=name)):
                assert draw.TYPEFACE.get() == name

    user.open("one-digit")
    user.in_dialog(user.window.commands.export.trigger, look)


def test_the_working_has_each_dies_sum(monkeypatch):
    (three,) = solvers.read("N = 3")
    words = written(monkeypatch, three, working=True)
    assert words.count("3 + 4 + 5 + 6 = 18") == 2 * words.count(" 4 + 5 + 6 = 15") > 0
    assert "Hatched faces are hidden." in words
    assert "=" not in written(monkeypatch, three, working=True, show="puzzle")
    tall = written(monkeypatch, "trillion-dice", working=True)
    assert "in each of 249,999,999,995 layers" in tall
    with pytest.raises(solvers.PuzzleError, match="at most 125 dice"):
        picture(with_puzzle("five-in-a-heap", count=126), working=True)


@pytest.mark.parametrize(("count", "told"), [(1, False), (8, True)])
def test_hatching_is_explained_only_where_there_is_some(monkeypatch, count, told):
    (document,) = solvers.read(f"N = {count}")
    seen = Frame(document, screen=DiceScreen(display=Display.EXPLODED))
    assert ("Hatched" in written(monkeypatch, ExportItem(document, seen))) == told


def test_why_not_is_exported_with_its_number_and_its_reason(user):
    page = user.open("forty-seven")
    user.wait_for_jobs()
    page.editor.reasons.ask("48")
    user.wait(lambda: page.editor.reasons.reply)
    page.desk.player.seek(page.desk.player.animation.beats)

    def look(dialog):
        assert dialog.form.options.show == "board"

    user.in_dialog(user.window.commands.export.trigger, look)
    item = exporting.item_of(page)
    _, caption = item.result(frame_of(item, show="board"))
    assert not StripsScene(frame_of(item, show="board")).has_tray
    assert "48" in caption and caption.startswith(page.editor.reasons.reply.message)


def test_the_choices_are_saved_and_make_the_figure_again(user, export, tmp_path):
    def choose(dialog):
        user.push("Black and white", dialog)
        user.push("Each die's sum", dialog)
        user.push("What shows", dialog)
        user.push("Title and credit", dialog)
        user.qtbot.keyClicks(dialog.form.key, "Ninety-nine pips show.")
        save_from(user, dialog)

    page = user.open("seven-dice")
    page.editor.builder.look_from(125.0, 28.0)
    user.will_choose(tmp_path / "first.png")
    user.in_dialog(user.window.commands.export.trigger, choose)
    seen = Viewpoint(125, 28)
    assert user.document.key == "Ninety-nine pips show."
    assert user.document.figure == FigureChoices(
        theme="print", working=True, title=False, viewpoint=seen
    )
    (tmp_path / "saved.puzzle").write_text(solvers.dumps(user.document), encoding="utf-8")
    again = export("again.png", tmp_path / "saved.puzzle")
    assert np.array_equal(pixels(again), pixels(tmp_path / "first.png"))
    plain = export("plain.png", tmp_path / "saved.puzzle", "--style=screen", "--theme=light")
    assert tuple(pixels(plain)[0, 0]) == LIGHT.paper.getRgb()[:3]
    assert user.open(solvers.read_file(tmp_path / "first.png")[0]).editor.builder.screen.yaw == 125


def test_an_export_with_the_usual_choices_changes_no_document(user, tmp_path):
    user.open("forty-seven")
    user.solve()
    user.desk.player.seek(2)
    before = user.desk.history.document
    user.will_choose(tmp_path / "a.png")
    user.in_dialog(user.window.commands.export.trigger, lambda dialog: save_from(user, dialog))
    assert user.desk.history.document is before


def test_copy_image_is_a_figure(user):
    user.open("keyhole")
    user.keys("Ctrl+Shift+C")
    user.wait(lambda: "clipboard" in user.notice)
    assert QGuiApplication.clipboard().image().pixelColor(0, 0).name() == "#ffffff"


def test_the_picture_of_a_puzzle_carries_nothing_of_the_solution(user):
    notes = tuple(
        Annotation("text", (Point(0.5, -0.5 - row),), belongs, belongs)
        for row, belongs in enumerate(("both", "puzzle", "solution"))
    )
    document = replace(examples.example("two-hearts"), key="Two hearts.", annotations=notes)
    options = ExportOptions(show="puzzle", goal=False)
    (carried,) = solvers.read(writing.file_of([ExportItem(document)], options, solvers.Control()))
    assert carried.hide_answers and not carried.key and carried.annotations == notes[:2]
    assert not user.open(carried).desk.frame().show.goal
    user.keys("Ctrl+Shift+H")
    assert user.desk.frame().show.goal


def test_each_kind_of_picture_is_offered_its_own_name(tmp_path):
    kinds = [ExportOptions(show=show) for show in ("puzzle", "solution", "both", "board")]
    kinds += [ExportOptions("pdf", show) for show in ("puzzle", "solution", "key")]
    names = [writing.suggested(tmp_path / "No. 5", each).name for each in kinds]
    assert names[:2] == ["No. 5-puzzle.png", "No. 5-solution.png"] and len(set(names)) == len(kinds)


@needs("pdftotext")
@pytest.mark.parametrize("name", ["forty-seven", "first-grid", "seven-dice"])
def test_annotation_text_stays_text(tmp_path, export, name):
    text = '<b>A &amp; B</b> "ü" ]]> %1'
    note = Annotation("text", (Point(0.5, -1.5),), text)
    path = tmp_path / "noted.puzzle"
    path.write_text(solvers.dumps(replace(examples.example(name), annotations=(note,))), "utf-8")
    assert [text in page for page in pdf_pages(export("a.pdf", path))] == [True, False, True]
    assert b"<b>" not in export("a.svg", path).read_bytes()
    assert solvers.read_file(export("a.png", path))[0].annotations == (note,)


@pytest.mark.parametrize("name", ["one-digit", "first-grid", "joints-of-five"])
@pytest.mark.parametrize("belongs", ["puzzle", "solution", "both"])
def test_an_annotation_shows_where_it_belongs(monkeypatch, name, belongs):
    note = Annotation("text", (Point(0.5, 1.5, below=True),), "Noted", belongs)
    item = ExportItem(replace(examples.example(name), annotations=(note,)))
    for show in ("puzzle", "solution"):
        assert ("Noted" in written(monkeypatch, item, show=show)) == (belongs in (show, "both"))


@pytest.mark.parametrize("name", ["seven-dice", "four-colours", "one-multiplication", "one-digit"])
def test_a_film_in_the_figure_style_ends_on_white(name):
    options = ExportOptions("gif", pixels=160, working=True)
    film = writing.file_of([item_of(name)], options, solvers.Control())
    assert tuple(pixels(io.BytesIO(film))[0, 0]) == (255, 255, 255)
