"""What a formula means on one board's groups."""

from collections.abc import Mapping
from difflib import get_close_matches
from fractions import Fraction
from functools import partial
from itertools import pairwise

from solvers.core.words import counted, listed, quoted
from solvers.rules.expressions import Truth
from solvers.rules.formulas.arithmetic import Arithmetic, Rational
from solvers.rules.formulas.board_words import cell_named, groups_shown
from solvers.rules.formulas.functions import is_in, place_in
from solvers.rules.formulas.syntax import RELATIONS, Mistake, Term, region_spelt
from solvers.rules.formulas.values import (
    FormulaValue,
    Single,
    Word,
    number,
    paired,
    shown,
    singles,
    truth,
    whole_constant,
)
from solvers.rules.groups import Groups, Site, cell_name
from solvers.rules.scope import Scope


class Lowering:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.maths = scope, Arithmetic(scope)
        self.values: dict[Term, FormulaValue] = {}  # of every term so far
        self._words: Mapping[str, Word] = scope.words

    def value(self, term: Term) -> FormulaValue:
        try:
            self.values[term] = self._value(term)
        except Mistake as mistake:
            mistake.place = mistake.place or (term.start, term.end)
            raise
        return self.values[term]

    def _value(self, term: Term) -> FormulaValue:
        maths = self.maths
        match term.kind:
            case "number":
                return maths.exactly(Fraction(term.word))
            case "text":
                raise Mistake('Quotation marks are only for a name, as in region("left wing").')
            case "name":
                return self._named(term.word)
            case "call":
                return self._called(term)
        parts = list(map(self.value, term.parts))
        match term.kind, term.word:
            case "list", _:
                return parts
            case "brackets", _:
                return parts[0]
            case "index", _:
                if not isinstance(parts[0], list):
                    raise Mistake("Only a list has items, and this is a single value.")
                return parts[0][place_in(len(parts[0]), whole_constant(parts[1], "An index"))]
            case "prefix", "not":
                return paired(maths, lambda each: maths.negated(truth(each)), *parts)
            case "prefix", _:
                return paired(maths, lambda each: maths.negative(number(each)), *parts)
        if term.signs[0] not in RELATIONS:
            return paired(maths, partial(self._combined, term.signs), *parts)
        links = [self._link(s, *pair) for s, pair in zip(term.signs, pairwise(parts), strict=True)]
        return paired(maths, lambda *each: maths.all_of(each), *links)

    def _link(self, sign: str, one: FormulaValue, other: FormulaValue) -> FormulaValue:
        maths = self.maths
        if sign == "in":
            items = list(singles(other))
            return paired(maths, lambda each: is_in(maths, number(each), items), one)
        return paired(maths, lambda a, b: maths.compare(number(a), sign, number(b)), one, other)

    def _combined(self, signs: tuple[str, ...], *items: Single) -> Rational | Truth:
        maths = self.maths
        if signs[0] in ("and", "or"):
            return (maths.all_of if signs[0] == "and" else maths.any_of)(map(truth, items))
        first, *others = map(number, items)
        if signs[0] == "^":
            return maths.power(first, whole_constant(others[0], "An exponent"))
        so_far = [first]
        for sign, each in zip(signs, others, strict=True):
            if sign == "%":
                modulus = whole_constant(each, "The number after %", least=1)
                so_far = [maths.modulo(maths.multiply(so_far), modulus)]
            else:
                undo = {"-": maths.negative, "/": maths.reciprocal}.get(sign)
                so_far.append(undo(each) if undo else each)
        return maths.add(so_far) if signs[0] in "+-" else maths.multiply(so_far)

    def _named(self, name: str) -> FormulaValue:
        if name in self.scope.region_names:
            return self._region(name)
        if word := self._words.get(name.lower()):
            if 0 not in word.arguments:
                raise Mistake(f"This is written {word.usage}.")
            return word.make(self.maths)
        if (cell := cell_named(name)) is not None:
            return self._cell(cell)
        raise self._unknown(name)

    def _cell(self, cell: Site) -> FormulaValue:
        if cell not in self.scope.site_set:
            raise Mistake(f"The board has no cell at {cell_name(cell)}.")
        return next(singles(shown(self.maths, [cell])))

    def _region(self, name: str) -> FormulaValue:
        if name not in self.scope.region_names:
            raise self._unknown(name)
        return groups_shown(self.maths, Groups(regions=(name,)))[0]

    def _called(self, term: Term) -> FormulaValue:
        if term.word.lower() == "region":
            if [part.kind for part in term.parts] != ["text"]:
                raise Mistake('This is written region("left wing").')
            return self._region(term.parts[0].word)
        if (word := self._words.get(term.word.lower())) is None:
            place = term.start, term.start + len(term.word)
            if term.word in self.scope.region_names or cell_named(term.word):
                raise Mistake("A sign such as * must come between this and the bracket.", place)
            raise self._unknown(term.word, place)
        parts = list(map(self.value, term.parts))
        if word.gathers and len(parts) > 1 and not any(isinstance(each, list) for each in parts):
            parts = [list(parts)]
        more = word.takes_more and len(parts) > max(word.arguments)
        if not parts or not (more or len(parts) in word.arguments):
            takes = listed([counted(each, "value") for each in word.arguments if each], "or")
            takes += " or more" if word.takes_more else ""
            raise Mistake(f"This is written {word.usage}, with {takes or 'no brackets'}.")
        return word.make(self.maths, *parts)

    def _unknown(self, name: str, place: tuple[int, int] | None = None) -> Mistake:
        known = {each: each for each in self._words}
        known |= {each.lower(): region_spelt(each) for each in self.scope.region_names}
        advice = " Draw a region of that name." if len(name) <= 2 and not place else ""
        if near := get_close_matches(name.lower(), known, n=1, cutoff=0.55):
            advice = f" Did you mean {known[near[0]]}?"
        return Mistake(f"Nothing is called {quoted(name)}.{advice}", place)
