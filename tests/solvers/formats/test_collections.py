"""The collection format, its damaged members and its limits; numbered titles; uniqueness."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

import solvers
from solvers.core.results import Ending, Outcome
from solvers.core.series import Series
from solvers.formats import puzzle_file, reading
from solvers.formats.collection import Collection, Damaged
from solvers.formats.readers_copy import readers_collection
from solvers.uniqueness import LIMIT, Uniqueness, uniqueness_of
from workbench import examples

FIXTURE = Path(__file__).parents[2] / "fixtures" / "version-3" / "collection.puzzle"
DICE = '{"kind": "dice", "puzzle": {"shape": "tower", "count": 7}}'


def text_of(*members, more=""):
    opening = '{"format": "puzzle-workbench", "version": 3, "kind": "collection"'
    return f'{opening}{more}, "puzzles": [{", ".join(members)}]}}'


def test_a_collection_of_every_family_reads_and_is_written_again_as_it_was():
    kinds = [each.kind for each in solvers.read_file(FIXTURE)]
    assert kinds == ["dominoes", "strips", "dice", "jigsaws"]
    saved = reading.read_content(FIXTURE.read_bytes())
    assert saved.title == "Winter column"
    assert solvers.dumps(saved) == FIXTURE.read_text(encoding="utf-8")
    assert not {"format", "version"} & json.loads(solvers.dumps(saved))["puzzles"][0].keys()


@pytest.mark.parametrize("count", [0, 1])
def test_a_small_collection_is_still_one(count):
    saved = reading.read_content(text_of(*[DICE] * count))
    assert len(saved.members) == count and reading.read_content(solvers.dumps(saved)) == saved


@pytest.mark.parametrize(
    ("member", "reason"),
    [
        ('{"kind":"dice",  "title":"Odd", "puzzle":{"count":1.50e1}}', "$.puzzle.count"),
        ('{"kind": "chess"}', "not a kind of puzzle"),
        ('{"kind": "collection", "puzzles": []}', "do not nest"),
        ("[1,\n 2]", "not a puzzle"),
        ("null", "not a puzzle"),
    ],
)
def test_a_damaged_member_is_named_and_kept_and_blocks_nothing(member, reason):
    text = text_of(DICE, member, DICE)
    with pytest.warns(UserWarning, match="Puzzle 2.* is damaged"):
        assert len(solvers.read(text)) == 2
    saved = reading.read_content(text)
    assert saved.members[1].json == member and reason in saved.members[1].reason
    for written in reading.file_content(saved), puzzle_file.dumps_quickly(saved):
        assert reading.read_content(written) == saved


def test_the_readers_collection_has_no_notes_and_no_damaged_member():
    noted = replace(solvers.read("N = 7")[0], notes="secret")
    copy = readers_collection(Collection("Set", (Damaged('"secret"', "Why."), noted)))
    assert len(copy.members) == 1 and "secret" not in solvers.dumps(copy)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_other_encodings_and_spaces_are_read(encoding):
    assert len(solvers.read(text_of(DICE, DICE).replace(" ", "\xa0").encode(encoding))) == 2


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (text_of(*["0"] * 10_001), "at most 10,000 puzzles, not 10,001"),
        (text_of(more=', "title": 5'), "title"),
        (text_of(more=', "notes": "x"'), "unknown field `notes`"),
        (text_of().replace("3", "4"), "newer Puzzle Workbench"),
    ],
    ids=["too many", "title", "unknown", "newer"],
)
def test_a_bad_collection_is_refused_with_its_cause(text, words):
    with pytest.raises(solvers.PuzzleError, match=words):
        solvers.read(text)


def test_the_guard_on_long_lists_holds_for_each_member_and_not_for_their_sum(monkeypatch):
    monkeypatch.setattr(puzzle_file, "_MOST_ITEMS", 5)
    long = DICE[:-1] + ', "arrangement": [{}, {}, {}, {}, {}, {}]}'
    saved = reading.read_content(text_of(*[DICE] * 9, long))
    assert len(saved.documents) == 9 and "too large" in saved.members[9].reason


def test_a_collection_that_would_not_open_again_is_not_written(monkeypatch):
    (good,) = solvers.read("N = 7")
    bad = replace(good, puzzle=replace(good.puzzle, count=-1))
    with pytest.raises(solvers.PuzzleError, match="Puzzle 2 is damaged"):
        reading.file_content(Collection("", (good, bad)))
    monkeypatch.setattr(reading, "MAX_FILE_BYTES", 100)
    with pytest.raises(solvers.PuzzleError, match="Divide its puzzles"):
        reading.file_content(Collection("", (good, good)))


@pytest.mark.parametrize(
    ("taken", "copy"),
    [
        (["Glued dice"], "Glued dice 2"),
        (["Glued dice 2"], "Glued dice 3"),
        (["Glued dice", "Glued dice 2"], "Glued dice 3"),
        (["Grid 19", "Grid 20"], "Grid 21"),
        (["Make 2026"], "Make 2026 2"),
        ([""], ""),
    ],
)
def test_a_copy_gets_the_next_number(taken, copy):
    assert Series(taken).take(taken[0]) == copy


@pytest.mark.parametrize(
    ("name", "judged"),
    [
        ("first-grid", Uniqueness.UNIQUE),
        ("almost-unique", Uniqueness.NOT_UNIQUE),
        ("joints-of-five", Uniqueness.UNIQUE),  # Its sixteen layouts give one answer.
        ("sevens-inside", Uniqueness.NOT_UNIQUE),
        ("seven-dice", Uniqueness.BEST),
        ("no-number", Uniqueness.IMPOSSIBLE),
    ],
)
def test_uniqueness_is_only_what_a_finished_search_proved(name, judged):
    document = examples.example(name)
    outcome = solvers.solve(document, limit=LIMIT)
    assert uniqueness_of(document, outcome) is judged
    stopped = Outcome(Ending.STOPPED, "", outcome.solutions[:1], count=len(outcome.solutions[:1]))
    assert uniqueness_of(document, stopped) is Uniqueness.NOT_SETTLED
