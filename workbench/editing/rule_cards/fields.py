"""The inputs for the fields of a rule.

A form has one for each field of the rule's class. A field that is not named in `BY_NAME` gets an
input from its type, so a new kind of rule needs nothing here.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

import msgspec
from PySide6.QtWidgets import QWidget

from solvers.core.text import savable
from solvers.core.typed_numbers import whole_numbers
from solvers.core.words import few
from solvers.rules.cards.comparisons import RELATIONS
from solvers.rules.cards.measures import MEASURES
from solvers.rules.groups import Rectangle
from solvers.rules.numbers import TESTS, Target
from solvers.rules.scope import Scope
from workbench.widgets.basics import column, label, row
from workbench.widgets.inputs import Choice, Entry, NumberField, Switch, captioned, word

MENUS: dict[str, Mapping[Any, str]] = {
    name: {value: entry.label for value, entry in table.items()}
    for name, table in (("measure", MEASURES), ("test", TESTS), ("relation", RELATIONS))
}
_CAPTIONS = {"test": "Is", "relation": "Are", "closed": "Closed: its two outer ends match too"}
_MOST = 99_999
_LONGEST_NUMBER = 18  # A file holds this many digits. The card reports the solver's own limit.

# A region picker takes the regions chosen so far, and a function to call at each change.
RegionPicking: TypeAlias = Callable[[tuple[str, ...], Callable[[tuple[str, ...]], None]], None]


@dataclass(frozen=True)
class Link:
    """The callbacks by which a field reaches its card and the board."""

    change: Callable[..., None]  # takes the rule's new fields by name
    pick: Callable[[Callable[[Rectangle], None]], None]
    point: Callable[[Callable[[str], None] | None], None]  # who hears the names that are clicked
    pick_regions: RegionPicking = lambda names, chosen: None


class Field(QWidget):
    def __init__(self, name: str, link: Link) -> None:
        super().__init__()
        self.name, self.link = name, link

    def applies(self, rule: Any) -> bool:
        return True

    def put(self, rule: Any, scope: Scope) -> None:
        raise NotImplementedError

    def take(self, value: object) -> None:
        self.link.change(**{self.name: value})

    @property
    def caption(self) -> str:
        return _CAPTIONS.get(self.name, self.name.replace("_", " ").capitalize())


FieldMaker: TypeAlias = Callable[[str, Link], Field]


class ChoiceField(Field):
    def __init__(self, name: str, link: Link, words: Mapping[Any, str]) -> None:
        super().__init__(name, link)
        self._choice = Choice(name.capitalize(), words, self.take)
        self.setLayout(captioned(self.caption, self._choice))

    def put(self, rule: Any, scope: Scope) -> None:
        self._choice.put(getattr(rule, self.name))


class CountField(Field):
    def __init__(self, name: str, link: Link) -> None:
        super().__init__(name, link)
        self._number = NumberField(self.caption, 0, _MOST, self.take)
        self.setLayout(captioned(self.caption, self._number, None))

    def put(self, rule: Any, scope: Scope) -> None:
        self._number.put(getattr(rule, self.name))


class SwitchField(Field):
    def __init__(self, name: str, link: Link) -> None:
        super().__init__(name, link)
        self._switch = Switch(self.caption, self.take)
        self.setLayout(row(self._switch))

    def put(self, rule: Any, scope: Scope) -> None:
        self._switch.setChecked(getattr(rule, self.name))


class OptionalField(Field):
    """The input for a number that can be left out, as a phrase with a tick box."""

    def __init__(self, name: str, link: Link, words: str = "", usual: int = 1) -> None:
        super().__init__(name, link)
        self._switch = Switch(words or self.caption, self._toggle)
        self._number = NumberField(self.caption, 0, _MOST, self.take)
        self._number.put(usual)
        self.line = row(self._switch, self._number, None)
        self.lines = column(self.line, spacing=4)
        self.setLayout(self.lines)

    def put(self, rule: Any, scope: Scope) -> None:
        value = getattr(rule, self.name)
        self._switch.setChecked(value is not None)
        if value is not None:
            self._number.put(value)

    def _toggle(self, wanted: bool) -> None:
        self.take(self._number.value() if wanted else None)


class ExactlyField(OptionalField):
    def __init__(self, name: str, link: Link) -> None:
        super().__init__(name, link, "For exactly")
        self.line.insertWidget(2, word("groups"))


class OutOfPlaceField(OptionalField):
    def __init__(self, name: str, link: Link) -> None:
        super().__init__(name, link, "Out of place: exactly", usual=2)
        self._ties = label("Equal values may then stand side by side.", "muted")
        self.lines.addWidget(self._ties)

    def put(self, rule: Any, scope: Scope) -> None:
        super().put(rule, scope)
        self._ties.setHidden(rule.out_of_place is None)

    def applies(self, rule: Any) -> bool:
        return RELATIONS[rule.relation].is_order


class AmongField(OptionalField):
    def __init__(self, name: str, link: Link) -> None:
        super().__init__(name, link, "They are among the", usual=3)

    def applies(self, rule: Any) -> bool:
        return bool(rule.exceptions)


class EndField(ChoiceField):
    def __init__(self, name: str, link: Link) -> None:
        super().__init__(name, link, {"smallest": "smallest values", "largest": "largest values"})

    def applies(self, rule: Any) -> bool:
        return bool(rule.exceptions)

    def put(self, rule: Any, scope: Scope) -> None:
        """Keep the choice in sight even while unused, since it ends the phrase above it."""
        super().put(rule, scope)
        self.setEnabled(rule.among is not None)

    @property
    def caption(self) -> str:
        return ""


class TargetField(Field):
    """The input for both `target` and `targets`: one target for all groups, or one for each."""

    def __init__(self, name: str, link: Link) -> None:
        super().__init__(name, link)
        self._arity: int | None = 1
        self._entry = Entry("Target", self._typed)
        self._each = Switch("One target for each group", self._toggle)
        self._order = label(role="muted")
        self._shared: Target = ()
        self._groups = 0
        self.setLayout(column(self._entry, self._each, self._order, spacing=4))

    def applies(self, rule: Any) -> bool:
        return TESTS[rule.test].arity != 0

    def put(self, rule: Any, scope: Scope) -> None:
        each, groups = rule.targets is not None, scope.groups(rule.groups)
        self._arity, self._groups = TESTS[rule.test].arity, len(groups)
        self._shared = rule.targets[0] if rule.targets else rule.target
        targets = rule.targets if each else [rule.target]
        between = ", " if self._arity == 1 else "; "
        self._entry.put(between.join(" ".join(map(str, target)) for target in targets))
        one, many = _EXAMPLES[self._arity]
        self._entry.line.setPlaceholderText(many if each else one)
        self._each.setChecked(each)
        self._order.setText(f"In turn for {few([group.name for group in groups], 6)}")
        self._order.setHidden(not (each and groups))

    def _toggle(self, each: bool) -> None:
        if each:
            targets = (self._shared,) * self._groups if self._shared else ()
            self.link.change(target=(), targets=targets)
        else:
            self.link.change(target=self._shared, targets=None)

    def _typed(self, text: str) -> None:
        if not self._each.isChecked():
            self.link.change(target=parse_numbers(text, one=self._arity == 1))
        elif self._arity == 1:
            self.link.change(targets=tuple((number,) for number in parse_numbers(text)))
        else:
            parts = text.strip(" ;").split(";")
            self.link.change(targets=tuple(map(parse_numbers, parts)))


class WordingField(Field):
    def __init__(self, name: str, link: Link) -> None:
        super().__init__(name, link)
        self._entry = Entry("Own wording", self._typed, "Your own wording, if you like")
        self._entry.line.setProperty("optional", True)
        self._entry.setToolTip("Shown on the card and in exports, in place of its sentence")
        self.setLayout(row(self._entry))

    def put(self, rule: Any, scope: Scope) -> None:
        self._entry.put(rule.wording)

    def _typed(self, text: str) -> None:
        self.take(savable(text))


_EXAMPLES = {
    1: ("A number, such as 24", "Such as 8, 768, 12"),
    2: ("Two numbers, such as 5 9", "Such as 1 5; 6 9"),
    None: ("Numbers, such as 2 3 5", "Such as 1 2 3; 4 5"),
}

BY_NAME: dict[str, FieldMaker | None] = {
    "on": None,  # on the card itself
    "wording": WordingField,
    "target": TargetField,
    "targets": None,
    "exactly": ExactlyField,
    "out_of_place": OutOfPlaceField,
    "among": AmongField,
    "end": EndField,
    **{name: partial(ChoiceField, words=words) for name, words in MENUS.items()},
}


def field_for(field: msgspec.structs.FieldInfo, link: Link) -> Field | None:
    if field.name in BY_NAME:
        make = BY_NAME[field.name]
        return make(field.name, link) if make else None
    kind = msgspec.inspect.type_info(field.type)
    if isinstance(kind, msgspec.inspect.LiteralType):
        words = {value: str(value).replace("_", " ") for value in kind.values}
        return ChoiceField(field.name, link, words)
    return {bool: SwitchField, int: CountField, int | None: OptionalField}[field.type](
        field.name, link
    )


def parse_numbers(text: str, one: bool = False) -> Target:
    return whole_numbers(text, _LONGEST_NUMBER, one)
