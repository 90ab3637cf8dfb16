from msgspec.structs import replace

from solvers import solving
from solvers.core.checks import Verdict, all_hold
from solvers.strips import checker
from solvers.strips.model import Number, Placement, Puzzle, document_of, transposed
from tests.solvers.strips import brute
from tests.solvers.strips.samples import FORTY_SEVEN, puzzle

HOLDS, BROKEN, OPEN = Verdict.HOLDS, Verdict.BROKEN, Verdict.OPEN


def upright(number):
    strips = transposed(brute.picture(number))
    return Puzzle(strips), tuple(Placement(i, 0, i, True) for i in range(len(strips)))


def verdicts(puzzle, arrangement):
    return [check.verdict for check in checker.check(puzzle, arrangement)]


def test_every_digit_is_read():
    assert checker.shown_number(*upright("9876543210")) == "9876543210"


def test_digits_are_named_as_they_form():
    strips, laid = upright("58")
    assert verdicts(strips, ()) == [OPEN] * 4
    first, second = checker.readings(strips, checker.colours_of(strips, laid[:1]))
    assert (first.candidates, first.digit, len(second.candidates)) == ("59", None, 10)
    assert checker.check(strips, laid[:4])[1].detail == "Reads 5?"
    assert verdicts(strips, laid[:4]) == [OPEN, OPEN, HOLDS, HOLDS]


def test_the_squares_that_spoil_a_digit_or_a_gap_are_named():
    strips, laid = upright("18")
    spoiled = Puzzle(("....X", *strips.strips[1:3], ".X...", *strips.strips[4:]))
    _, digits, gaps, _ = checker.check(spoiled, laid)
    assert (digits.verdict, digits.culprits) == (BROKEN, ((4, 0),))
    assert (gaps.verdict, gaps.culprits) == (BROKEN, ((1, 3),))
    assert checker.shown_number(spoiled, laid) is None


def test_a_leading_zero_or_another_number_is_broken():
    assert verdicts(*upright("03")) == [HOLDS, HOLDS, HOLDS, BROKEN]
    strips, laid = upright("18")
    assert checker.check(replace(strips, goal=Number(10)), laid)[-1].culprits == ((2, 5),)


def test_any_one_spoiled_placement_is_rejected():
    strips = puzzle(FORTY_SEVEN)
    (solution,) = solving.solve(document_of(strips)).solutions
    for index, each in enumerate(solution):
        spoilt = [replace(each, column=each.column + 1), replace(each, strip=(each.strip + 1) % 7)]
        if each.strip != 1:  # which is the same both ways round
            spoilt.append(replace(each, reversed=not each.reversed))
        for other in spoilt:
            changed = (*solution[:index], other, *solution[index + 1 :])
            assert not all_hold(checker.check(strips, changed))
