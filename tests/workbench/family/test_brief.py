"""The reader has all that they need, on the worksheet and on the first slide of every example."""

from unittest import mock

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage, QPainter

import solvers
from solvers.board.family import board_in
from solvers.board.model import Region
from solvers.dice.model import FaceRegion, Given
from solvers.dominoes.pieces import ListedSet
from solvers.families import KINDS, family_of
from solvers.rules.cards.formulas import Ask, Formula
from tests.solvers.dominoes.samples import made
from tests.workbench.export.looking import booklet_of, frame_of, texts_of, written_on
from workbench import examples
from workbench.board.painting.holes import hatched
from workbench.dice.painting.faces import DieBrush
from workbench.export.figures.drawing import paint_scene
from workbench.export.figures.words import brief_words
from workbench.family.brief import brief_of, first_slide, unsolved
from workbench.family.view import view_of
from workbench.painting.frame import Frame, Show
from workbench.painting.theme import LIGHT
from workbench.starters import starters
from workbench.strips.painting import markings

pytestmark = pytest.mark.usefixtures("qapp")


def worksheet(document, **choices):
    """The words of the handout on one line, and its pages."""
    lines, images = written_on(booklet_of(document, theme="print", **choices))
    assert min(line.points for page in lines for line in page) >= 8
    return " ".join(line.words for page in lines for line in page), images


def with_cutouts(document):
    return worksheet(document, cutouts=True)


