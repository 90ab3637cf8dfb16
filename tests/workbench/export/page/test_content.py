"""What a page holds, what it refuses, and the answers that it takes."""

from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QDesktopServices

import solvers
from solvers.board.model import Region
from solvers.core.annotations import Annotation, Point
from solvers.core.figures import FigureChoices
from solvers.core.results import Ending, Outcome
from solvers.rules.cards.formulas import Ask, Formula
from tests.solvers.dominoes.samples import flat, made
from tests.workbench.export.looking import item_of, save_from
from tests.workbench.export.page.reader import page_of
from workbench import examples
from workbench.export.page import trees
from workbench.export.page.answers import spelt
from workbench.family.brief import first_slide

pytestmark = pytest.mark.usefixtures("qapp")

MARKUP = "</script><!-- <img src=x onerror=alert(1)> {{ 1 }} &amp; \"'"


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        (
            1984,
            ["1984", " 1,984 ", "1 984", "1.984", "It is 1984.", "１９８４"],
            ["198", "1984 5", ""],
        ),
        (21, ["twenty-one", "Twenty one", "21 pips", "021", "21.0", "42/2"], ["20 1", "-21"]),
        (-3, ["-3", "−3", "x = -3"], ["3"]),
        ("3/2", ["3/2", "6 / 4", "1.5", "1,5", "1 1/2", "1½"], ["3 2", "2/3", "3/0"]),
        ("1/2", [".5", "½"], ["5"]),
        ("0 24 576", ["0, 24, 576", "0,24,576", "0 24 and 576", "0-24-576"], ["24 0 576", "0 24"]),
        ("0036 -2", ["36, -2", "0036 -2"], ["36 2"]),
        (
            "6-0 5-0 3-3",
            [
                "0-6, 3-3 and 5-0",
                "[6|0] [5|0] [3|3]",
                "60 05 33",
                "column 7: 6-0 5-0 3-3",
                "six-blank, 5:0, double three",
            ],
            ["6-5 0-0 3-3", "6-0 5-0"],
        ),
        ("none", ["None", "no domino"], ["0-0"]),
        ("no", ["No.", "n", "nope", "No, they don't"], ["yes", "no idea", "no, 98"]),
        (6, ["the top one is 6", "x=6", "r1c2: 6"], ["not 6", "it isn't 6", "5 or 6"]),
    ],
)
def test_an_answer_takes_its_ordinary_spellings(script, answer, right, wrong):
    readings = script.evaluate("(texts) => texts.map(spellings)", right + wrong)
    taken = [
        text for text, each in zip(right + wrong, readings, strict=True) if spelt(answer) in each
    ]
    assert taken == right


@pytest.mark.parametrize(
    ("name", "replies"),
    [
        (
            "seven-dice",
            {
                "no": "Solved",
                "99": "Solved",
                "No, 99": "Solved",
                "yes": "That is not",
                "no idea": "That was not read",
            },
        ),
        (
            "sevens-inside",
            {"36, 32 or 33": "Solved", "32": "That is possible", "34": "That is not"},
        ),
        ("seven-dice", {"No, they do not reach 100": "Solved", "no, 98": "That"}),
        ("dice-stairs", {"1": "That is not", "": "Type your"}),
    ],
)
def test_a_dice_puzzle_is_its_figure_and_a_box(read, name, replies):
    reader = read(name)
    assert reader.find(".figure").is_visible()
    assert all(reader.answer(text).startswith(reply) for text, reply in replies.items())
    if name == "dice-stairs":
        count = solvers.solve(examples.example(name), count=True).choices[0]
        assert reader.answer(str(count)).startswith("Solved")


@pytest.mark.parametrize("name", ["square-rigger", "keyhole", "smallest", "sevens-inside"])
def test_a_page_has_the_words_of_the_slide_and_those_of_every_check(read, name):
    document = examples.example(name)
    text = " ".join(read(document).page.locator(".words").text_content().split())
    checks = [each for each in solvers.check(document) if not each.asks and document.kind != "dice"]
    assert all(each.sentence in text for each in checks)
    _, brief = first_slide(document, None)
    assert all(each in text for each in (brief.statement, *brief.rules, brief.question))


def test_the_box_says_how_many_numbers_it_wants(read):
    reader = read("five-in-a-row")
    assert reader.find(".answer label").text_content() == "Your answer: 2 numbers, in order"


