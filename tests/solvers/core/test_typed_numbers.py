import pytest

import solvers
from solvers.core.typed_numbers import whole_numbers
from solvers.dice.formats import read_count
from solvers.strips.digits import typed_number


@pytest.mark.parametrize("text", ["1000", " 1,000 ", "1 000", "1\u202f000", "1'000", "1e3", "10^3"])
def test_every_field_reads_a_number_alike(text):
    assert read_count(text) == int(typed_number(text)) == 1000
    assert whole_numbers(text, 15, one=True) == (1000,)


@pytest.mark.parametrize("text", ["1.000", "1,00", "-5", "2.5", "x"])
def test_and_refuses_alike(text):
    for read in read_count, typed_number:
        with pytest.raises(solvers.PuzzleError, match=text):
            read(text)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [("8, 768, 12", (8, 768, 12)), ("5 100", (5, 100)), ("1 000 to 2,000", (1000, 2000))],
)
def test_in_a_list_only_000_continues_a_number(text, numbers):
    assert whole_numbers(text, 15) == numbers
