"""The author's key, and the annotations of a solution, belong to the answer they were made for.

Until the puzzle is edited they simply hold. The edit notes what they were made for, and from then
on they are outdated unless the puzzle or its answer is the same again, or the author renews them.
"""

from collections.abc import Callable
from functools import cache, partial
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from solvers.core.annotations import Annotation, Annotations
from solvers.core.document import AnyDocument
from solvers.core.made_for import MadeFor
from solvers.core.results import Outcome
from solvers.families import family_of

ANSWER_FIELD = "{answer}"

_Keyed = TypeVar("_Keyed", bound=AnyDocument)


def key_sentence(document: AnyDocument, outcome: Outcome[Any]) -> str:
    """The author's sentence for this outcome; empty if there is none that holds."""
    key = "" if is_key_outdated(document, outcome) else document.key.strip()
    if ANSWER_FIELD not in key:
        return key
    answer = _answer_in_words(outcome)
    return key.replace(ANSWER_FIELD, answer) if answer else ""


def is_key_outdated(document: AnyDocument, outcome: Outcome[Any] | None) -> bool:
    """Whether the key is for another answer. With no outcome, any change to the puzzle counts."""
    key, made_for = document.key.strip(), document.key_for
    if not key or made_for is None:
        return False
    # `{answer}` is filled in afresh, but any other figure in the key may depend on the answer.
    only_field = ANSWER_FIELD in key and not any(map(str.isdigit, key))
    if only_field and made_for.question == _question_digest(document):
        return False
    return not _holds(made_for, _digest(document.puzzle), lambda: _answer_digest(document, outcome))


def outdated_annotations(document: AnyDocument) -> Annotations:
    """The solution's annotations that were made for another puzzle and another layout."""
    bound = [each for each in document.annotations if each.belongs == "solution" and each.made_for]
    if not bound:
        return ()
    puzzle, layout = _digest(document.puzzle), cache(lambda: _layout_digest(document))
    return tuple(each for each in bound if not _holds(each.made_for, puzzle, layout))


def after_edit(before: AnyDocument, after: _Keyed, outcome: Outcome[Any] | None) -> _Keyed:
    """`after`, noting what its key and annotations were made for. The outcome is `before`'s."""
    if after.puzzle != before.puzzle:
        after = _with_earlier_notes(before, after)
    key_for = after.key_for if after.key == before.key else None
    if after.puzzle == before.puzzle and (after.key, key_for) == (before.key, before.key_for):
        return after
    puzzle = _digest(before.puzzle)

    def noted(old: MadeFor | None, answer: Callable[[], str], question: str = "") -> MadeFor:
        if old is None or old.puzzle == puzzle:
            return MadeFor(puzzle, answer() or (old.answer if old else ""), question)
        return old

    answer = partial(_answer_digest, before, outcome)
    key_for = noted(key_for, answer, _question_digest(before)) if after.key else None
    annotations = after.annotations
    if after.puzzle != before.puzzle:
        solution = cache(lambda: _solution_digest(before, outcome))
        annotations = tuple(
            replace(each, made_for=noted(each.made_for, solution))
            if each.belongs == "solution"
            else each
            for each in annotations
        )
    if (key_for, annotations) == (after.key_for, after.annotations):
        return after
    return replace(after, key_for=key_for, annotations=annotations)


def carried_along(before: AnyDocument, after: _Keyed) -> _Keyed:
    """`after` with its annotations kept valid, for an edit that moves them with the solution."""
    outdated, made_for = outdated_annotations(before), MadeFor(_digest(after.puzzle))

    def carried(old: Annotation, new: Annotation) -> Annotation:
        holds = old.belongs == "solution" and old not in outdated
        return replace(new, made_for=made_for) if holds else new

    return replace(after, annotations=tuple(map(carried, before.annotations, after.annotations)))


def renewed(document: _Keyed) -> _Keyed:
    """The document once the author confirms that its key and annotations hold for it as it is."""
    annotations = tuple(replace(each, made_for=None) for each in document.annotations)
    return replace(document, key_for=None, annotations=annotations)


def _with_earlier_notes(before: AnyDocument, after: _Keyed) -> _Keyed:
    """`after` with the `MadeFor` notes of `before`.

    Each step of a gesture starts from the document as it was before any such note was made.
    """
    annotations = list(after.annotations)
    for place, (old, new) in enumerate(zip(before.annotations, after.annotations, strict=False)):
        if new.made_for is None and replace(old, at=new.at, made_for=None) == new:
            annotations[place] = replace(new, made_for=old.made_for)
    key_for = after.key_for or before.key_for
    return replace(after, key_for=key_for, annotations=tuple(annotations))


def _holds(made_for: MadeFor | None, puzzle: str, answer: Callable[[], str]) -> bool:
    if made_for is None or made_for.puzzle == puzzle:
        return True
    return bool(made_for.answer) and made_for.answer == answer()


def _answer_in_words(outcome: Outcome[Any]) -> str:
    """The text for `{answer}`. A puzzle that asks nothing is answered by its number of layouts."""
    if outcome.status != "solved":
        return ""
    if outcome.answer is None:
        count, exact = outcome.choices
        return f"{count:,}" if exact and "agreed" not in outcome.facts else ""
    plain = str(outcome.answer)
    return outcome.headline if outcome.headline.replace(",", "") == plain else plain


def _question_digest(document: AnyDocument) -> str:
    return _digest(family_of(document.kind).question(document.puzzle))


def _answer_digest(document: AnyDocument, outcome: Outcome[Any] | None) -> str:
    if outcome is None or outcome.status != "solved":
        return ""
    if outcome.answer is None:
        return _only_solution_digest(document, outcome)
    return _digest([str(outcome.answer), outcome.facts.get("reaches")])


def _solution_digest(document: AnyDocument, outcome: Outcome[Any] | None) -> str:
    """A digest of the solution on the board, or else of the puzzle's only solution."""
    if family_of(document.kind).is_legal(document.puzzle, document.arrangement):
        return _layout_digest(document)
    return _only_solution_digest(document, outcome) if outcome else ""


def _only_solution_digest(document: AnyDocument, outcome: Outcome[Any]) -> str:
    if not (outcome.count_exact and outcome.count == 1 and outcome.solutions):
        return ""
    return _layout_digest(replace(document, arrangement=outcome.solutions[0]))


def _layout_digest(document: AnyDocument) -> str:
    """A digest of the board that ignores the order of laying, and which pieces are pinned."""
    pieces = family_of(document.kind).placements_json(document.puzzle, document.arrangement)
    listed = document.arrangement if pieces is None else pieces
    return _digest(sorted(map(msgspec.json.encode, listed)))


def _digest(value: object) -> str:
    return blake2b(msgspec.json.encode(value), digest_size=8).hexdigest()