def test_users_text_stays_text(read):
    rules = Formula("r1c1 = 1", wording=MARKUP), Ask("r1c1", wording=f"{MARKUP}?")
    document = replace(
        made(1, 2, *rules, regions=(Region("</svg><b>", ((0, 0),)),)),
        title=MARKUP,
        credit=MARKUP,
        statement=f"Lay it. {MARKUP}",
        key=MARKUP,
        annotations=(Annotation("text", (Point(0.5, -1),), MARKUP),),
    )
    reader = read(document, document, heading=MARKUP, with_hints=True)
    reader.push("Show the solution")
    assert reader.page.title() == MARKUP and MARKUP in reader.notice
    assert reader.find(".words").text_content().count(MARKUP) == 5
    assert reader.page.locator("img, script").count() == 2


@pytest.mark.parametrize(
    ("name", "secrets"),
    [("eight-digits", ["99796451"]), ("square-rigger", ["6-0 5-0", "6400"]), ("first-grid", [])],
)
def test_no_answer_and_no_step_is_in_plain_text(name, secrets):
    item = item_of(name)
    steps = [step.sentence for step in item.reasoning(solvers.Control())]
    for with_hints in False, True:
        text = page_of(item, with_hints=with_hints).decode()
        assert not any(each in text for each in [*secrets, *steps, "Try strip", "Try 6"])
        assert ('"help":null' in text) != with_hints


def test_a_surprise_picture_is_not_in_the_page():
    document = examples.example("two-hearts")
    picture = "".join(document.puzzle.goal.rows).encode()
    assert picture in page_of(document)
    text = page_of(replace(document, figure=FigureChoices(goal=False)))
    assert picture not in text and b"wants" not in text


def test_what_cannot_be_on_a_page_is_refused_with_the_reason(export, tmp_path, capsys, monkeypatch):
    with pytest.raises(solvers.PuzzleError, match="30×30, and a web page can have at most 600"):
        page_of(made(30, 30))
    with pytest.raises(solvers.PuzzleError, match="at most 200 puzzles"):
        page_of(*[examples.example("one-digit")] * 201)
    with pytest.raises(solvers.PuzzleError, match="not ready"):
        page_of(made(1, 2, Formula("r1c1 =")))
    with pytest.raises(solvers.PuzzleError, match="pinned piece is not one"):
        page_of(made(1, 4, pins=(flat(9, 9, 0, 0),)))
    with monkeypatch.context() as patch, pytest.raises(solvers.PuzzleError, match="9 terms"):
        patch.setattr(trees, "MAX_NODES", 9)
        page_of(examples.example("keyhole"))
    export("a.png", "one-digit", "--with-hints", status=2)
    export("a.html", "one-digit", "--show", "solution", status=2)
    assert capsys.readouterr().err.count("--with-hints") == 2
    monkeypatch.setattr(solvers.solving, "solve", lambda *_, **__: Outcome(Ending.STOPPED, ""))
    export("a.html", "magic-six", status=2)
    assert "best value is not proven" in capsys.readouterr().err and not list(tmp_path.glob("a.*"))
    text = export("b.html", "magic-six", "keyhole", status=2).read_text("utf-8")
    assert "1. Magic six: The best" in capsys.readouterr().err and "Magic six" not in text


def test_the_dialog_previews_the_page_opens_it_and_writes_it(user, tmp_path, monkeypatch):
    opened = []

    def open_url(url):
        opened.append(Path(url.toLocalFile()).read_bytes())
        return True

    def export(dialog):
        user.push("Web page", dialog)
        user.wait(lambda: "It holds no solution" in dialog.status.text())
        user.push("With hints and the solution", dialog)
        user.wait(lambda: "It holds hints" in dialog.status.text())
        user.push("Open in Browser", dialog)
        user.wait(lambda: opened)
        save_from(user, dialog)

    def look_again(dialog):
        assert dialog.form.options.format == "html" and not dialog.form.options.with_hints
        dialog.reject()

    monkeypatch.setattr(QDesktopServices, "openUrl", open_url)
    user.open("keyhole")
    user.will_choose(tmp_path / "a.html")
    user.in_dialog(lambda: user.keys("Ctrl+E"), export)
    assert opened == [(tmp_path / "a.html").read_bytes()] and b"Show the solution</" in opened[0]
    user.in_dialog(lambda: user.keys("Ctrl+E"), look_again)
