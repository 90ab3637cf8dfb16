"""A text gets a verdict only on evidence for its family, and with nothing of it dropped."""

import random
from contextlib import suppress

import pytest

import solvers
from solvers import solving
from solvers.core.cases import Undecided
from solvers.dominoes.pieces import DoubleSet
from solvers.formats.reading import read_cases
from tests.seeds import seeds
from tests.solvers.formats.test_readings import sample

SEEDS = seeds("RESPELLING_SEEDS", 25)


def count(text):
    (document,) = solvers.read(text)
    return solvers.solve(document, count=True).count


def test_holes_written_as_hashes_and_grids_of_two_sets_are_ordinary():
    assert count(sample("hash-holes.txt")) == 6
    assert count(sample("two-sets.txt")) == 4
    assert "two copies of the double-one set" in read_cases(sample("two-sets.txt"))[0].read_as


@pytest.mark.parametrize("gap", [" ", ",", "\t", ""])
def test_a_comment_stays_a_comment_beside_such_holes(gap):
    rows = sample("hash-holes.txt").decode().replace(" ", gap)
    (document,) = solvers.read(f"# Week 4\n{rows}# The end")
    assert document.puzzle == solvers.read(rows.replace("#", "X"))[0].puzzle
    assert document.title == "Week 4"


@pytest.mark.parametrize("seed", [*SEEDS, 113, 246])
def test_two_sets_laid_at_random_are_read_whole(seed):
    chance = random.Random(seed)
    highest = chance.randint(2, 6)
    pieces = chance.sample(DoubleSet(highest).pieces * 2, (highest + 1) * (highest + 2))
    pips = [pip for piece in pieces for pip in chance.sample(piece, 2)]
    width = highest + 2 - highest % 2
    rows = tuple(tuple(pips[start : start + width]) for start in range(0, len(pips), width))
    documents = solvers.read("\n".join(" ".join(map(str, row)) for row in rows))
    # Now and then each half is a set with a layout of its own, and so they are two grids.
    assert sum((each.puzzle.givens for each in documents), ()) == rows
    assert sorted(piece for each in documents for piece in each.puzzle.set.pieces) == sorted(pieces)
    assert {solvers.solve(each).status for each in documents} == {"solved"}


@pytest.mark.parametrize(
    "name",
    [
        "board-of-ones.txt",
        "five-wide-board.txt",
        "size-and-count.txt",
    ],
)
def test_a_text_of_another_kind_gets_a_question_or_a_refusal(name):
    with pytest.raises(solvers.PuzzleError) as refusal:
        solvers.read(sample(name))
    assert str(refusal.value).endswith(".") and ". ." not in str(refusal.value)


def shape(chance, rows, columns, cells):
    """The cells of a random polyomino within a box."""
    grown = {(rows // 2, columns // 2)}
    while len(grown) < cells:
        row, column = chance.choice(sorted(grown))
        down, across = chance.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        if 0 <= row + down < rows and 0 <= column + across < columns:
            grown.add((row + down, column + across))
    return [[(row, column) in grown for column in range(columns)] for row in range(rows)]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("gap", ["", " ", ","])
@pytest.mark.parametrize("signs", ["01", "10", ".#", ".X", ".1"])
def test_drawings_of_boards_and_pieces_get_no_verdict_as_another_family(seed, gap, signs):
    def drawn(cells):
        return "\n".join(gap.join(signs[cell] for cell in row) for row in cells)

    chance = random.Random(seed)
    rows, columns = chance.randint(4, 9), chance.randint(3, 9)
    board = drawn(shape(chance, rows, columns, rows * columns - chance.randint(0, 4)))
    pieces = "\n\n".join(drawn(shape(chance, 3, 3, 5)) for _ in range(chance.randint(2, 12)))
    size = f"{rows} {columns}"
    for text in board, pieces, f"{size}\n{board}", f"{board}\n\n{pieces}", f"{size}\n\n{pieces}":
        with suppress(solvers.PuzzleError):
            assert {each.kind for each in solvers.read(text)} == {"jigsaws"}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_faces_of_dice_get_no_verdict_as_dominoes(seed):
    chance = random.Random(seed)
    dice = [chance.sample("123456", 6) for _ in range(chance.randint(1, 9))]
    text = "\n".join(map(" ".join, dice))
    with pytest.raises(Undecided, match="--as dice"):
        solvers.read(text)
    assert len(solvers.read(f"{len(dice)}\n{text}")[0].puzzle.dice) == len(dice)


@pytest.mark.parametrize(("name", "dice"), [("dice-faces.txt", 4), ("die-net.txt", 1)])
def test_the_samples_of_dice_are_read_as_dice(name, dice):
    assert len(solvers.read(sample(name))[0].puzzle.dice) == dice


def test_the_user_can_overrule_a_doubt():
    with pytest.raises(Undecided, match="--as strips"):
        solvers.read(sample("five-wide-board.txt"))
    (document,) = solvers.read(sample("five-wide-board.txt"), kind="strips")
    assert solvers.solve(document).status == "impossible"


@pytest.mark.parametrize(
    ("text", "towers"),
    [
        (sample("dice-list.txt"), [(n, None) for n in (1, 2, 3, 4, 7, 8)]),
        ("N = 1, 2, 3", [(1, None), (2, None), (3, None)]),
        ("N = 1,2,3", [(1, None), (2, None), (3, None)]),
        ("N = 1,000, 2,000", [(1000, None), (2000, None)]),
        ("N = 7, 8, X = 100", [(7, 100), (8, 100)]),
        ("N = [7, 8]\nX = [99, 100]", [(7, 99), (8, 100)]),
    ],
)
def test_a_list_of_numbers_is_as_many_towers(text, towers):
    assert [(each.puzzle.count, each.puzzle.target) for each in solvers.read(text)] == towers


@pytest.mark.parametrize("above", [b"", b"sep=;\n"])
@pytest.mark.parametrize(
    ("name", "verdicts"),
    [
        ("correct-column.csv", {"first": False, "second": True, "third": False}),
        ("title-row.csv", {"first": True, "second": True}),
        ("strips-answer.csv", {"first": True, "second": False}),
    ],
)
def test_a_table_keeps_its_names_and_its_expected_answers(name, verdicts, above):
    cases = read_cases(above + sample(name).replace(b",", b";") if above else sample(name))
    found = {c.document.title: c.matches(solving.settle(c, solvers.Control())) for c in cases}
    assert found == verdicts


@pytest.mark.parametrize("title", ["Week 4,,\n,,", "2026,,", "30.12.2026"])
def test_the_rows_above_a_table_raise_no_doubt(title):
    cases = read_cases(f"{title}\nname,N,expected\nAnn,7,99")
    assert [(each.document.title, each.expected) for each in cases] == [("Ann", 99)]


@pytest.mark.parametrize(
    "text", ["N = 4\n####\n####", "3\n#####\n#####\n#####", "12\n" + "#####\n" * 12]
)
def test_a_size_above_a_drawing_is_no_evidence(text):
    with pytest.raises(Undecided):
        solvers.read(text)


def test_a_question_about_a_mistyped_grid_says_what_is_miscounted():
    with pytest.raises(Undecided, match="five 1s and three 2s"):
        solvers.read("0 0 0 1\n1 # # 1\n0 # # 2\n2 1 2 1")
