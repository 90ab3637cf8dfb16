"""What formulas can say of a jigsaw's pieces, which they know by their places in its list."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol, cast

from msgspec.structs import replace

from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from solvers.rules.cards.base import Card
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.expressions import Expression, PieceCount
from solvers.rules.formulas.arithmetic import Arithmetic, Rational
from solvers.rules.formulas.board_words import BOARD_WORDS
from solvers.rules.formulas.functions import named
from solvers.rules.formulas.rewriting import changed_text
from solvers.rules.formulas.syntax import Mistake, Term, parse
from solvers.rules.formulas.values import FormulaValue, Word, cells, whole_constant
from solvers.rules.groups import Site


class Inside(NamedTuple):
    """The laid pieces of one kind that lie wholly in some cells."""

    kind: int  # its place among the board's kinds
    cells: frozenset[Site]


class Share(NamedTuple):
    """Pieces that look alike are not told apart, so laid ones count for the first listed first."""

    kind: int
    earlier: int  # copies of that kind which count for other pieces of the list before this one
    copies: int


class _Listing(Protocol):
    @property
    def shares(self) -> Sequence[Share | None]:
        """For each listed piece its share, or None if it has no squares yet."""


def _copies(maths: Arithmetic, number: int, within: frozenset[Site]) -> Rational:
    shares = cast(_Listing, maths.scope).shares
    if not 0 < number <= len(shares):
        raise Mistake(f"There is no piece {number}: the list has {counted(len(shares), 'piece')}.")
    if (share := shares[number - 1]) is None:
        return maths.exactly(0)
    most = sum(each.copies for each in shares if each and each.kind == share.kind)
    laid: Expression = maths.made(PieceCount(Inside(share.kind, within), most))
    if share.copies < most:
        left = maths.excess(laid, maths.constant(share.earlier))
        laid = maths.extreme([left, maths.constant(share.copies)], largest=False)
    return Rational(laid)


def _used(maths: Arithmetic, piece: FormulaValue) -> FormulaValue:
    return _copies(maths, whole_constant(piece, "A piece’s number"), maths.scope.site_set)


def _inside(maths: Arithmetic, group: FormulaValue, *piece: FormulaValue) -> FormulaValue:
    within = frozenset(cells(group))
    if piece:
        return _copies(maths, whole_constant(piece[0], "A piece’s number"), within)
    listed = range(len(cast(_Listing, maths.scope).shares))
    return [_copies(maths, index + 1, within) for index in listed]


WORDS = BOARD_WORDS | named(
    Word("used(k)", "how many copies of piece k of the list are laid", _used),
    Word("inside(G, k)", "how many copies of piece k lie wholly in G", _inside, (1, 2)),
)


def renumbered(card: Card, number: int, more: int) -> Card:
    """The card once the piece with this number has become so many `more`, or with -1 has gone."""
    if not (more and isinstance(card, FormulaCard)):
        return card
    try:
        terms = list(_piece_numbers(parse(card.text)))
    except Mistake:
        return card
    if more < 0 and any(int(term.word) == number for term in terms):
        raise PuzzleError(f"A formula counts piece {number}. Change or delete that rule first.")
    later = (term for term in terms if int(term.word) > number)
    changes = ((term.start, term.end, str(int(term.word) + more)) for term in later)
    return replace(card, text=changed_text(card.text, changes))


def _piece_numbers(term: Term) -> Iterator[Term]:
    """The plain numbers by which a formula names pieces."""
    named = (term.kind, term.word.lower(), len(term.parts))
    if named in (("call", "used", 1), ("call", "inside", 2)) and term.parts[-1].word.isdecimal():
        yield term.parts[-1]
    for part in term.parts:
        yield from _piece_numbers(part)
