"""Texts that can be taken for what they are not: each is read rightly, or not guessed at."""

import io
import json
import zipfile
import zlib
from pathlib import Path

import pytest

import solvers
from solvers import solving
from solvers.core.cases import Undecided
from solvers.formats import png
from solvers.formats.reading import read_cases
from solvers.titles import titles_of

FOLDER = Path(__file__).parents[2] / "fixtures" / "reading"
ROWS = ((2, 0, 2, 2, 0), (1, 3, 1, 3, 3), (1, 0, 1, 3, 2), (2, 0, 1, 0, 3))
TABLE = "\n".join(" ".join(map(str, row)) for row in ROWS) + "\n"
FLAT = [pip for row in ROWS for pip in row]
GRID = "a 4x5 grid of the double-three set"
FIVE, SEVEN = '{"XXX.X", "XXX.X", "X.X.X"}', '{"X....", "XXXXX", "....X"}'


def sample(name):
    return (FOLDER / name).read_bytes()


def answers(cases):
    return [solvers.solve(case.document).answer for case in cases]


@pytest.mark.parametrize(
    ("name", "readings"),
    [
        ("flat-list.txt", [GRID]),
        ("braces.txt", [GRID]),
        ("save-file.sav", [GRID]),
        ("back-to-back.txt", [GRID, GRID]),
        ("tiles.txt", ["a 3x4 grid of the double-two set"]),
        ("grid-checklist.txt", ["a 7x8 grid of the double-six set"]),
        ("flat-list-large.txt", ["a 17x18 grid of the double-16 set"]),
        ("unknown-pips.txt", ["a 3x12 board of the double-six set, with 4 cells not given"]),
    ],
)
def test_grids(name, readings):
    cases = read_cases(sample(name))
    assert [case.read_as for case in cases] == readings
    assert {solvers.solve(case.document).status for case in cases} == {"solved"}


@pytest.mark.parametrize(
    ("name", "found", "expected"),
    [
        ("judge-dice-two.txt", [208, 484], [None] * 2),
        ("judge-dice-three.txt", [120, 2772, 770016], [None] * 3),
        ("dice-expected.csv", [20, 36, 51, 99], [20, 36, 51, 100]),
        ("times.txt", [22_000_016], [None]),
        ("dice-total.csv", [99, 13216, 76], [None] * 3),
        ("dice-newline.csv", [99], [None]),
        ("strips-expected.txt", [5, -1, 7], [5, -1, 1]),
    ],
)
def test_answers_and_what_was_expected(name, found, expected):
    cases = read_cases(sample(name))
    assert (answers(cases), [case.expected for case in cases]) == (found, expected)


def test_nothing_is_left_out_in_silence():
    assert "leaving out the Total row on line 5" in read_cases(sample("dice-total.csv"))[0].read_as
    assert solvers.read(sample("grid-checklist.txt"))[0].notes.endswith("5-5 5-6\n6-6")
    notes = [each.notes for each in solvers.read(sample("strips-expected.txt"))]
    assert notes == ["A remark on the first case.", "", ""]


def test_titles_tell_cases_apart():
    assert titles_of(read_cases(sample("missing-level.json"))) == [
        "Pips 2030-01-02, easy",
        "Pips 2030-01-02, hard",
    ]
    assert titles_of(read_cases("3\n7\n8\n7")) == ["7 dice, case 1", "8 dice", "7 dice, case 3"]


