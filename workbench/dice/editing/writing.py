"""Typing on a face: a question mark, or a number where the dice's own are not known."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from solvers.dice.colours import colours_of
from solvers.dice.editing import asking, face_edits
from solvers.dice.model import MAX_NUMBER, QUERY, DiceDocument, Shape, looks_on, spot_of
from solvers.dice.structure import structure_of
from solvers.rules.groups import Site
from workbench.dice.editing import tools
from workbench.dice.editing.builder import Builder

_CHORDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier
_COVERED = (
    "That face is covered, so no reader will see its mark. A worksheet says where it is instead."
)


class FaceWriter:
    """In Design mode what is typed belongs to the puzzle, and otherwise to whoever solves it."""

    def __init__(self, builder: Builder) -> None:
        self._builder, self._desk = builder, builder.desk
        self._last: tuple[Site, str] | None = None  # A second digit there makes a longer number.

    @property
    def writes(self) -> bool:
        """Whether faces get numbers one by one. Otherwise a number turns the whole die."""
        tool = self._builder.tool
        return tool is tools.FACES or (
            bool(self._desk.document.puzzle.values) and not tool.on_faces
        )

    def takes(self, event: QKeyEvent) -> bool:
        text = event.text()
        if event.modifiers() & _CHORDS:
            return False
        return text == QUERY or (
            self.writes and (text.isdecimal() or text.upper() in self._letters)
        )

    def type(self, text: str, site: Site) -> None:
        if text == QUERY:
            self._ask(site)
        elif text.isdecimal():
            longer = self._last[1] + text if self._last and self._last[0] == site else text
            puzzle = self._desk.document.puzzle
            # An author may give a number first, and make it a possible one afterwards.
            is_free = puzzle.values and self._builder.shaping
            highest = MAX_NUMBER if is_free else structure_of(puzzle).values[-1]
            typed = longer if len(longer) < 3 and int(longer) <= highest else text
            self._last = site, typed
            if self._builder.shaping or not self._awaits_a_digit(typed):
                self.put(site, int(typed))
        elif text.upper() in self._letters:
            self.put(site, self._letters[text.upper()])

    def put(self, site: Site, value: int | None) -> None:
        document = self._desk.document
        if value is None:
            self._last = None
        if self._builder.shaping:
            self._desk.attempt(
                "Clear Face" if value is None else "Give Face",
                lambda: face_edits.set_given(asking.unmark(document, site), site, value),
                None if value is None else f"give {site}",
            )
        else:
            label = "Rub Out" if value is None else "Write"
            self._desk.attempt(
                label, lambda: face_edits.write(document, site, value), f"{label} {site}"
            )

    def step(self, site: Site) -> None:
        """Gives a face the next of the possible numbers, and after the last none."""
        document = self._desk.document
        now = looks_on(document.puzzle, document.arrangement)[spot_of(site)][site[0]]
        later = (value for value in sorted(document.puzzle.values) if now is None or value > now)
        self.put(site, next(later, None))

    def forget(self) -> None:
        self._last = None

    @property
    def _letters(self) -> dict[str, int]:
        colours = colours_of(self._desk.document.puzzle).items()
        return {colour.letter: value for value, colour in colours if colour.letter.isalpha()}

    def _awaits_a_digit(self, typed: str) -> bool:
        values = self._desk.document.puzzle.values
        return int(typed) not in values and any(str(each).startswith(typed) for each in values)

    def _ask(self, site: Site) -> None:
        self._last = None
        if self._desk.in_play:
            self._desk.refuse("To ask about a face, switch to Design mode first.")
        elif self._desk.document.puzzle.shape is Shape.GIVEN:
            self._toggle_mark(self._desk.document, site)
        else:
            words = "Questions belong to My shape, where the dice keep their places."
            self._builder.offer_my_shape(words, lambda document: self._toggle_mark(document, site))

    def _toggle_mark(self, document: DiceDocument, site: Site) -> None:
        desk = self._desk
        if site in asking.marked(document.puzzle):
            desk.attempt("Remove Question Mark", lambda: asking.unmark(document, site))
        elif desk.attempt("Ask About Face", lambda: asking.mark(document, site)):
            before, now = (
                sum(not rule.on for rule in d.puzzle.rules) for d in (document, desk.document)
            )
            if not structure_of(desk.document.puzzle).shows(site):
                desk.say(_COVERED)
            elif asking.marked(document.puzzle) and asking.has_own_wording(document.puzzle):
                desk.say("The question is now about another set of faces. Check its wording.")
            elif now > before:
                desk.say(
                    "A puzzle asks one question, so the other is switched off.",
                    offer=("Undo", desk.undo),
                )
