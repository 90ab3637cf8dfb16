"""Rules as they are written on the board, and typed there: `11`, `=`, `≠`, `<3`."""

import re
import unicodedata

from solvers.core.errors import PuzzleError
from solvers.core.words import capital, quoted
from solvers.rules.cards.comparisons import RELATIONS, Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.expressions import RelationName
from solvers.rules.groups import Groups
from solvers.rules.numbers import TESTS, Target, TestName

EXAMPLES = "11, =, ≠ (or !), <3, >4, 3-5, odd, prime or ×12"

_LONGEST = 400
# Other ways to type the signs. They apply after Unicode normalising, which makes “n²” into “n2”.
_SPELLINGS = {
    r"\s*(!=|<>|/=|=/=|!)\s*(?=\d)": " ≠",
    r"!=|<>|=/=|/=|!": "≠",
    r"<=|=<": "≤",
    r">=|=>": "≥",
    r"==": "=",
    r"(?<=\d)\s*([-–—−]|\.\.+|to)\s*(?=\d)": "–",
    r"(?<=\d)\s*(/|or)\s*(?=\d)": "/",
    r"(?<=\d),(?=\d{3}\b)": "",
    r"(?<![a-z])[x*]\s*": "×",
    r"([<>≤≥=≠×])\s+(?=\d)": r"\1",
}
_RELATIONS: dict[str, RelationName] = {
    word: name for name, each in RELATIONS.items() for word in (name, each.badge)
}
_PLAIN: dict[str, TestName] = {
    word: name
    for name, test in TESTS.items()
    if test.arity == 0
    for word in (name, unicodedata.normalize("NFKC", test.badge))
}
# Each pattern has its test, and an amount that is added to the typed number.
_PATTERNS: dict[str, tuple[TestName, int]] = {
    r"=?N": ("equal", 0),
    r"≠N": ("not_equal", 0),
    r"<N": ("less", 0),
    r"≤N": ("less", 1),
    r">N": ("greater", 0),
    r"≥N": ("greater", -1),
    r"N–N": ("between", 0),
    r"N(/N)+": ("one_of", 0),
    r"Nn": ("multiple", 0),
}


def read_clues(text: str, groups: Groups) -> list[Condition | Comparison]:
    """The cards for some typed clues, which have commas or spaces between them."""
    if len(text) > _LONGEST:
        raise PuzzleError(f"A clue has at most {_LONGEST} characters.")
    text = unicodedata.normalize("NFKC", text).lower()
    for pattern, plain in _SPELLINGS.items():
        text = re.sub(pattern, plain, text)
    return list(dict.fromkeys(_clue(word, groups) for word in re.findall(r"[^\s,;]+", text)))


def clue_text(card: Condition | Comparison, target: Target) -> str:
    """The clue as it is typed, for a card that `is_typed` and the target of one of its groups."""
    if isinstance(card, Comparison):
        return RELATIONS[card.relation].badge
    test = TESTS[card.test]
    badge = test.badge.format(test.between.join(map(str, target)))
    return f"×{badge}" if card.measure == "product" else badge


def is_typed(card: Condition | Comparison) -> bool:
    """Whether a few typed signs can say all that the card says of each of its groups."""
    if isinstance(card, Comparison):
        return card.gauge.single and card.exceptions is None
    return card.measure in ("sum", "product") and card.exactly is None


def _clue(word: str, groups: Groups) -> Condition | Comparison:
    if word in _RELATIONS:
        return Comparison(groups, "pips", _RELATIONS[word])
    rest = word.removeprefix("×")
    test, target = _PLAIN.get(rest), tuple[int, ...]()
    for pattern, (name, more) in _PATTERNS.items():
        if re.fullmatch(pattern.replace("N", "[0-9]+"), rest):
            test, target = name, tuple(int(each) + more for each in re.findall("[0-9]+", rest))
    if test is None:
        raise PuzzleError(f"{quoted(word)} is not a clue. Type one such as {EXAMPLES}.")
    if min(target, default=0) < 0:
        raise PuzzleError(f"{quoted(word)} is true of any pips.")
    if fault := TESTS[test].target_fault(target):
        raise PuzzleError(f"{capital(fault)}, unlike in {quoted(word)}.")
    return Condition(groups, "sum" if rest == word else "product", test, target)
