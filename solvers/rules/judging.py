"""The evaluator's verdict on each card, with the words that go on the card and on the board."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from solvers.core.checks import Check, Verdict
from solvers.core.words import capital, few
from solvers.rules.cards import with_gaps
from solvers.rules.cards.base import Card
from solvers.rules.cards.comparisons import RELATIONS, Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Ask, Best, Formula, FormulaCard
from solvers.rules.cards.goals import Answer, Objective, PiecesLaid, Question, ValueQuestion, brief
from solvers.rules.cards.measures import MeasureCard
from solvers.rules.evaluation import AsItStands, Evaluation, Values
from solvers.rules.expressions import (
    AllOf,
    Digits,
    Expression,
    OutOfPlace,
    Related,
    Shown,
    sites_in,
)
from solvers.rules.groups import TRAY, Group, Site
from solvers.rules.numbers import TESTS
from solvers.rules.rulebook import Rulebook

_LONGEST_DETAIL = 240
_RULED_OUT = "What is laid already rules it out"


class Remark(NamedTuple):
    detail: str = ""
    culprits: tuple[Site, ...] = ()


@dataclass(frozen=True)
class Reading:
    """What is written beside one group for one measure."""

    group: Group
    measure: str
    value: str = ""  # `6400`; empty until all its pips are known, and for single pips
    note: str = ""  # `80²`
    target: str = ""  # `24`, `<5`, `=`: part of the puzzle, so shown on an empty board too
    verdict: Verdict = Verdict.OPEN
    out_of_order: bool = False


class Judge:
    """Judges the cards on one board. A family with its own cards extends `remark` and `answer`."""

    def __init__(self, rules: Rulebook, values: Values, prospects: Values | None = None) -> None:
        """Where free cells may stay empty, `values` leaves them so, and `prospects` does not."""
        self.rules, self.scope = rules, rules.scope
        self.evaluation = AsItStands(values, prospects) if prospects else Evaluation(values)

    def checks(self) -> Iterator[Check]:
        for index, card in enumerate(self.rules.cards):
            check = self._check(index, card)
            yield replace(check, asks=True) if isinstance(card, Question) else check

    def figures(self) -> dict[str, object]:
        """A solution's figures. Its answer is the question's if any, or else the objective's."""
        score, question = self.value(), self.rules.question
        answer = self.answer(question) if question else score
        return {"answer": answer, "objective": score, "best_so_far": score}

    def score(self) -> int | None:
        objective = self.rules.objective
        return self.evaluation.span(objective.score(self.scope)).value if objective else None

    def value(self) -> Answer | None:
        """The objective's value on this board, as it is reported."""
        objective = self.rules.objective
        return objective.answer(self.scope, self.evaluation) if objective else None

    def answer(self, question: Question) -> Answer | None:
        """The question's answer on this board; None until the board settles it."""
        if isinstance(question, Ask):
            return question.answer(self.scope, self.evaluation)
        if self.scope.may_be_empty and isinstance(question, ValueQuestion):
            return with_gaps.answer_of(question.items_asked(self.scope), self.evaluation)
        texts = list(map(self._text, question.asked(self.scope)))
        if not all(texts):
            return None
        return int(texts[0]) if len(texts) == 1 else " ".join(texts)

    def remark(self, card: Card, verdict: Verdict) -> Remark:
        if isinstance(card, FormulaCard):
            return self._on_formula(card, verdict)
        if isinstance(card, Condition):
            return self._on_condition(card, verdict)
        if isinstance(card, PiecesLaid):
            return Remark("" if self.value() is None else f"{self.value()} on this board")
        assert isinstance(card, Comparison | Objective)
        groups = self.scope.groups(card.groups)
        if spoiled := [group for group in groups if self._spoiled(card, group)]:
            return Remark(f"{capital(spoiled[0].name)} begins with 0", _sites(spoiled))
        if isinstance(card, Comparison):
            return self._on_comparison(card, verdict)
        if self.scope.may_be_empty:
            detail = f"{self.value()} on this board" if verdict is Verdict.HOLDS else ""
            return (
                Remark(_RULED_OUT, _sites(groups)) if verdict is Verdict.BROKEN else Remark(detail)
            )
        spans = map(self.evaluation.span, card.values(self.scope))
        values = {span.low for span in spans if span.settled}
        if verdict is not Verdict.BROKEN:
            return Remark(f"{values.pop()} on this board" if values else "")
        if len(values) < 2:
            return Remark(_RULED_OUT, _sites(groups))
        known = (group for group in groups if card.gauge.single or self._known(group.cells))
        return Remark(f"They run from {min(values)} to {max(values)}", _sites(known))

    @cached_property
    def readings(self) -> tuple[Reading, ...]:
        """A reading for each group and measure that a card speaks of, whatever is on the board."""
        merged: dict[object, Reading] = {}
        cards = self.rules.active.values()
        typed = (card.measures(self.scope) for card in cards if isinstance(card, FormulaCard))
        for card in (*cards, *dict.fromkeys(chain.from_iterable(typed))):
            for reading in self._readings(card) if isinstance(card, MeasureCard) else ():
                if reading.group.kind == "window":
                    continue  # They overlap, and so have no room for words of their own.
                key = reading.group, reading.measure
                merged[key] = _merged(merged[key], reading) if key in merged else reading
        return tuple(merged.values())

    def _check(self, index: int, card: Card) -> Check:
        sentence, fault = self.rules.sentences[index], self.rules.faults[index]
        sites = () if fault else on_board(card.sites(self.scope))
        if not card.on:
            return Check(sentence, Verdict.OFF, "", sites, rule=index)
        if fault:
            return Check(sentence, Verdict.FAULTY, fault, rule=index)
        if isinstance(card, FormulaCard) or not isinstance(card, Question):
            verdict = self.evaluation.verdict(self.rules.truths[index])
            detail, culprits = self.remark(card, verdict)
            if verdict is Verdict.HOLDS and self._awaited(card):
                verdict = Verdict.OPEN
            culprits = culprits if verdict is Verdict.BROKEN else ()
            return Check(sentence, verdict, detail, sites, on_board(culprits), index)
        if (answer := self.answer(card)) is None:
            return Check(sentence, Verdict.OPEN, "", sites, rule=index)
        return Check(sentence, Verdict.HOLDS, f"On this board: {brief(answer)}", sites, rule=index)

    def _awaited(self, card: Card) -> bool:
        """Whether the card is a formula for a value that this board does not give yet."""
        return isinstance(card, Ask | Best) and card.answer(self.scope, self.evaluation) is None

    def _on_formula(self, card: FormulaCard, verdict: Verdict) -> Remark:
        board, broken = self.evaluation, verdict is Verdict.BROKEN
        if not isinstance(card, Formula):
            answer = card.answer(self.scope, board)
            detail = "" if answer is None else f"On this board: {brief(answer)}"
            return Remark("It is undefined on this board" if broken else detail)
        truth = card.lower(self.scope)
        if truth == AllOf(()):
            return Remark("It is true of any layout, and so rules nothing out")
        truths = truth.truths if isinstance(truth, AllOf) else (truth,)
        failed = sites_in(t for t in truths if broken and board.verdict(t) is Verdict.BROKEN)
        detail = card.filled_in(self.scope, board)
        if broken and not detail:
            laid = any(self._known([site]) for site in failed)
            detail = _RULED_OUT if laid else "No layout can make this true"
        if detail and verdict is Verdict.OPEN and self.scope.may_be_empty:
            detail = f"Not yet: {detail}"  # With empty items the figures need not agree.
        cut = detail[:_LONGEST_DETAIL] + "…" if len(detail) > _LONGEST_DETAIL else detail
        return Remark(cut, tuple(site for site in failed if self._known([site])))

    def _on_condition(self, card: Condition, verdict: Verdict) -> Remark:
        aims = card.aims(self.scope)
        verdicts = [
            (group, self.evaluation.verdict(card.met(self.scope, group, aim)))
            for group, aim in aims
        ]
        passed = [group for group, each in verdicts if each is Verdict.HOLDS]
        failed = [group for group, each in verdicts if each is Verdict.BROKEN]
        detail = f"{len(passed)} of {len(aims)} hold"
        if len(aims) == 1:
            value = self._reading(card, aims[0][0]).value
            detail = value and f"It is {value}"
        if verdict is not Verdict.BROKEN:
            return Remark(detail)
        if card.exactly is not None and len(passed) > card.exactly:
            return Remark(detail, _sites(passed))
        if not failed:
            return Remark(_RULED_OUT, _sites(group for group, _ in aims))
        if len(aims) > 1 or not detail:
            detail = f"Fails for {few([group.name for group in failed])}"
        if len(failed) == 1 and self._spoiled(card, failed[0]):
            detail = f"{capital(failed[0].name)} begins with 0"
        return Remark(detail, _sites(failed))

    def _on_comparison(self, card: Comparison, verdict: Verdict) -> Remark:
        broken: list[Group] = []
        marked: list[Group] = []
        for series in card.series(self.scope):
            kept, offenders = self._compare(card, series)
            marked += offenders
            broken += offenders or series if kept is Verdict.BROKEN else []
        names = few([item.name for item in marked], 2 if card.gauge.single else 4)
        detail = f"{RELATIONS[card.relation].trouble}: {names}" if marked else ""
        if verdict is Verdict.OPEN:
            return Remark("" if card.exceptions or self.scope.may_be_empty else "No clash so far")
        if verdict is Verdict.BROKEN and not detail:
            known = self._known(_sites(broken))
            detail = "None is out of place" if known else "Too many are out of place"
            detail = _RULED_OUT if card.exceptions is None else detail
        return Remark(detail, _sites(broken))

    def _compare(self, card: Comparison, series: tuple[Group, ...]) -> tuple[Verdict, list[Group]]:
        order = card.order(self.scope, series)
        if self.scope.may_be_empty or not isinstance(order, Related | OutOfPlace):
            return self.evaluation.verdict(order), []
        places = self.evaluation.offenders(order)
        if isinstance(order, OutOfPlace) and card.relation == "decreasing":
            places = [len(series) - 1 - place for place in reversed(places)]
        return self.evaluation.verdict(order), [series[place] for place in places]

    def _readings(self, card: MeasureCard) -> Iterable[Reading]:
        if isinstance(card, Condition):
            return self._condition_readings(card)
        if isinstance(card, Comparison):
            return self._comparison_readings(card)
        return [self._reading(card, group) for group in self.scope.groups(card.groups)]

    def _condition_readings(self, card: Condition) -> Iterator[Reading]:
        test = TESTS[card.test]
        for group, target in card.aims(self.scope):
            plain, verdict = (
                self._reading(card, group),
                self.evaluation.verdict(card.met(self.scope, group, target)),
            )
            note = test.note(int(plain.value)) if verdict is Verdict.HOLDS and plain.value else ""
            each = "each " if card.gauge.single and len(group.cells) > 1 else ""
            times = "×" if card.measure == "product" else ""
            badge = each + times + test.badge_for(target)
            if card.exactly is not None:  # then no one group has to pass
                badge, verdict = "", Verdict.OPEN
            yield Reading(group, plain.measure, plain.value, note, badge, verdict)

    def _comparison_readings(self, card: Comparison) -> Iterator[Reading]:
        relation, groups = RELATIONS[card.relation], self.scope.groups(card.groups)
        if card.gauge.single:
            for group, series in zip(groups, card.series(self.scope), strict=True):
                verdict = self.evaluation.verdict(card.order(self.scope, series))
                yield Reading(group, card.measure, target=relation.badge, verdict=verdict)
            return
        # A leading 0 is the card's to report; beside the board, only the order is marked.
        as_read = card.with_leading_zeros()
        for series in card.series(self.scope):
            verdict, marked = self._compare(as_read, series)
            verdict = verdict if verdict is Verdict.BROKEN else Verdict.OPEN
            names = {group.name for group in marked}
            for group in series:
                reading = self._reading(card, group)
                if group.name in names:
                    reading = replace(reading, verdict=verdict, out_of_order=relation.is_order)
                yield reading

    def _reading(self, card: MeasureCard, group: Group) -> Reading:
        if card.gauge.single:
            text = ""
        elif self.scope.may_be_empty:
            text = self._text_with_gaps(card, group)
        else:
            text = self._text(card.gauge.of(group.cells))
        return Reading(group, "number" if card.gauge.digits else card.measure, text)

    def _text_with_gaps(self, card: MeasureCard, group: Group) -> str:
        """Nothing is written for a group that is all empty, so that its target stays in sight."""
        filled = with_gaps.measured(self.scope, "filled", group)
        items = card.with_leading_zeros().items(self.scope, [group])
        any_filled = with_gaps.answer_of(filled, self.evaluation)
        return str(with_gaps.answer_of(items, self.evaluation)) if any_filled else ""

    def _text(self, expression: Expression) -> str:
        value = self.evaluation.span(expression).value
        digits = len(expression.sites) if isinstance(expression, Digits) else 0
        return "" if value is None else str(value).zfill(digits)

    def _spoiled(self, card: MeasureCard, group: Group) -> bool:
        whole = card.gauge.digits and not self.scope.may_be_empty
        return whole and self.evaluation.span(card.gauge.of(group.cells)).undefined

    def _known(self, sites: Iterable[Site]) -> bool:
        span = self.evaluation.span
        return all(span(Shown(at)).settled and span(self.scope.filled(at)).low for at in sites)


def verdict_of(readings: Collection[Reading]) -> Verdict:
    """The verdict on one group from its readings: it holds only if every target does."""
    if any(each.verdict is Verdict.BROKEN for each in readings):
        return Verdict.BROKEN
    aimed = {each.verdict for each in readings if each.target}
    return Verdict.HOLDS if aimed == {Verdict.HOLDS} else Verdict.OPEN


def on_board(sites: tuple[Site, ...]) -> tuple[Site, ...]:
    return tuple(site for site in sites if site[0] != TRAY)


def _sites(groups: Iterable[Group]) -> tuple[Site, ...]:
    return tuple(dict.fromkeys(site for group in groups for site in group.cells))


def _merged(one: Reading, other: Reading) -> Reading:
    def both(first: str, second: str) -> str:
        return " ".join(dict.fromkeys(filter(None, (first, second))))

    return replace(
        one,
        note=both(one.note, other.note),
        target=both(one.target, other.target),
        verdict=verdict_of([one, other]),
        out_of_order=one.out_of_order or other.out_of_order,
    )
