"""Which family a text belongs to, and the cases in it. In doubt, it does not guess."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace as changed
from itertools import pairwise

from solvers.core.cases import Candidate, Case, Undecided
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_TEXT_LINES
from solvers.core.text import Claim, Line, Text, headed, noted
from solvers.core.words import quoted
from solvers.families import families, family_of
from solvers.family import AnyFamily
from solvers.formats.case_lists import CaseLines, ParsedCases, case_list

_OPENING = 128 * 1024  # characters: enough to tell the format, however long the text


def cases_in(text: Text) -> list[Case]:
    """The cases of the one sure reading. `Undecided` is raised if there is none, or a second."""
    if text.content.count("\n") > MAX_TEXT_LINES:
        raise PuzzleError(f"The text has more than {MAX_TEXT_LINES:,} lines, which is the limit.")
    found = case_list(text.lines, lambda start: _claim(text, start) is Claim.CERTAIN)
    try:
        cases = _plain(text) if found is None else _listed(text, found)
    except PuzzleError as error:
        if found is None:
            raise
        try:
            cases = _plain(text)  # The numbers of the cases may have been titles.
        except PuzzleError:
            raise error from None
    doubted = next((case for case in cases if case.doubt), None)
    if doubted and not text.kind:
        raise Undecided(doubted.doubt, [Candidate(cases, kind=doubted.document.kind)])
    return cases


def _plain(text: Text) -> list[Case]:
    """The cases of the only family that is sure of the text, or else of the only one to read it."""
    candidates: list[Candidate] = []
    errors: list[PuzzleError] = []
    for family in _claimants(text):
        try:
            candidates.append(Candidate(_read(family, text), kind=family.kind))
        except PuzzleError as error:
            errors.append(error)
    if not candidates:
        raise errors[0]
    sure = [each for each in candidates if not any(case.doubt for case in each.cases)]
    first, *rivals = sure or [*candidates, *_runners_up(text, candidates)]
    if rivals:
        reason = f"The text from line {text.lines[0].number} can be read in more than one way."
        reason = first.cases[0].doubt if len(candidates) == 1 and first.cases[0].doubt else reason
        raise Undecided(reason, [first, *rivals])
    return first.cases


def _runners_up(text: Text, doubted: list[Candidate]) -> Iterator[Candidate]:
    """The readings of families with a lower claim, which are offered where the best is in doubt."""
    opening, taken = text.opening(_OPENING), {each.kind for each in doubted}
    for family in () if text.kind else families():
        if family.kind not in taken and family.claim(opening) is Claim.LIKELY:
            with suppress(PuzzleError):
                yield Candidate(_read(family, text), kind=family.kind)


def _claimants(text: Text) -> list[AnyFamily]:
    if not text.lines:
        raise PuzzleError("There is no puzzle here: the input is empty.")
    opening = text.opening(_OPENING)
    claims = {f: f.claim(opening) for f in ([family_of(text.kind)] if text.kind else families())}
    highest = max(claims.values())
    if highest is Claim.NONE and not text.kind:
        first = text.lines[0]
        raise PuzzleError(
            f"No puzzle is recognised: line {first.number} reads {quoted(first.text.strip())}. "
            "Text can hold strips of five squares, a grid of dominoes, a jigsaw's board and "
            "pieces, nets of dice, or a number of dice as in N = 7."
        )
    return [family for family, claim in claims.items() if claim is highest]


def _read(family: AnyFamily, text: Text) -> list[Case]:
    cases = family.read(text)
    for case in cases:
        family.validate(case.document)
    return cases


def _listed(text: Text, found: ParsedCases) -> list[Case]:
    if found.preface and _has_puzzle(text, found.preface):
        raise PuzzleError(f"Line {found.preface[0].number}: a puzzle stands before the first case.")
    cases: list[Case] = []
    for number, entry in enumerate(_answers_below(text, found.entries), 1):
        if not entry.lines:
            raise PuzzleError(f"Case {number} has no puzzle.")
        if cases and entry.expected is None and not _has_puzzle(text, entry.lines):
            cases[-1] = _noted(cases[-1], entry.lines)
            continue
        *earlier, last = _entry_cases(text, entry)
        last = changed(last, document=headed(last.document, entry.heading))
        expected = last.expected if entry.expected is None else entry.expected
        cases += [*earlier, _noted(changed(last, expected=expected), entry.remarks)]
    if not cases or not any(family_of(c.document.kind).is_whole(c.document.puzzle) for c in cases):
        raise PuzzleError(f"Line {text.lines[0].number}: no case from here on is a whole puzzle.")
    return [_noted(cases[0], found.preface), *cases[1:]]


def _answers_below(text: Text, entries: list[CaseLines]) -> list[CaseLines]:
    """The entries, mended for a text that gives each expected answer above its puzzle."""
    if len(entries) < 2 or entries[-1].expected is not None or entries[0].expected is None:
        return entries
    if _has_puzzle(text, entries[0].lines) or not _has_puzzle(text, entries[-1].lines):
        return entries
    moved = [changed(entry, expected=above.expected) for above, entry in pairwise(entries)]
    moved[0].lines = entries[0].lines + moved[0].lines
    return moved


def _entry_cases(text: Text, entry: CaseLines) -> list[Case]:
    lines = entry.lines
    with suppress(PuzzleError):
        return _plain(_alone(text, lines))
    # A remark may follow a blank line, in a family whose own reader allows none.
    gaps = [i for i in range(1, len(lines)) if lines[i].number > lines[i - 1].number + 1]
    if gaps and not _has_puzzle(text, lines[gaps[0] :]):
        with suppress(PuzzleError):
            *earlier, last = _plain(_alone(text, lines[: gaps[0]]))
            return [*earlier, _noted(last, lines[gaps[0] :])]
    # Read it again at its own line numbers, which costs more, so that the error names its line.
    return _plain(_alone(text, lines, first=1))


def _alone(text: Text, lines: Sequence[Line], first: int | None = None) -> Text:
    by_number = dict(lines)
    numbers = range(first or lines[0].number, lines[-1].number + 1)
    return text.part("\n".join(by_number.get(number, "") for number in numbers))


def _has_puzzle(text: Text, lines: Sequence[Line]) -> bool:
    return bool(lines) and _claim(text, lines) > Claim.FAINT


def _claim(text: Text, lines: Sequence[Line]) -> Claim:
    words = _alone(text, lines)
    return max(family.claim(words) for family in families())


def _noted(case: Case, lines: Sequence[Line]) -> Case:
    return changed(case, document=noted(case.document, lines))