def spreadsheet():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as book:
        book.writestr("xl/workbook.xml", "")
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (sample("drawn-solution.txt"), "Line 3: these dashes"),
        (sample("pips-sections.txt"), "“####” looks like part of a puzzle, but is not read"),
        (sample("other-pips.json"), "own formats are not read"),
        (sample("save-file.sav").replace(b"8:Dominosa", b"4:Solo"), "saved game of “Solo”"),
        (sample("save-file.sav")[:100], "cut short"),
        ("1,20\n2,36\n3,51\n7,100", "Line 1: these numbers make no whole set"),
        ("pieces:\n1 4\n4 6\n\nsum 3 at 0\nsum 4 at 1\nsum 2 at 3", "Line 2: .* no whole set"),
        ("N = 2 x 3", "could be a product"),
        ('N,X,name\n7,100,"a\n8,100,b\n', "Line 2: the quotation mark"),
        (f"3\n3\n{FIVE}\n3\n{FIVE}", "announces 3 cases, but 2 follow"),
        (f"1. {FIVE}\n\n2. {SEVEN.replace('X....', 'X...')}", "Line 3: the strip “X...”"),
        ("1. XXX.X\n2. XXX.X\n3. X.X.X", "whole puzzle"),
        ("🁣🀲\n🀲🀲", "Line 1: upright tiles"),
        (spreadsheet(), "spreadsheet. Copy its cells and paste them, or save it as CSV"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_refusal_names_the_real_cause(content, cause):
    with pytest.raises(solvers.PuzzleError, match=cause):
        solvers.read(content)


@pytest.mark.parametrize(
    "text",
    [
        "".join(map(str, FLAT)),
        " ".join(map(str, FLAT)),
        "\n".join(map(str, FLAT)),
        json.dumps(FLAT),
        json.dumps({"grid": FLAT}),
        json.dumps(FLAT).replace("3, 3, ", "3, 3,\n").replace("2, 2, 0, 1, 0", "2, 2,\n0, 1, 0"),
    ],
)
def test_lost_rows_are_asked_for(text):
    with pytest.raises(Undecided, match=f"rows are lost. --columns 5 reads it as {GRID}"):
        solvers.read(text)
    assert solvers.read(text, columns=5)[0].puzzle.givens == ROWS
    assert solvers.read(text, columns=20)[0].puzzle.rows == 1
    with pytest.raises(solvers.PuzzleError, match="20 cells do not make rows of 3"):
        solvers.read(text, columns=3)


@pytest.mark.parametrize("gap", [" ", ", ", "\n"])
def test_so_are_those_of_a_set_too_large_for_one_row(gap):
    (large,) = solvers.read(sample("flat-list-large.txt"))
    text = gap.join(str(pip) for row in large.puzzle.givens for pip in row)
    with pytest.raises(Undecided, match="--columns 18"):
        solvers.read(text)
    assert solvers.read(text, columns=18)[0].puzzle == large.puzzle


@pytest.mark.parametrize("text", ["1 2 2 3", "Tiny\n6 5\n4 3", "12 11\n0 9"])
def test_a_few_numbers_are_a_grid_only_on_somebodys_word(text):
    with pytest.raises(Undecided, match="--as dominoes"):
        solvers.read(text)
    for (document,) in solvers.read(text, kind="dominoes"), solvers.read(f"Dominoes\n{text}"):
        assert solvers.solve(document).status == "solved"


def test_two_readings_are_named_with_their_flags():
    text = "2\n1 2\n3 1"
    with pytest.raises(Undecided, match=r"--as dominoes .* 2x2 grid .*; --as dice .* 2 puzzles"):
        solvers.read(text)
    assert [each.puzzle.count for each in solvers.read(text, kind="dice")] == [1, 3]
    assert solvers.read(text, kind="dominoes")[0].puzzle.givens == ((1, 2), (3, 1))
    assert [each.puzzle.count for each in solvers.read("17\n42", kind="dice")] == [17, 42]
    with pytest.raises(solvers.PuzzleError, match="no strips here"):
        solvers.read(text, kind="strips")


@pytest.mark.parametrize(
    "text",
    [
        f"{FIVE} 5\n{SEVEN} 1",
        f"{FIVE} -> 5\n{SEVEN}, 1\n",
        f"{FIVE}\nReturns: 5\n{SEVEN}\nReturns: 1\nThat is all.",
        f"Examples\n0)\n\n{FIVE}\nReturns: 5\nIt looks like\nXXX\nX..\n1)\n{SEVEN}\nReturns: 1",
        "Case 1:\nXXX.X\nXXX.X\nX.X.X\nExpected: 5\nCase 2:\nX....\nXXXXX\n....X\nExpected: 1",
        'strips,expected\n"XXX.X XXX.X X.X.X",5\n"X.... XXXXX ....X",1',
        '{"strips": ["XXX.X", "XXX.X", "X.X.X"], "largest": 5}\n'
        '{"strips": ["X....", "XXXXX", "....X"], "expected": "1"}',
    ],
)
def test_ways_to_give_expected_answers(text):
    cases = read_cases(text)
    assert [case.matches(solvers.solve(case.document)) for case in cases] == [True, False]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("2\n3\nXXX.X\nXXX.X\nX.X.X\n3\nX....\nXXXXX\n....X", [5, 7]),
        ("2\n3 XXX.X XXX.X X.X.X\n3 X.... XXXXX ....X", [5, 7]),
        ("2\n7 100\n1 20", [99, 20]),
        (f"1. N = 7\n\nA remark.\n\n2. {FIVE}\nAnother.", [99, 5]),
    ],
)
def test_a_judges_input_and_numbered_cases(text, found):
    cases = read_cases(text)
    assert (answers(cases), {case.document.title for case in cases}) == (found, {""})


