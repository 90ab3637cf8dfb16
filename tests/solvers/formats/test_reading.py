"""The one reader, on what is common to every format."""

import json
import random
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import solvers
from solvers.core.limits import MAX_FILE_BYTES
from solvers.families import family_of
from solvers.formats import png, puzzle_file
from workbench import examples

FIXTURES = Path(__file__).parents[2] / "fixtures"
PIPS = {
    "dominoes": [[1, 2], [2, 3]],
    "regions": [
        {"indices": [[0, 0], [0, 1]], "type": "sum", "target": 3},
        {"indices": [[1, 0], [1, 1]], "type": "unequal"},
    ],
}
SAMPLES = [
    "XXX.X\nXXX.X\nX.X.X\n",
    '{"XXX.X", "XXX.X", "X.X.X" }\n',
    "0 0 1 2\n1 1 0 2\n2 2 0 1\n",
    "[[0, 0, 1, 2],\n [1, 1, 0, 2],\n [2, 2, 0, 1]]\n",
    "2:001211022201\n",
    "N = 7, X = 100\n",
    json.dumps({"easy": PIPS}, indent=1),
]
PUZZLE_FILE = solvers.dumps(examples.example("square-rigger"))
SAVINGS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "windows-1252 no-break spaces": lambda text: text.replace("\n", "\xa0\n").encode("cp1252"),
    "code fence": lambda text: f"```json\n{text}\n```\n".encode(),
    "blank lines": lambda text: ("\n\n" + text.replace("\n", "\n\n")).encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("sample", [*SAMPLES, PUZZLE_FILE], ids=lambda sample: sample[:12])
def test_a_file_as_people_save_it_reads_like_the_clean_one(sample, saving):
    assert solvers.read(SAVINGS[saving](sample)) == solvers.read(sample)


@pytest.mark.parametrize("heading", ["Café puzzle", "# Café puzzle"])
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample[:12])
def test_a_heading_becomes_the_title(sample, heading):
    (document,) = solvers.read(f"{heading}\n{sample}".encode("cp1252"))
    assert document.title.startswith("Café puzzle")
    assert document.puzzle == solvers.read(sample)[0].puzzle


def test_a_comment_above_a_puzzle_file_does_no_harm():
    assert solvers.read(f"// from the newsletter\n{PUZZLE_FILE}") == solvers.read(PUZZLE_FILE)


def test_a_title_keeps_the_characters_that_cleaning_would_replace():
    document = replace(examples.example("forty-seven"), title="a\xa0b\u2028c\u200b", notes="[" * 99)
    assert solvers.read(solvers.dumps(document).encode()) == [document]


def picture_with(packed):
    chunk = b"iTXtpuzzle-workbench\0\1\0\0\0" + packed
    return png.SIGNATURE + (len(chunk) - 4).to_bytes(4) + chunk + bytes(4)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Dear diary,\nit rained.", "line 1 reads"),
        (b"\x7fELF\2\1\1\0\0\0\0", "binary"),
        (b"%PDF-1.4", "not text"),
        (b"[" * 33 + b"]" * 33, "nested more than 32"),
        (PUZZLE_FILE[:200], "damaged at line"),
        (PUZZLE_FILE.replace('"version": 3', '"version": 4'), "newer Puzzle Workbench"),
        (PUZZLE_FILE.replace('"title"', '"titel"'), "unknown field `titel`"),
        (PUZZLE_FILE.replace('"dominoes"', '"chess"', 1), "not a kind of puzzle"),
        (picture_with(b"nonsense"), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_bad_input_is_refused_with_its_cause(content, cause):
    with pytest.raises(solvers.PuzzleError, match=cause):
        solvers.read(content)


def test_too_much_is_refused_even_when_packed_small():
    with pytest.raises(solvers.PuzzleError, match="larger than 16 MB"):
        solvers.read(b" " * (MAX_FILE_BYTES + 1))
    with pytest.raises(solvers.PuzzleError, match="more than 100,000 lines"):
        solvers.read("1 2\n" * 100_001)
    with pytest.raises(solvers.PuzzleError, match="larger than the limit"):
        solvers.read(picture_with(zlib.compress(b" " * 2 * MAX_FILE_BYTES, 1)))


def read_or_refuse(content):
    """Whatever opens can also be checked, described and saved."""
    try:
        documents = solvers.read(content)
    except solvers.PuzzleError as error:
        assert len(str(error)) > 15
        return
    assert documents
    for document in documents:
        family = family_of(document.kind)
        family.fault(document.puzzle)
        family.sketch(document.puzzle, document.arrangement)
        assert solvers.check(document)
        assert solvers.read(solvers.dumps(document)) == [document]


SCRAPS = [
    *'0179X.x#-_,;|/\t\n []{}":=e²٣…■',
    "null",
    "9" * 5000,
    "1e999",
    "\n\n",
    "[10]",
    "N=",
    "\0",
]


@settings(max_examples=600)
@given(
    st.sampled_from(SAMPLES),
    st.lists(
        st.tuples(st.floats(0, 1), st.integers(0, 4), st.sampled_from(SCRAPS)),
        min_size=1,
        max_size=4,
    ),
)
def test_mangled_text_gives_a_puzzle_or_a_clear_error(text, cuts):
    for where, length, scrap in cuts:
        start = int(where * len(text))
        text = text[:start] + scrap + text[start + length :]
    read_or_refuse(text.encode())


ODD_VALUES = [
    -1,
    0,
    1,
    2,
    7,
    255,
    257,
    10**6,
    10**18,
    10**40,
    1.5,
    "",
    "X",
    None,
    True,
    [],
    {},
    [[]],
    [0, 0],
    [[0, 0]],
]


def mangle(value, rng):
    """Changes, drops or repeats one thing somewhere inside."""
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if value[key] and isinstance(value[key], dict | list) and rng.random() < 0.88:
        mangle(value[key], rng)
    elif rng.random() < 0.2:
        del value[key]
    elif isinstance(value, list) and rng.random() < 0.3:
        value.append(value[key])
    else:
        value[key] = json.loads(json.dumps(rng.choice(ODD_VALUES)))


def mangled_files(text, count):
    rng = random.Random(text)
    for _ in range(count):
        fields = json.loads(text)
        keys = "puzzle", "puzzles", "arrangement", "marks", "easy"
        inner = [part for key in keys if (part := fields.get(key))]
        mangle(rng.choice(inner), rng)
        yield json.dumps(fields)


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("version-*/*.puzzle")), ids=lambda path: path.stem
)
@pytest.mark.filterwarnings("ignore:Puzzle .* is damaged")
def test_a_mangled_puzzle_file_gives_a_puzzle_or_a_clear_error(path):
    for text in mangled_files(path.read_text(encoding="utf-8"), 60):
        read_or_refuse(text)


def test_a_mangled_pips_file_gives_a_puzzle_or_a_clear_error():
    for text in mangled_files(SAMPLES[-1], 200):
        read_or_refuse(text)


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("version-*/*.puzzle")), ids=lambda path: path.stem
)
def test_a_file_of_every_released_version_opens_whole(path):
    saved = json.loads(path.read_text(encoding="utf-8"))
    again = json.loads(solvers.dumps(puzzle_file.loads_any(path.read_text(encoding="utf-8"))))
    assert again | {"version": saved["version"]} == saved


def test_a_file_may_leave_its_marks_out():
    (document,) = solvers.read_file(FIXTURES / "proofs" / "no-marks.puzzle")
    assert solvers.solve(document).answer == 5
