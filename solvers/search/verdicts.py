"""The outcome that findings amount to, with its words."""

import re
from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from solvers.core.control import Control
from solvers.core.document import Placement
from solvers.core.limits import MOST_COUNTED
from solvers.core.results import Catalogue, Ending, Outcome
from solvers.core.words import listed, roughly
from solvers.rules.cards.goals import Answer, Question, brief, rising
from solvers.search.findings import MOST_ANSWERS, Findings, Layout

_ANSWERS_NAMED = 6
_DIGITS_WRITTEN = 45

NOT_UNIQUE = "Not unique"
IMPOSSIBLE: Outcome[Any] = Outcome(Ending.EXHAUSTED, "No layout exists.", count=0)


def layouts_in_words(count: int, exact: bool) -> str:
    how = "at least" if not exact else "exactly" if count < 10**_DIGITS_WRITTEN else "about"
    noun = "layout" if count == 1 else "layouts"
    return f"{how} {roughly(count, _DIGITS_WRITTEN)} {noun}"


def verdict(count: int, exact: bool, opening: str, apart: str = "") -> tuple[str, str]:
    """The headline and the message where nothing is asked but a layout."""
    if count > 1:
        return (
            f"{roughly(count)} layouts" if exact else NOT_UNIQUE,
            f"{opening} {layouts_in_words(count, exact)}{apart}.",
        )
    if exact:
        return "Unique", f"{opening} one layout and no other."
    return "Solvable", "A layout was found, and there may be others."


def outcome_of(findings: Findings[Placement], limit: int, stopped: bool) -> Outcome[Placement]:
    if findings.total == 0:
        return IMPOSSIBLE
    if not findings.layouts:
        return _unfinished(findings)
    problem, objective, question = findings.problem, findings.objective, findings.question
    count = min(findings.count, MOST_COUNTED)
    exact = findings.total == count and (question is None or findings.agreed is not None)
    ending = Ending.EXHAUSTED if exact else Ending.STOPPED if stopped else Ending.CAPPED
    distinct, distinct_exact = findings.distinct or (None, None)
    if distinct is not None and distinct > MOST_COUNTED:
        distinct, distinct_exact = MOST_COUNTED, False
    counts: Outcome[Placement] = Outcome(
        ending,
        "",
        count=count,
        distinct=distinct,
        distinct_exact=distinct_exact,
        up_to_symmetry=problem.up_to_symmetry,
    )
    apart = _apart(counts, problem.moves)
    headline, message = verdict(count, exact, "The rules allow", apart)
    if problem.up_to_symmetry:
        headline, _ = verdict(*counts.choices, "")
    answer: Answer | None = None
    facts: dict[str, object] = {}
    if objective is not None:
        answer = facts["objective"] = findings.best
        headline, goal = str(answer), "largest" if objective.largest else "smallest"
        reached = (
            f", reached in {layouts_in_words(count, exact)}{apart}" if count > 1 or exact else ""
        )
        quantity = objective.quantity(problem.rules.scope)
        message = f"{answer} is the {goal} possible {quantity}{reached}."
    if question is not None:
        answer = next(iter(findings.answers)) if findings.agreed else None
        facts["agreed"] = findings.agreed
        headline, reply = _reply(findings, question, _scope(findings, count, exact, apart))
        message = f"{reply} {message}" if objective or not findings.agreed else reply
    differing = (
        sorted(findings.answers, key=rising)[:MOST_ANSWERS] if findings.agreed is False else []
    )
    if differing:
        facts |= {"answers": differing, "answers_complete": findings.all_answers}
    if ending is Ending.STOPPED:
        message += " The search was stopped."
    shares = findings.shares if exact else None
    catalogue = findings.swept or _Listed(findings)
    return replace(
        counts,
        message=message,
        solutions=tuple(findings.solutions[:limit]),
        answer=answer,
        headline=headline,
        facts=facts,
        examples={each: findings.answers[each] for each in differing},
        shares={each: shares[each] for each in differing} if shares else {},
        catalogue=catalogue,
    )