def test_a_judges_input_may_be_long():
    assert len(solvers.read("12000\n" + "123456789012\n" * 12000)) == 12000


def test_a_count_or_a_yes_can_be_expected_too():
    texts = [
        f"{TABLE}Expected: 1\n{TABLE}Expected: 2",
        "N,X,expected\n7,99,YES\n7,100,yes",
    ]
    for text in texts:
        verdicts = [c.matches(solving.settle(c, solvers.Control())) for c in read_cases(text)]
        assert verdicts == [True, False]


def test_nothing_matches_until_it_is_proven():
    (case,) = read_cases(f"{FIVE} 5")
    assert case.matches(solving.settle(case, solvers.Control(0))) is None


def test_any_number_of_grids_back_to_back():
    assert [each.puzzle.givens for each in solvers.read(TABLE * 150)] == [ROWS] * 150


def test_an_impossible_grid_is_given_its_size_and_set():
    for text in ("0 1 0\n1 0 1", "0 0 0\n0 1 1"):
        outcome = solvers.solve(solvers.read(text, kind="dominoes")[0])
        assert outcome.status == "impossible"
        assert "a 2x3 grid of the double-one set" in outcome.message


@pytest.mark.parametrize("kind", ["tEXt", "zTXt", "iTXt"])
def test_a_pictures_puzzle_is_found_in_any_text_chunk(kind):
    text = "Café\nN = 7"
    body = {
        "tEXt": text.encode("latin-1"),
        "zTXt": b"\0" + zlib.compress(text.encode("latin-1")),
        "iTXt": b"\0\0en\0puzzle\0" + text.encode(),
    }[kind]
    chunk = kind.encode() + b"puzzle-workbench\0" + body
    picture = png.SIGNATURE + (len(chunk) - 4).to_bytes(4) + chunk + bytes(4)
    assert solvers.read(picture) == solvers.read(text)


ENCODINGS = ["utf-8", "utf-8-sig", "cp1252"]
ENCODINGS += [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text",
    ["N = 7", "é\nN=7", "0 0 1\xa0\n0 1 1\xa0\n", "{“XXX.X”, “X…X”, “…..”}", "N = 7\r\n\x1a"],
)
def test_even_a_short_text_is_decoded_rightly(text, encoding):
    assert solvers.read(text.encode(encoding)) == solvers.read(text)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_rows_of_signs_are_not_taken_for_another_script(encoding):
    text = ".#..#\n.#..#\n.##..\n#.#.#\n..###"
    assert solvers.read(text.encode(encoding), kind="strips") == solvers.read(text, kind="strips")


SHOWS_5, SHOWS_0 = "XXX.X XXX.X X.X.X", "XXXXX XXXXX X...X"


