"""Suppositions: each number that a face can have is tried, when no plain step is left."""

import math
from collections.abc import Callable, Iterator

from solvers.dice.model import EAST, SOUTH, TOP, opposite
from solvers.dice.reasoning.facts import (
    Branch,
    Clash,
    Conclusion,
    Fact,
    Known,
    Trial,
    Way,
    leading_to,
)
from solvers.dice.reasoning.reasoner import Reasoner
from solvers.rules.groups import Site

MOST_OPTIONS = 4
LONGEST_TRIAL = 30  # sentences


def reason(
    reasoner: Reasoner,
    known: Known,
    enough: Callable[[], object] = lambda: False,
    most_trials: float = math.inf,
) -> Clash | Conclusion | None:
    """Adds to `known` until that is `enough`, or nothing more follows.

    It returns a clash, or an answer on which all the branches of a trial agree, if it meets one.
    """
    clash, trials = reasoner.spread(known, known, enough), 0
    while not (clash or enough()) and (trials := trials + 1) <= most_trials:
        found = min(_findings(reasoner, known), key=_length, default=None)
        if not isinstance(found, Fact):
            return found
        known[found.site] = found
        clash = reasoner.spread(known, [found.site], enough)
    return clash


def _length(found: Fact | Conclusion) -> int:
    return found.trial.length if found.trial else 0


def _findings(reasoner: Reasoner, known: Known) -> Iterator[Fact | Conclusion]:
    asking = not reasoner.conclusion(known)
    for site in reasoner.blank_faces(known):
        options, because = reasoner.options(site, known)
        if not 1 < len(options) <= MOST_OPTIONS or _is_mirrored(reasoner, site, known):
            continue
        failed, answered, left = [], [], []
        for value in options:
            supposed = known | {site: Fact(site, value, Way.SUPPOSED)}
            if clash := reasoner.spread(supposed, [site]):
                failed.append(_branch(known, supposed, site, clash))
                continue
            left.append(value)
            if asking and (conclusion := reasoner.conclusion(supposed)):
                answered.append((conclusion.answer, _branch(known, supposed, site, conclusion)))
            if left[1:] and len(answered) < len(left):
                break  # Two numbers are left, and not both give an answer.
        found: Fact | Conclusion
        if len(left) == 1:
            trial = Trial(site, options, because, tuple(failed))
            found = Fact(site, left[0], Way.TRIAL, _used(known, trial), trial=trial)
        elif len(answered) == len(left) and len({answer for answer, _ in answered}) == 1:
            trial = Trial(site, options, because, (*failed, *(each for _, each in answered)))
            found = Conclusion(answered[0][0], _used(known, trial), trial=trial)
        else:
            continue
        if trial.length <= LONGEST_TRIAL:
            yield found


def _is_mirrored(reasoner: Reasoner, site: Site, known: Known) -> bool:
    """Whether the opposite face would make the same trial, and is the better one to tell."""
    if reasoner.pair is None or opposite(site) in known:
        return False
    ruled, other_ruled = reasoner.is_ruled(site), reasoner.is_ruled(opposite(site))
    return other_ruled if ruled != other_ruled else site[0] not in (TOP, SOUTH, EAST)


def _branch(before: Known, supposed: Known, site: Site, end: Clash | Conclusion) -> Branch:
    facts = leading_to(supposed, [site, *end.because])
    return Branch(tuple(fact for fact in facts if fact.site not in before), end)


def _used(known: Known, trial: Trial) -> tuple[Site, ...]:
    """The faces on which a trial rests, of those that were known before it."""
    sites = list(trial.because)
    for branch in trial.branches:
        sites += [site for fact in branch.facts for site in fact.because]
        sites += branch.end.because
    return tuple(site for site in dict.fromkeys(sites) if site in known)
