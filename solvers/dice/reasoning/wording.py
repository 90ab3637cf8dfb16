"""The sentence for each kind of step."""

from collections.abc import Sequence

from solvers.core.words import capital, counted, listed
from solvers.dice.letters import Names
from solvers.dice.model import ORDINARY, Hand, opposite, spot_of
from solvers.dice.reasoning.facts import Addition, Clash, Clue, Conclusion, Fact, Known, Trial, Way
from solvers.dice.structure import Structure
from solvers.rules.cards.goals import brief
from solvers.rules.groups import Site


class Wording:
    """It gives the general reason for a kind of step only the first time."""

    def __init__(self, structure: Structure) -> None:
        self._puzzle = puzzle = structure.puzzle
        self._structure, self._said = structure, set[str]()
        self.names = Names(puzzle, "view" if puzzle.values and structure.is_one_die else "die")

    def fact(self, fact: Fact, known: Known) -> str:
        names, value = self.names, self.names.value(fact.value)
        first = known[fact.because[0]] if fact.because else fact
        found, its = (
            f"{names.face(fact.site)} is {value}",
            f"its {names.side(fact.site)} is {value}",
        )
        if fact.way is Way.OPPOSITE:
            ordinary = self._puzzle.numbers == ORDINARY and not self._puzzle.dice
            why = "Opposite faces add up to 7." if ordinary and not self._puzzle.colours else ""
            return self._after(why, f"{self._is(first)}, so {its}.")
        if fact.way is Way.TOUCHING:
            return self._after("Touching faces match.", f"{self._is(first)}, so {found} too.")
        if fact.way is Way.HAND:
            return self._by_hand(fact, known, its)
        if fact.way is Way.RULE:
            return self._by_rule(fact, known)
        if fact.way is Way.TRIAL:
            return f"So {found}."
        return self._by_views(fact, known, found)

    def supposition(self, trial: Trial, value: int, is_first: bool, known: Known) -> str:
        names = self.names
        if not is_first:
            return f"Suppose instead that {names.face(trial.site)} is {names.value(value)}."
        options = listed(map(names.value, trial.options), "or")
        opening = f"{capital(names.face(trial.site))} is {options}."
        if trial.because:
            side = names.side(trial.site)
            opening = f"{capital(self._has(trial.because, known))}, so its {side} is {options}."
        return f"{opening} Suppose it is {names.value(value)}."

    def clash(self, clash: Clash, known: Known) -> str:
        if clash.clue:
            return f"But that breaks the rule “{clash.clue.words}”{self._miss(clash.clue, known)}."
        if clash.way is Way.TOUCHING:
            one, other = (known[site] for site in clash.because)
            return f"But {self._is(one)} and {self._is(other)}, and those two must match."
        own, pattern = _by_die(clash.because)
        values = [known[site].value for site in own]
        ending = "no die can lie like that"
        if pattern:
            ending = f"{self.names.die(spot_of(pattern[0]))} cannot be turned to look like that"
        elif len(own) == 2 and len(set(self._puzzle.numbers)) == 6 and not self._puzzle.dice:
            ending = "those two are opposite each other on a die"
            if values[0] == values[1]:
                ending = "a die has only one of those"
            elif own[0] == opposite(own[1]):
                ending = "those two are not opposite each other on a die"
        return f"But then {self._has(own, known)}, and {ending}."

    def conclusion(self, conclusion: Conclusion, known: Known) -> str:
        answer, addition, because = conclusion.answer, conclusion.addition, conclusion.because
        if conclusion.trial:
            return f"So the answer is {self.answer(conclusion)}, whichever it is."
        if addition and (addition.paired or because[1:]):
            terms = _terms(addition, known)
            pairs = f"{capital(_pairs(addition))}. " if addition.paired else ""
            working = f"{' + '.join(terms)} = " if terms != [str(answer)] else ""
            return f"{pairs}So the faces in question add up to {working}{answer}."
        if len(because) == 2 and because[0] == opposite(because[1]) and not addition:
            return (
                f"{capital(self._has(because, known))}. So the answer is {self.answer(conclusion)}."
            )
        if addition:
            face = capital(self.names.face(because[0]))
            return f"{face} is the face in question, so the answer is {self.answer(conclusion)}."
        return f"Every face in question is now known, and the answer is {brief(answer)}."

    def answer(self, conclusion: Conclusion) -> str:
        return self._structure.answer_name(conclusion.answer) or brief(conclusion.answer)

    def lies(self, because: Sequence[Site], spot_name: str, known: Known) -> str:
        if not because:
            return f"{capital(spot_name)} looks the same however it lies."
        return f"{capital(self._has(because, known))}, so it can lie in only one way."

    def _miss(self, clue: Clue, known: Known) -> str:
        """How a total goes wrong, where that is quickly said."""
        if clue.addition is None:
            return ""
        blank = [site for site in clue.addition.faces if site not in known]
        short = clue.total - clue.addition.so_far(known)
        if not blank:
            return f": those faces make {clue.total - short}"
        if short < 0:
            return f": {clue.total - short} is too much already"
        return "" if blank[1:] else f": {self.names.face(blank[0])} would have to be {short}"

    def _by_hand(self, fact: Fact, known: Known, its: str) -> str:
        puzzle, spot = self._puzzle, spot_of(fact.site)
        own = [site for site in fact.because if spot_of(site) == spot]
        pattern = [site for site in fact.because if spot_of(site) != spot]
        if not own:
            return f"However {self.names.die(spot)} lies, {its}."
        has = capital(self._has(own, known))
        if pattern:
            model = self.names.die(spot_of(pattern[0]))
            return f"{has}. It is just like {model}: turn that die the same way, and {its}."
        if puzzle.dice or puzzle.hand is Hand.EITHER:
            return f"{has}. On every die that can lie like that, {its}."
        corner = listed(map(self.names.value, puzzle.numbers[:3]))
        way = "anticlockwise" if puzzle.hand is Hand.RIGHT else "clockwise"
        why = f"On every die, {corner} run {way} round their corner."
        return self._after(why, f"{has}. Turn a die that way, and {its}.")

    def _by_rule(self, fact: Fact, known: Known) -> str:
        assert fact.clue is not None
        names, addition, rule = self.names, fact.clue.addition, f"“{fact.clue.words}”"
        face, others = names.face(fact.site), [known[site] for site in fact.because]
        seen = f"the faces so far are {listed(names.value(each.value) for each in others)}"
        seen = listed(map(self._is, others)) if len(others) <= 2 else seen
        if addition is None:
            only = f"only {names.value(fact.value)} fits on {face}"
            return f"Use the rule {rule}. {capital(f'{seen}, so {only}' if others else only)}."
        terms = [str(fact.clue.total), *_terms(addition._replace(faces=fact.because), known)]
        working = f"{' − '.join(terms)} = " if terms[1:] else ""
        seen = ", and ".join(filter(None, [seen, _pairs(addition) if addition.paired else ""]))
        found = f"{face} is {working}{fact.value}"
        sentence = f"{seen}, so {found}." if seen else f"{found}."
        if fact.clue.is_joint:
            return self._after(f"Use the rule {rule}.", sentence)
        return f"Use the rule {rule}. {capital(sentence)}"

    def _by_views(self, fact: Fact, known: Known, found: str) -> str:
        names = self.names
        values = [names.value(known[site].value) for site in fact.because]
        if fact.way is Way.SAME_PAIR:
            view = names.die(spot_of(fact.because[0]))
            return f"In {view}, {values[0]} is opposite {values[1]}. So {found}."
        if fact.way is Way.SAME_CORNER:
            view = names.die(spot_of(fact.because[2]))
            has = capital(self._has(fact.because[:2], known))
            return f"{has}. Turn {view} the same way, and you see that {found}."
        beside = listed(each for each in dict.fromkeys(values) if each != values[0])
        return (
            f"We know that {values[0]} is next to {beside}. That leaves only "
            f"{names.value(fact.value)} to be opposite {values[0]}, so {found}."
        )

    def _is(self, fact: Fact) -> str:
        return f"{self.names.face(fact.site)} is {self.names.value(fact.value)}"

    def _has(self, sites: Sequence[Site], known: Known) -> str:
        faces = self.names.showing((site[0], known[site].value) for site in sites)
        return f"{self.names.die(spot_of(sites[0]))} has {faces}"

    def _after(self, why: str, sentence: str) -> str:
        is_new = bool(why) and why not in self._said
        self._said.add(why)
        return f"{why} {capital(sentence)}" if is_new else capital(sentence)


def _by_die(sites: Sequence[Site]) -> tuple[list[Site], list[Site]]:
    """The faces on the same die as the first, and the others."""
    own = [site for site in sites if spot_of(site) == spot_of(sites[0])]
    return own, [site for site in sites if site not in own]


def _terms(addition: Addition, known: Known) -> list[str]:
    terms = [str(known[site].value) for site in addition.faces]
    if addition.pairs > 1:
        return [*terms, f"{addition.pairs} × {addition.pair}"]
    return terms + [str(addition.pair)] * addition.pairs


def _pairs(addition: Addition) -> str:
    if addition.pairs == 1:
        return f"two of the faces are opposite each other, and make {addition.pair}"
    return f"{counted(addition.pairs, 'pair')} of opposite faces make {addition.pair} each"
