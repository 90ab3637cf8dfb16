"""Finds further faces from the known ones, always by the easiest kind of step that helps."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from solvers.core.control import Control
from solvers.dice.cards import OppositeQuestion
from solvers.dice.model import (
    DicePuzzle,
    Goal,
    Pieces,
    Spot,
    looks_on,
    opposite,
    site_of,
    sites_of,
    spot_of,
)
from solvers.dice.reasoning.facts import (
    Addition,
    Clash,
    Clue,
    Conclusion,
    Fact,
    Known,
    KnownFaces,
    Way,
    addition_of,
)
from solvers.dice.reasoning.one_die import OneDie, on_die
from solvers.dice.reasoning.views import SameDice
from solvers.dice.structure import structure_of
from solvers.dice.teasers.settings import ExactPips
from solvers.rules.cards.formulas import Ask
from solvers.rules.evaluation import Evaluation
from solvers.rules.expressions import Constant, Passes, Truth, single_truths, sites_in
from solvers.rules.groups import Site
from solvers.rules.judging import Judge

_MOST_OPEN = 3  # With more blank faces under a rule, no number is tried in them.


class Reasoner:
    def __init__(self, puzzle: DicePuzzle, control: Control) -> None:
        self.puzzle, self.structure, self.control = puzzle, structure_of(puzzle), control
        structure = self.structure
        self.die = None if puzzle.values else OneDie(structure)
        self.pair = self.die.pair if self.die else None
        self._partner = dict(structure.touching) | {b: a for a, b in structure.touching}
        clues = self._all_clues = list(self._clues())
        self._clues_on: defaultdict[Site, list[Clue]] = defaultdict(list)
        for clue in clues:
            for site in clue.sites:
                self._clues_on[site].append(clue)
        self._same = SameDice(structure, [clue.truth for clue in clues] if puzzle.values else [])
        question = structure.rules.question
        self._asked = sites_in(question.asked(structure)) if question else ()
        self._sum_asked = self._asked_addition()

    def start(self, laid: Pieces = ()) -> Known:
        """What the puzzle gives, and what the laid pieces show."""
        values = dict(self.structure.givens)
        for spot, look in looks_on(self.puzzle, laid).items():
            values |= {site_of(spot, face): n for face, n in enumerate(look) if n is not None}
        return {site: Fact(site, value, Way.GIVEN) for site, value in values.items()}

    def spread(
        self, known: Known, fresh: Iterable[Site], enough: Callable[[], object] = lambda: False
    ) -> Clash | None:
        """Adds all that follows from the `fresh` faces, or stops once that is `enough`.

        Each harder kind of step has one round at a time, so that the chains stay short.
        """
        fresh = list(fresh)
        dice: dict[Spot, None] = {}
        # At the start, a rule may say something before any of its faces is known.
        clues = dict.fromkeys(self._all_clues if len(fresh) == len(known) else ())
        while True:
            self.control.check()
            if clash := self._follow_lines(known, fresh):
                return clash
            dice |= dict.fromkeys(map(spot_of, fresh))
            touched = dict.fromkeys(clue for site in fresh for clue in self._clues_on.get(site, ()))
            if clash := next(filter(None, (self._broken(c, known) for c in touched)), None):
                return clash
            clues |= touched
            if enough():
                return None
            found = self._by_turning(known, dice)
            if not found:
                found = [each for clue in clues for each in self._by_rule(clue, known)]
                clues.clear()
            if clash := next((each for each in found if isinstance(each, Clash)), None):
                return clash
            facts = {each.site: each for each in reversed(found) if isinstance(each, Fact)}
            if not facts:
                return None
            known |= facts
            fresh = list(facts)

    def options(self, site: Site, known: Known) -> tuple[tuple[int, ...], tuple[Site, ...]]:
        """The numbers that a blank face can have, and the faces of its die that say so."""
        if self.die:
            return self.die.options(site, known)
        taken = on_die(spot_of(site), known) if spot_of(site) in self._same.varied else []
        left = set(self.structure.values).difference(fact.value for fact in taken)
        return tuple(sorted(left)), tuple(fact.site for fact in taken)

    def conclusion(self, known: Known) -> Conclusion | None:
        """The answer to the puzzle's question, if the known faces give it."""
        structure, question = self.structure, self.structure.rules.question
        if isinstance(question, OppositeQuestion):
            for view in self._same.views_of(next(iter(structure.spots))):
                for fact in on_die(view, known):
                    if fact.value == question.opposite and (far := known.get(opposite(fact.site))):
                        return Conclusion(far.value, (fact.site, far.site))
            return None
        if addition := self._sum_asked:
            if all(site in known for site in addition.faces):
                return Conclusion(addition.so_far(known), addition.faces, addition)
        elif question and all(site in known for site in self._asked):
            answer = Judge(structure.rules, KnownFaces(known, structure.values)).answer(question)
            return None if answer is None else Conclusion(answer, self._asked)
        return None

    def _asked_addition(self) -> Addition | None:
        question = self.structure.rules.question
        asked = question.asked(self.structure) if question else ()
        if isinstance(question, Ask) and asked[1:] == (Constant(0), Constant(1)):
            asked = asked[:1]
        return addition_of(asked[0], self.pair) if len(asked) == 1 else None

    def _clues(self) -> Iterator[Clue]:
        rules, target = self.structure.rules, self.puzzle.target
        required = [(rules.sentences[index], truth) for index, truth in rules.truths.items()]
        if self.puzzle.goal is Goal.EXACTLY and target is not None:
            exactly = ExactPips(target).lower(self.structure)
            required.append((f"Show exactly {target:,} pips", exactly))
        for words, whole in required:
            for truth in single_truths([whole]):
                yield self._clue(words, truth)

    def _clue(self, words: str, truth: Truth) -> Clue:
        sites = sites_in([truth])
        is_joint = len(sites) == 2 and self._partner.get(sites[0]) == sites[1]
        if isinstance(truth, Passes) and truth.test == "equal":
            addition = addition_of(truth.value, self.pair)
            return Clue(words, truth, sites, addition, truth.target[0], is_joint)
        return Clue(words, truth, sites, is_joint=is_joint)

    def _follow_lines(self, known: Known, fresh: list[Site]) -> Clash | None:
        """Goes through dice and across joints. What it finds is added to `fresh` too."""
        for site in fresh:
            if self.die and (clash := self.die.clash(spot_of(site), known)):
                return clash
            for found in self._next_in_line(known[site], known):
                if isinstance(found, Clash):
                    return found
                if found.site not in known:
                    known[found.site] = found
                    fresh.append(found.site)
        return None

    def _next_in_line(self, fact: Fact, known: Known) -> Iterator[Fact | Clash]:
        if self.die and opposite(fact.site) not in known and (across := self.die.across(fact)):
            yield across
        if self.puzzle.matching and (partner := self._partner.get(fact.site)):
            if partner in known and known[partner].value != fact.value:
                yield Clash(Way.TOUCHING, (fact.site, partner))
            yield Fact(partner, fact.value, Way.TOUCHING, (fact.site,))
        for clue in self._clues_on.get(fact.site, ()):
            yield from self._by_rule(clue, known) if clue.is_joint else ()

    def _by_turning(self, known: Known, dice: dict[Spot, None]) -> list[Fact | Clash]:
        """What follows from how the `dice` must lie. They are then struck off."""
        found: list[Fact | Clash] = []
        if self.die is None:
            same = self._same
            kinds = (list(kind(known)) for kind in (same.pairs, same.neighbours, same.corners))
            return [*next(filter(None, kinds), [])]
        # A die that shows the hand can help any other, however long ago that one last changed.
        pattern = self.die.pattern(known)
        for spot in self.structure.spots if pattern else dice:
            clash = self.die.clash(spot, known, pattern) if pattern else None
            found += [clash] if clash else self.die.by_hand(spot, known, pattern)
        dice.clear()
        return found

    def _broken(self, clue: Clue, known: Known, tried: Fact | None = None) -> Clash | None:
        if Evaluation(KnownFaces(known, self.structure.values, tried)).span(clue.truth).high:
            return None
        return Clash(Way.RULE, tuple(site for site in clue.sites if site in known), clue)

    def _by_rule(self, clue: Clue, known: Known) -> Iterator[Fact | Clash]:
        sites = clue.addition.faces if clue.addition else clue.sites
        blank = [site for site in sites if site not in known]
        if clue.addition and len(blank) == 1:
            because = tuple(site for site in sites if site in known)
            value = clue.total - clue.addition.so_far(known)
            if value in self.structure.values:
                yield Fact(blank[0], value, Way.RULE, because, clue)
            else:
                yield Clash(Way.RULE, because, clue)
            return
        because = tuple(site for site in clue.sites if site in known)
        # This step is told without the pairs, so it does not count as an addition.
        plain = clue._replace(addition=None)
        for site in blank if len(blank) <= _MOST_OPEN else ():
            tried = (Fact(site, value, Way.RULE, because, plain) for value in self.structure.values)
            fitting = [fact for fact in tried if not self._broken(clue, known, fact)]
            if fitting[1:]:
                options, on_its_die = self.options(site, known)
                both = tuple(dict.fromkeys(because + on_its_die))
                fitting = [fact._replace(because=both) for fact in fitting if fact.value in options]
            if len(fitting) == 1:
                yield fitting[0]

    def is_ruled(self, site: Site) -> bool:
        return site in self._clues_on

    def blank_faces(self, known: Known) -> Iterator[Site]:
        spots = self.structure.spots
        return (site for spot in spots for site in sites_of(spot) if site not in known)
