"""What formulas can say of dominoes, and the formulas for the cards about them."""

from itertools import pairwise

from msgspec.structs import replace

from solvers.board.geometry import touching
from solvers.dominoes.cards import (
    Confined,
    DominoQuestion,
    FlatCount,
    MatchingEnds,
    MatchingLine,
    ends_match,
)
from solvers.dominoes.piece_counts import Inside, LyingFlat
from solvers.dominoes.pieces import Domino, domino, domino_name
from solvers.rules.cards.as_formulas import in_place_of, listing, measure_as_formulas, spelt
from solvers.rules.cards.base import Card, GroupCard
from solvers.rules.cards.formulas import Ask, Formula, FormulaCard
from solvers.rules.cards.goals import PiecesLaid
from solvers.rules.cards.measures import MeasureCard
from solvers.rules.expressions import PieceCount
from solvers.rules.formulas.arithmetic import Arithmetic, Rational
from solvers.rules.formulas.board_words import BOARD_WORDS, cell_spelt, groups_shown
from solvers.rules.formulas.functions import named
from solvers.rules.formulas.syntax import Mistake
from solvers.rules.formulas.values import (
    FormulaValue,
    Item,
    Word,
    cells,
    innermost,
    whole_constant,
)
from solvers.rules.groups import Groups, Site
from solvers.rules.scope import Scope


def _copies(maths: Arithmetic, piece: Domino, within: frozenset[Site]) -> Rational:
    if piece not in maths.scope.stock:
        raise Mistake(f"The set has no {domino_name(piece)}.")
    return Rational(maths.made(PieceCount(Inside(piece, within), maths.scope.stock[piece])))


def _piece(one: FormulaValue, other: FormulaValue) -> Domino:
    return domino(whole_constant(one, "A pip"), whole_constant(other, "A pip"))


def _used(maths: Arithmetic, one: FormulaValue, other: FormulaValue) -> FormulaValue:
    return _copies(maths, _piece(one, other), maths.scope.site_set)


def _inside(maths: Arithmetic, group: FormulaValue, *pips: FormulaValue) -> FormulaValue:
    within = frozenset(cells(group))
    pieces = [_piece(*pips)] if pips else sorted(maths.scope.stock, reverse=True)
    copies: list[FormulaValue] = [_copies(maths, piece, within) for piece in pieces]
    return copies[0] if pips else copies


def _matching(maths: Arithmetic, lines: FormulaValue) -> FormulaValue:
    def match(line: list[Item]) -> FormulaValue:
        pairs = pairwise((row, column) for row, column in cells(list(line)))
        return maths.all_of(
            maths.made(ends_match(maths.scope, *pair)) for pair in pairs if touching(*pair)
        )

    return innermost(maths, match, lines)


def _flat(maths: Arithmetic) -> Rational:
    return Rational(maths.made(PieceCount(LyingFlat(), len(maths.scope.sites) // 2)))


def _upright(maths: Arithmetic) -> FormulaValue:
    laid = Rational(maths.made(maths.scope.laid))
    return maths.add([laid, maths.negative(_flat(maths))])


def _unused(maths: Arithmetic) -> FormulaValue:
    whole = 2 * sum(maths.scope.stock.values()) == len(maths.scope.sites)
    return (
        []
        if whole and not maths.scope.may_be_empty
        else groups_shown(maths, Groups(unused=True))[0]
    )


WORDS = BOARD_WORDS | named(
    Word("unused", "the pips left in the tray, smallest first", _unused, (0,)),
    Word("used(a, b)", "how many copies of the domino a-b are laid", _used, (2,)),
    Word("lying_flat", "how many dominoes lie along a row", _flat, (0,)),
    Word("standing_upright", "how many lie down a column", _upright, (0,)),
    Word("inside(G, a, b)", "how many copies of a-b lie wholly in G", _inside, (1, 3)),
    Word("matching(L)", "whether touching ends match along it", _matching),
)

# On a board that is turned a quarter, each of these becomes the other.
CROSSWISE = {"lying_flat": "standing_upright", "standing_upright": "lying_flat"}


def formulas_for(card: Card, scope: Scope) -> list[FormulaCard]:
    """Formulas that allow the same layouts as the card, which must have no fault."""
    if isinstance(card, MeasureCard | PiecesLaid):
        return measure_as_formulas(card, scope)
    if isinstance(card, FlatCount):
        formulas: list[FormulaCard] = [Formula(f"lying_flat = {card.count}")]
    elif isinstance(card, MatchingLine):
        formulas = _line(card, scope)
    else:
        assert isinstance(card, GroupCard)
        formulas = [_about_pieces(card, scope)]
    return in_place_of(card, formulas, scope)


def _line(card: MatchingLine, scope: Scope) -> list[FormulaCard]:
    cells = card.cells(scope)
    in_order = cells == scope.sites and "board" not in scope.region_names
    line = "board" if in_order else listing(map(cell_spelt, cells))
    texts = [f"matching({line})", f"steps(filled({line})) <= 0", f"laid >= {card.fewest}"]
    if card.closed:
        texts.append(f"{cell_spelt(cells[0])} = last({line})")
    return list(map(Formula, texts))


def _about_pieces(card: GroupCard, scope: Scope) -> FormulaCard:
    kinds = list(spelt(replace(card.groups, unused=False), scope))
    texts = [each.text for each in kinds]
    if isinstance(card, MatchingEnds):
        rings = (each.text for each in kinds if each.groups[0].kind == "ring")
        texts += [f"[{ring}[-1], {ring}[1]]" for ring in rings]
    place = texts[0] if len(texts) == 1 else listing(texts)
    if isinstance(card, Confined):
        pips = [f"{high}, {low}" for high, low in card.pieces]
        inside = [f"inside({place}, {each})" if texts else "0" for each in pips]
        return Formula(" and ".join(map("used({}) = {}".format, pips, inside)))
    if isinstance(card, DominoQuestion):
        return Ask("inside(board)" if card.groups.unused else f"inside({place})")
    return Formula(f"matching({place})")
