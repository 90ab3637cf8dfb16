"""The box in which a reader types the answer, and what a search must have proven for it."""

import re
from fractions import Fraction
from itertools import permutations
from typing import Any, NamedTuple

from solvers import keys, solving
from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.results import Ending, Outcome
from solvers.families import family_of
from workbench.export.item import ExportItem
from workbench.family.brief import Brief

_SECONDS = 60.0  # for each search, unless the puzzle has a time limit of its own
_NUMBER = re.compile(r"-?\d+(/\d+)?")
_FIGURE = re.compile(r"\d+")
_HOW_MANY = re.compile(r"\bhow many\b", re.IGNORECASE)
_TO_FINISH = "Let Solve finish first, or give the search more time."


class Reply(NamedTuple):
    sentence: str
    solves: bool = True


class AnswerBox(NamedTuple):
    label: str
    replies: dict[str, Reply]  # for each answer that is not wrong, as `answers.js` spells it


_RIGHT = Reply("Solved. That is the answer.")


def settled(item: ExportItem, control: Control) -> Outcome[Any]:
    """The outcome of a finished search, on which a page may say “best” or “wrong”."""
    outcome = item.searched(_limited(item, control))
    control.check()
    if outcome.ending is Ending.FAILED:
        raise PuzzleError(outcome.message)
    if outcome.ending is not Ending.STOPPED:
        return outcome
    if family_of(item.document.kind).seeks_best(item.document.puzzle):
        raise PuzzleError(
            "The best value is not proven, so a web page could not tell its reader whether "
            f"theirs is the best. {_TO_FINISH}"
        )
    raise PuzzleError(f"The search has not settled the answer for the web page. {_TO_FINISH}")


def answer_box(
    item: ExportItem, brief: Brief, has_card: bool, is_played: bool, control: Control
) -> AnswerBox | None:
    """The box for what the puzzle asks; None if it asks nothing that the program can answer."""
    document = item.document
    if has_card:
        outcome = settled(item, control)
        replies = _to_the_question(outcome)
        parts = next(iter(replies), "").split()
        for answer in outcome.examples or [outcome.answer]:
            if name := item.view.answer_name(document, answer):
                replies[name] = replies[spelt(answer)]
        is_list = len(parts) > 1 and all(map(_NUMBER.fullmatch, parts))
        label = f"Your answer: {len(parts):,} numbers, in order" if is_list else "Your answer"
        return AnswerBox(label, replies) if replies else None
    if family_of(document.kind).seeks_best(document.puzzle):
        outcome = settled(item, control)
        if outcome.status != "solved" or (is_played and not brief.question):
            return None
        label, replies = item.view.wanted(document), {spelt(outcome.answer): _RIGHT}
        if (reaches := outcome.facts.get("reaches")) is not None:
            label, word = f"Yes or no, or {label.lower()}", "yes" if reaches else "no"
            # The reader may add the value, and repeat the figure of the question.
            figures = [spelt(outcome.answer), *_FIGURE.findall(brief.question.replace(",", ""))[:1]]
            added = (each for size in range(3) for each in permutations(figures, size))
            replies |= {" ".join([word, *each]): _RIGHT for each in added}
        return AnswerBox(label, replies)
    # By writing {answer} in the key, an author says that the number of layouts is what is asked.
    if keys.ANSWER_FIELD in document.key and _HOW_MANY.search(brief.question):
        outcome = solving.solve(document, count=True, control=_limited(item, control))
        control.check()
        count, exact = outcome.choices
        if exact and outcome.answer is None and not keys.is_key_outdated(document, outcome):
            return AnswerBox("Your answer", {str(count): _RIGHT})
    return None


def spelt(answer: object) -> str:
    """An answer with no leading zeros and its fractions in lowest terms."""
    words = str(answer).split()
    return " ".join(str(Fraction(word)) if _NUMBER.fullmatch(word) else word for word in words)


def _to_the_question(outcome: Outcome[Any]) -> dict[str, Reply]:
    if outcome.status != "solved":
        return {}
    if outcome.facts.get("agreed"):
        return {spelt(outcome.answer): _RIGHT}
    if not outcome.facts.get("answers_complete"):
        raise PuzzleError(
            "The question has too many answers, or they are not all known, so a web page could "
            "not tell a right one from a wrong one. Make It Unique can leave just one."
        )
    answers = list(map(spelt, outcome.examples))
    if not all(map(_NUMBER.fullmatch, answers)):
        return dict.fromkeys(answers, Reply("Solved. That is one of the possible answers."))
    some = Reply("That is possible, and there is more. Give all the possible answers.", False)
    every = " ".join(sorted(answers, key=Fraction))
    return dict.fromkeys(answers, some) | {f"all {every}": Reply("Solved. Those are all of them.")}


def _limited(item: ExportItem, control: Control) -> Control:
    return control.within(_SECONDS if item.timeout == float("inf") else item.timeout)