def knowing(outcome: Outcome[Placement], found: int) -> Outcome[Placement]:
    """The outcome updated for another search of the puzzle that found `found` solutions."""
    known, exact = outcome.choices
    if exact or not 0 < known < found or "best_so_far" in outcome.facts:
        return outcome
    count = max(outcome.count or 0, found)
    distinct = found if outcome.up_to_symmetry else outcome.distinct
    raised = replace(outcome, count=count, distinct=distinct)
    if known == 1 and outcome.answer is None and "agreed" not in outcome.facts:
        _, message = verdict(count, bool(outcome.count_exact), "The rules allow")
        return replace(raised, headline=NOT_UNIQUE, message=message)
    message = _raised(outcome.message, outcome.count or 0, count, "(?! apart)")
    return replace(raised, message=_raised(message, known, distinct or 0, "(?= apart)"))


def _raised(message: str, old: int, new: int, follows: str) -> str:
    """The message with its count raised: the last such figure, after any in the author's words."""
    figure = re.escape(roughly(old, _DIGITS_WRITTEN))
    stated = re.fullmatch(rf"(.*at least ){figure}(?!,?\d){follows}(.*)", message, re.DOTALL)
    return f"{stated[1]}{roughly(new, _DIGITS_WRITTEN)}{stated[2]}" if stated else message


def counts_in_words(outcome: Outcome[Any], moves: str) -> str:
    return layouts_in_words(outcome.count or 0, bool(outcome.count_exact)) + _apart(outcome, moves)


def _apart(outcome: Outcome[Any], moves: str) -> str:
    """The clause `, 1,131 apart from turns and mirror images`; empty if it would tell nothing."""
    count, distinct, exact = outcome.count or 0, outcome.distinct, outcome.distinct_exact
    if not distinct or count < 2 or not (outcome.up_to_symmetry or (exact and distinct < count)):
        return ""
    return (
        f", {'' if exact else 'at least '}{roughly(distinct, _DIGITS_WRITTEN)} apart from {moves}"
    )


class _Listed(Catalogue[Placement]):
    def __init__(self, findings: Findings[Placement]) -> None:
        self._solutions, self.size = findings.solutions, len(findings.solutions)
        self._classes = findings.classes if findings.problem.up_to_symmetry else None

    def at(self, number: int, control: Control) -> Layout[Placement]:
        return self._solutions[number]

    def key(self, solution: Layout[Placement]) -> Hashable:
        return self._classes.key(solution) if self._classes else super().key(solution)


def _reply(findings: Findings[Any], question: Question, where: str) -> tuple[str, str]:
    """The headline and the sentence that answer the question."""
    scope = findings.problem.rules.scope
    first, *others = findings.answers
    worded = question.own_words
    asked = worded or question.sentence(scope)
    if others:
        many = min(len(findings.answers), MOST_ANSWERS)
        headline = f"{many} answers" if findings.all_answers else f"At least {many} answers"
        named = [brief(each) for each in sorted(findings.answers, key=rising)]
        if len(named) > _ANSWERS_NAMED or any(" " in each for each in named):
            return headline, f"{asked} One layout gives {named[0]}, and another {named[-1]}."
        more = "" if findings.all_answers else ", and perhaps others"
        return headline, f"{asked} The layouts give {listed(named)}{more}."
    if not findings.agreed:
        return "Solvable", f"{asked} So far {brief(first)}, but another layout may differ."
    headline, rest, listing = question.reply(scope, first)
    rest = f"answers “{worded}”" if worded else rest
    ending = f": {listing}" if listing else ""
    return headline, f"{headline} {rest}, {where}{ending}."


def _scope(findings: Findings[Any], count: int, exact: bool, apart: str) -> str:
    if findings.objective is not None:
        return "in every best layout"
    many = roughly(count, _DIGITS_WRITTEN)
    apart = apart and f" ({apart.removeprefix(', ')})"
    if not exact:
        known = f", of which there are at least {many}{apart}" if count > 1 else ""
        return f"in every layout{known}"
    if count == 1:
        return "in the puzzle's only layout"
    return f"in {'both' if count == 2 else 'all'} of the puzzle's {many} layouts{apart}"


def _unfinished(findings: Findings[Placement]) -> Outcome[Placement]:
    if findings.contender is None:
        return Outcome(Ending.STOPPED, "The search was stopped before it found a layout.", (), 0)
    best = findings.best
    return Outcome(
        Ending.STOPPED,
        f"The search was stopped. The best so far is {best}, and there may be better.",
        (findings.contender,),
        count=1,
        headline=f"{best} so far",
        facts={"best_so_far": best},
    )