@pytest.mark.parametrize(
    "text",
    [
        f"strips,expected\n{SHOWS_5},5\n{SHOWS_0},8\n",
        f"expected;strips;\n5;{SHOWS_5};\n8;{SHOWS_0};\n",
        f"Class 4b\n\nName,Strips,Expected,Mark\nAnn,{SHOWS_5},5,good\nBen,{SHOWS_0},8,\n",
        f'strips,expected\n"{SHOWS_5.replace(" ", chr(10))}",5\n{SHOWS_0.replace(" ", ",")},8\n',
        f"{SHOWS_5}\nExpected 5\n\n{SHOWS_0}\nExpected 8\n",
        f"Expected: 5\n{SHOWS_5}\n\nExpected: 8\n{SHOWS_0}\n",
        f"Homework\nExpected: 5\n{SHOWS_5}\n\nExpected: 8\n{SHOWS_0}\n",
        f"{SHOWS_5} -> 5\n{SHOWS_0}, expected: 8\n",
        "Ann: {XXX.X, XXX.X, X.X.X} 5\nBen: {XXXXX, XXXXX, X...X} (8)\n",
    ],
)
def test_each_expected_answer_stays_with_its_strips(text):
    cases = read_cases(text)
    assert [(" ".join(each.document.puzzle.strips), each.expected) for each in cases] == [
        (SHOWS_5, 5),
        (SHOWS_0, 8),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "N,expected\n1,20 pips\n2,36\n",
        "Pupil,Dice,Most pips\nAnn,1,20\nBen,2,36\n",
        "N dice,expected most pips\n1,20\n2,36\n",
        "N,Answer,Correct\n1,19,20\n2,35,36\n",
        "N,Answer,Expected\n1,19,20\n2,35,36\n",
        "N = 1, expected 20\nN = 2 -> 36\n",
    ],
)
def test_each_expected_answer_stays_with_its_dice_and_out_of_the_title(text):
    cases = read_cases(text)
    assert [(each.document.puzzle.count, each.expected) for each in cases] == [(1, 20), (2, 36)]
    assert {each.document.title for each in cases} <= {"", "Ann", "Ben"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("N,expected\n1,20\n,36\n", "Line 3"),
        ("N,expected\n1,20\n2,36\n3,51,good\n", "Line 4: “good” is under no heading"),
        (f"strips,expected\n{SHOWS_5},5\n,8\n", "Line 3: this row has no puzzle"),
        ("20220131331013220103\n00112233010203121323\n", "rows are lost"),
    ],
)
def test_a_fault_in_a_list_of_cases_is_named(text, cause):
    with pytest.raises(solvers.PuzzleError, match=cause):
        read_cases(text)


@pytest.mark.parametrize("title", ["Dice, round two", "Dice, the answer", "N", "Strips, expected"])
@pytest.mark.parametrize("body", ["N = 7, X = 100", TABLE, SHOWS_5.replace(" ", ", ")])
def test_a_title_that_looks_like_a_heading_stays_a_title(title, body):
    (titled,), (bare,) = solvers.read(f"{title}\n{body}"), solvers.read(body)
    assert (titled.title, titled.puzzle) == (title, bare.puzzle)


def test_one_column_headed_n_is_dice():
    assert [each.puzzle.count for each in solvers.read("N\n1\n2\n3\n7\n")] == [1, 2, 3, 7]


PUZZLE_HEAD = '{"format": "puzzle-workbench", "version": 3, "kind": "dominoes", '


@pytest.mark.parametrize(
    ("start", "item", "end", "cause"),
    [
        (PUZZLE_HEAD + '"annotations": [', "{},", "{}]}", "“annotations” holds more than 700,000"),
        (PUZZLE_HEAD + '"puzzle": {"walls": [', "[],", "[]]}}", "“walls” holds more than 700,000"),
        (PUZZLE_HEAD + '\n"puzzle": [', "[],", "", "line 2, column .*: it ends too soon"),
        ("", "0 ", "", "is not a puzzle file"),
    ],
    ids=["annotations", "walls", "cut short", "text"],
)
def test_a_small_picture_that_unpacks_to_too_much_is_refused(start, item, end, cause):
    picture = png.carrying(
        png.SIGNATURE + (13).to_bytes(4) + bytes(21), start + item * 800_000 + end
    )
    with pytest.raises(solvers.PuzzleError, match=cause):
        solvers.read(picture)


def test_the_largest_numbers_come_back_from_a_file():
    (document,) = solvers.read("N = 10^18, X = 10^20")
    assert solvers.read(solvers.dumps(document)) == [document]
