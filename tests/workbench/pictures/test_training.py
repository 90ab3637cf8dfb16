"""The samples of the training are drawn as the shipped networks expect them."""

from functools import partial
from random import Random

import pytest

from solvers.core.control import Control
from tests import fonts
from training import pips, sheets, writing
from workbench.pictures import recognising

NETWORKS = [
    (writing, recognising.WRITING_PATCH, recognising.writing_chances, recognising.WRITINGS),
    (pips, recognising.PIPS_PATCH, recognising.pips_chances, recognising.PIPS),
]


@pytest.mark.skipif(not fonts.USUAL.files(), reason="needs DejaVu")
@pytest.mark.parametrize(("samples", "patch", "chances", "texts"), NETWORKS)
def test_a_network_reads_fresh_samples_and_knows_when_it_is_sure(samples, patch, chances, texts):
    random, sampler, answers = Random(99), partial(samples.sample, fonts.USUAL.files()), []
    for _ in range(12):
        patches, truths = sheets.sheet(sampler, patch, 3, random)
        answers += zip(recognising.guesses(chances(patches, Control()), texts), truths, strict=True)
    sure = [guess.text == truth for guess, truth in answers if guess.chance > 0.97]
    assert len(sure) > 0.7 * len(answers) and sum(sure) > 0.99 * len(sure)
