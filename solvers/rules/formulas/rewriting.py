"""Changes the names in a formula's text, and leaves the rest of it as it was typed."""

from collections.abc import Iterable, Iterator, Mapping

from solvers.core.errors import PuzzleError
from solvers.core.words import quoted
from solvers.rules.formulas.board_words import cell_named
from solvers.rules.formulas.syntax import (
    Token,
    region_spelt,
    text_spelt,
    tokens,
)
from solvers.rules.scope import Scope

Change = tuple[int, int, str]  # these letters are replaced by this


def renamed(text: str, old: str, new: str, scope: Scope) -> str:
    """The formula with a region renamed, even if it has a mistake. `scope` has the old name."""
    taken = new.lower() in scope.words or cell_named(new)
    if taken and new != old and any(bare and token.word == new for token, bare in _words(text)):
        raise PuzzleError(f"A formula already uses {quoted(new)} for something else.")
    return respelt(text, {old: new}, {})


def respelt(text: str, regions: Mapping[str, str], cells: Mapping[str, str]) -> str:
    """The formula with other names for these regions and cells, all changed at once."""
    changes: list[Change] = []
    for token, bare in _words(text):
        if token.word in regions and (bare or token.kind == "text"):
            spelt = region_spelt if bare else text_spelt
            changes.append((token.start, token.end, spelt(regions[token.word])))
        elif bare and token.word in cells:
            changes.append((token.start, token.end, cells[token.word]))
    return changed_text(text, changes)


def _words(text: str) -> Iterator[tuple[Token, bool]]:
    """Each token, and whether it is a name that is not called as a function."""
    found = list(tokens(text))
    for token, after in zip(found, [*found[1:], None], strict=False):
        yield token, token.kind == "name" and not (after and after[:2] == ("sign", "("))


def changed_text(text: str, changes: Iterable[Change]) -> str:
    for start, end, new in sorted(changes, reverse=True):
        text = text[:start] + new + text[end:]
    return text
