from argparse import ArgumentParser

import pytest

from solvers.core.errors import PuzzleError
from tests.solvers.dice.brute import stack
from workbench.dice.options import OPTIONS


def document(*words):
    parser = ArgumentParser()
    OPTIONS.input_flags.add_arguments(parser)
    return OPTIONS.input_flags.document(parser.parse_args(words))


def test_the_flags_state_a_puzzle():
    assert document() is None
    assert document("--dice", "1e12")[1] == stack("tower", 10**12)
    assert document("--dice=1,000", "--at-least=0", "--shape=free")[1] == stack("free", 1000, 0)


@pytest.mark.parametrize(
    ("words", "reason"),
    [(["--dice=0"], "whole number from 1"), (["--at-least=5"], "go with --dice")],
)
def test_bad_flags_name_the_cause(words, reason):
    with pytest.raises(PuzzleError, match=reason):
        document(*words)
