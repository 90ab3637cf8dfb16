"""What the reader needs: the one description behind worksheets, slides and walkthroughs.

The words are a `Brief`. The givens, the pieces and the chart of digits are in the picture, and
`for_reading` says what that picture must add for the words to be understood.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from dataclasses import replace as changed

from solvers.core.document import AnyDocument
from solvers.families import family_of
from solvers.formats.readers_copy import readers_copy
from workbench.family.view import view_of
from workbench.painting.frame import AnyFrame, Frame, ScreenState, Show

# A sentence does not end at the full stop of an initial, or of a word like Mr. or Mrs.
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Za-z]\.)(?<!\b[DM]r\.)(?<!\bMrs\.)\s+|\n\s*")
_OPEN_QUESTION = re.compile(r"\b(what|which|how|where)\b", re.IGNORECASE)
_PLACE = re.compile(r"\b(rows?|columns?|layers?)[ \[]\d|\br\d+c\d+\b", re.IGNORECASE)
_ARTICLE = re.compile(r"(?:^|(?<=[.!?]\s))A (?=[a-z])")


@dataclass(frozen=True)
class Brief:
    """The words that go with a picture of a puzzle, in the order in which they are read."""

    statement: str = ""
    rules: tuple[str, ...] = ()
    legend: tuple[str, ...] = ()  # what the marks in the picture mean
    question: str = ""

    @property
    def text(self) -> str:
        return "\n".join([self.statement, *self.rules, *self.legend, self.question])

    @property
    def cites_places(self) -> bool:
        """Whether a reader must find a row, a column or a cell by its number."""
        return _PLACE.search(self.text) is not None


def brief_of(frame: AnyFrame, with_statement: bool = True, with_rules: bool = True) -> Brief:
    """The words for a picture of a reader's copy. Nothing in them is said twice."""
    if not (with_statement or with_rules):
        return Brief()
    document, family = frame.document, family_of(frame.document.kind)
    view, task = view_of(document.kind), family.task(document.puzzle)
    statement = (document.statement.strip() or task) if with_statement else ""
    aims = () if task and task in statement else family.aims(document.puzzle)
    asked = [each.sentence for each in frame.checks if each.asks and each.worth_saying]
    asked += (each for each in aims if each.endswith("?"))
    statement, question = _apart(statement, " ".join(asked))
    if not with_rules:
        return Brief(statement, question=question)
    rules = (
        *family.conventions(document.puzzle),
        *(each for each in aims if not each.endswith("?")),
        *view.rule_list(frame),
    )
    unsaid = tuple(rule for rule in dict.fromkeys(rules) if not _is_said(rule, statement))
    return Brief(statement, unsaid, view.legend(frame), question)


def for_reading(frame: AnyFrame, with_statement: bool = True, with_rules: bool = True) -> Show:
    """The frame's `Show`, with the numbers and letters that its words use and no idle region."""
    view, brief = view_of(frame.document.kind), brief_of(frame, with_statement, with_rules)
    # The A of “A domino may lie flat” is not region A.
    words = changed(brief, statement=_ARTICLE.sub("", brief.statement)).text
    return changed(
        frame.show,
        # The question's columns are numbered even if its words are printed elsewhere.
        labels=frame.show.labels or brief.cites_places or brief_of(frame, True, False).cites_places,
        names=frame.show.names or (with_rules and view.names_regions(frame)),
        spare_regions=view.spare_regions(frame.document, words),
    )


def in_common(briefs: Sequence[Brief]) -> tuple[Brief, list[Brief]]:
    """What the puzzles of one page share, to be printed once, and what is left of each."""
    if len(briefs) < 2:
        return Brief(), list(briefs)
    first, legend = briefs[0], dict.fromkeys(line for each in briefs for line in each.legend)
    common = Brief(
        first.statement if all(each.statement == first.statement for each in briefs) else "",
        tuple(rule for rule in first.rules if all(rule in each.rules for each in briefs)),
        tuple(legend),
    )
    rests = [
        Brief(
            "" if common.statement else each.statement,
            tuple(rule for rule in each.rules if rule not in common.rules),
            question=each.question,
        )
        for each in briefs
    ]
    return common, rests


def unsolved(document: AnyDocument, show: Show) -> AnyFrame:
    """The frame of a document as its reader first meets it."""
    copy = readers_copy(document)
    return Frame(copy, changed(show, answers=False), family_of(copy.kind).check(copy.puzzle, ()))


def first_slide(document: AnyDocument, screen: ScreenState | None) -> tuple[AnyFrame, Brief]:
    """The picture and the words with which a presentation begins."""
    frame = changed(unsolved(document, Show(slide=True)), on_screen=True, screen=screen)
    frame = changed(frame, show=for_reading(frame))
    return frame, brief_of(frame)


def _apart(statement: str, asked: str) -> tuple[str, str]:
    """The statement less its question, and the one question to put last."""
    if asked and _is_said(asked, statement):
        before, _, after = statement.rpartition(asked)
        return f"{before.rstrip()} {after.lstrip()}".strip(), asked
    closing = _SENTENCE_END.split(statement)[-1]
    if closing.endswith("?") and (not asked or _asks_the_same(closing, asked)):
        return statement.removesuffix(closing).rstrip(), closing
    return statement, asked


def _asks_the_same(closing: str, asked: str) -> bool:
    """Whether a statement's last sentence can pass for the question, in the author's words.

    “Can you do it?” cannot, nor can a question that lacks the other's figures. Then both are kept.
    """
    figures = set(re.findall(r"\d+", asked))
    return bool(_OPEN_QUESTION.search(closing)) and figures <= set(re.findall(r"\d+", closing))


def _is_said(sentence: str, statement: str) -> bool:
    """Whether the statement has these very words as a sentence, or as its first clause."""
    start, end = r"(?:^|[.!?:]\s+)", r"(?:\.?$|[.,]\s|(?<=\?)\s)"
    return re.search(start + re.escape(sentence) + end, statement, re.MULTILINE) is not None