def painted(frame):
    image = QImage(500, 400, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    bounds = view_of(frame.document.kind).bounds(frame)
    with QPainter(image) as painter:
        paint_scene(painter, frame, bounds, image.rect().toRectF(), LIGHT)
    return image


def slide(document):
    frame, brief = first_slide(document, view_of(document.kind).screen(document))
    return " ".join(each.text for each in brief_words(brief)), [painted(frame)]


def altered(document):
    """The puzzle with one given, piece or clue changed: its reader must be able to tell."""
    puzzle = document.puzzle
    if document.kind == "strips":
        *others, last = puzzle.strips
        yield replace(puzzle, strips=(*others, last[:4] + ("X" if last[4] == "." else ".")))
    elif document.kind == "jigsaws":
        *others, last = puzzle.pieces
        yield replace(puzzle, pieces=(*others, replace(last, rows=(*last.rows, last.rows[-1]))))
    elif document.kind == "dice":
        if puzzle.shown:
            *others, last = puzzle.shown
            yield replace(puzzle, shown=(*others, replace(last, value=last.value % 6 + 1)))
        if puzzle.dice:
            *others, last = puzzle.dice
            faces = replace(last.faces, bottom=last.faces.bottom % 4 + 1)
            yield replace(puzzle, dice=(*others, replace(last, faces=faces)))
        if puzzle.pinned:
            yield replace(puzzle, pinned=())
    else:
        if puzzle.givens:
            *others, last = puzzle.givens
            yield replace(puzzle, givens=(*others, tuple((pip and pip - 1) or 1 for pip in last)))
        if isinstance(puzzle.set, ListedSet):
            yield replace(puzzle, set=ListedSet((*puzzle.set.pieces[:-1], (9, 9))))
        if puzzle.pins:
            yield replace(puzzle, pins=puzzle.pins[1:])
        if rules := puzzle.rules:
            told = (i for i, rule in enumerate(rules) if not rule.wording)
            for index in (i for i in told if getattr(rules[i], "target", ())):
                other = replace(rules[index], target=(97,))
                yield replace(puzzle, rules=(*rules[:index], other, *rules[index + 1 :]))
                break


def cases():
    for name in examples.names():
        yield name, worksheet
        yield name, slide
    for name in ("forty-seven", "eight-digits", "keyhole", "four-colours", "pentominoes"):
        yield name, with_cutouts


@pytest.mark.parametrize(("name", "medium"), list(cases()))
def test_the_reader_has_all_that_they_need(name, medium):
    document = examples.example(name)
    with mock.patch.object(markings, "_paint_chart", wraps=markings._paint_chart) as chart:
        words, images = medium(document)
    is_about_digits = document.kind == "strips" and "picture" not in document.statement
    assert chart.called == is_about_digits
    assert " ".join(document.statement.split()[:5]) in words
    checks = [each for each in solvers.check(document) if each.worth_saying]
    cards = getattr(document.puzzle, "rules", ())
    for check in (each for each in checks if not each.asks):
        on_a_tag = check.rule is not None and getattr(cards[check.rule], "groups", None)
        assert check.sentence in words or (on_a_tag and on_a_tag.regions and "region" in words)
    asks = any(each.asks for each in checks) or document.statement.endswith("?")
    if asks:
        assert words.count("?") == 1
        assert medium is not slide or words.endswith("?")
    for puzzle in altered(document):
        assert medium(replace(document, puzzle=puzzle)) != (words, images)


def brief(statement, *rules):
    return brief_of(unsolved(replace(made(1, 2, *rules), statement=statement), Show()))


@pytest.mark.parametrize(
    ("statement", "left", "question"),
    [
        ("Lay it.", "Lay it.", "What is r1c2?"),
        ("Lay it. What is r1c2? Be quick.", "Lay it. Be quick.", "What is r1c2?"),
        ("Lay it. What lies on row 1, column 2?", "Lay it.", "What lies on row 1, column 2?"),
        ("Lay it. Can you do it?", "Lay it. Can you do it?", "What is r1c2?"),
        ("Lay it. What is in column 9?", "Lay it. What is in column 9?", "What is r1c2?"),
    ],
)
def test_the_question_comes_last_and_once_and_is_never_lost(statement, left, question):
    made_up = brief(statement, Ask("r1c2"), Formula("r1c1 = 1"))
    assert (made_up.statement, made_up.question) == (left, question)
    assert made_up.rules[-1] == "r1c1 = 1" and brief_words(made_up)[-1].text == question


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_without_a_statement_gets_the_programs_own(kind):
    assert brief_of(unsolved(family_of(kind).new(), Show())).statement.endswith(".")


def test_a_name_does_not_end_a_sentence():
    assert brief("Lay it. Which is for Mr. Li?").question == "Which is for Mr. Li?"


@pytest.mark.parametrize(
    ("name", "needed"),
    [
        ("smallest", "as small as possible"),
        ("two-hearts", "either way round"),
        ("sevens-inside", "opposite faces add up to 7"),
        ("seven-dice", "Do the pips reach 100?"),
        ("shy-cube", "fewest possible pips"),
        ("first-grid", "two neighbouring numbers"),
        ("pentominoes", "turned over"),
        ("little-heart", "R means red"),
        ("keyhole", "Hatched squares are holes"),
    ],
)
def test_a_statement_that_says_nothing_loses_the_reader_nothing(name, needed):
    assert needed in worksheet(replace(examples.example(name), statement="Have fun."))[0]


def test_a_question_about_columns_numbers_them():
    assert frame_of("square-rigger", show="puzzle").show.labels
    assert not frame_of("square-rigger", show="puzzle", labels=False).show.labels
    assert not frame_of("keyhole", show="puzzle", rules=True).show.labels


def drawn_regions(document, **choices):
    frame = frame_of(document, show="puzzle", **choices)
    return set(view_of(document.kind).scene(frame).regions)


def test_regions_that_only_serve_a_formula_show_only_for_words_that_name_them():
    regions = (Region("A", ((0, 0),)), Region("B", ((0, 1),)))
    bare = replace(made(1, 2, Formula("A < B"), regions=regions), statement="A domino lies here.")
    assert not drawn_regions(bare)
    assert drawn_regions(bare, regions=True) == drawn_regions(bare, format="pdf") == {"A", "B"}
    for wording, drawn in (("It rises", 0), ("B is larger", 2), ("The shaded cells rise", 2)):
        worded = replace(bare.puzzle, rules=(Formula("A < B", wording=wording),))
        assert len(drawn_regions(replace(bare, puzzle=worded), format="pdf")) == drawn


def test_a_hidden_region_stays_hidden_and_is_told_by_its_cells():
    document = examples.example("enigma-524")
    document = replace(document, marks=replace(document.marks, hidden_regions=("B",)))
    assert drawn_regions(document, format="pdf") == {"A"}
    assert "Region B is row 1, columns 3 to 6" in texts_of(booklet_of(document))[0]
    assert frame_of(document, format="pdf", show="puzzle").show.labels
    assert "Region B is row 1, columns 3 to 6" in slide(document)[0]


@pytest.fixture
def hidden_face():
    document = examples.example("joints-of-five")
    middle = next(die for die in solvers.solve(document).solutions[0] if die.at == (0, 0, 1))
    puzzle = replace(
        document.puzzle,
        shown=(*document.puzzle.shown, Given(middle.at, "north", 7 - middle.south)),
        regions=(FaceRegion("?", ((0, 0, 2, "top"),)),),
    )
    return replace(document, puzzle=puzzle)


@pytest.mark.parametrize("medium", [worksheet, slide])
def test_a_question_mark_fills_its_face_and_a_given_out_of_sight_is_told(hidden_face, medium):
    with mock.patch.object(DieBrush, "sign", autospec=True) as sign:
        words, _ = medium(hidden_face)
    assert sign.call_args.args[3] == "?"
    assert "north face at column 1, row 1, layer 2" in words


def test_a_slide_keeps_the_givens_of_dice_that_have_not_landed(user, hidden_face):
    user.window.preferences.animate = False
    user.open(hidden_face)
    user.solve()
    user.keys("F11")
    frame = user.page.canvas.frame()
    with mock.patch.object(DieBrush, "faces", autospec=True) as faces:
        painted(frame)
    assert frame.goal and not frame.document.arrangement
    drawn = [number for call in faces.mock_calls for number in call.args[2] or () if number]
    assert sorted(drawn) == sorted(given.value for given in hidden_face.puzzle.shown)


def test_a_face_that_is_asked_about_is_named_if_it_is_out_of_sight():
    document = starters("dice")[1].document
    assert "“?” marks" not in worksheet(document)[0]
    covered = replace(document.puzzle, spots=(*document.puzzle.spots, (3, 0, 0)))
    assert "“?” marks the east face" in worksheet(replace(document, puzzle=covered))[0]


def test_a_labelled_hole_is_hatched_even_on_the_edge():
    document = starters("jigsaws")[1].document
    frame = Frame(document, Show())
    assert hatched(board_in(document), frame) == {(0, 2), (4, 2)}
