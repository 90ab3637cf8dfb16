"""The rules as cards, each with its verdict on the board as it now is."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from solvers.core.checks import Check, Verdict
from workbench.desk.desk import AnyDesk
from workbench.painting import draw
from workbench.widgets import style
from workbench.widgets.basics import breakable, column, discard, label, row, set_role

_POINTED = (QEvent.Type.Enter, QEvent.Type.FocusIn)
_LEFT = (QEvent.Type.Leave, QEvent.Type.FocusOut)


class CardWords(NamedTuple):
    sentence: str
    verdict: Verdict
    detail: str
    bad: bool


class VerdictIcon(QWidget):
    def __init__(self, verdict: Verdict = Verdict.OPEN) -> None:
        super().__init__()
        self.verdict = verdict
        self.setFixedSize(20, 20)

    def set_verdict(self, verdict: Verdict) -> None:
        self.verdict = verdict
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw.verdict(painter, QRectF(self.rect()).center(), 9.5, self.verdict, style.theme())


class CheckCard(QFrame):
    """A check's card, lighting its cells on hover. Buttons go in `top`, an editor in `body`."""

    keeps_detail_line = False

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
        self.check: Check | None = None
        self._shown: CardWords | None = None
        self._desk = desk
        self._icon = VerdictIcon()
        self._sentence = label(role="strong")
        self._detail = label(role="muted")
        self.top = row(self._icon, spacing=10)
        self.top.addLayout(column(self._sentence, self._detail, spacing=1), 1)
        self.body = column(self.top)
        self.body.setContentsMargins(10, 8, 10, 8)
        self.setLayout(self.body)
        self.setProperty("role", "card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_check(self, check: Check) -> None:
        self.check = check
        words = self._words(check)
        if words == self._shown:  # touching a label lays the whole list out again
            return
        self._shown = words
        self._icon.set_verdict(words.verdict)
        self._sentence.setText(breakable(words.sentence))
        self._detail.setText(breakable(words.detail))
        self._detail.setHidden(not (words.detail or self.keeps_detail_line))
        set_role(self._detail, "bad" if words.bad else "muted")
        self.setAccessibleName(f"{words.sentence}: {words.verdict.value}")
        self.setAccessibleDescription(words.detail)

    def _words(self, check: Check) -> CardWords:
        unmarked = check.verdict is Verdict.BROKEN and not self._desk.preferences.mark_mistakes
        verdict, detail = (Verdict.OPEN, "") if unmarked else (check.verdict, check.detail)
        return CardWords(
            check.sentence, verdict, detail, verdict in (Verdict.BROKEN, Verdict.FAULTY)
        )

    def event(self, event: QEvent) -> bool:
        if event.type() in _POINTED and self.check:
            self._desk.light(self.check.cells)
        elif event.type() in _LEFT:
            self._desk.light()
        return super().event(event)


class CheckList(QWidget):
    """A card for each of the desk's checks, which follows edits and the animation."""

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
        self._desk = desk
        self.cards: list[CheckCard] = []
        self._column = column(spacing=6)
        self.setLayout(self._column)
        desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        checks = self._desk.checks
        while len(self.cards) > len(checks):
            discard(self.cards.pop())
        while len(self.cards) < len(checks):
            self.cards.append(CheckCard(self._desk))
            self._column.addWidget(self.cards[-1])
        for card, check in zip(self.cards, checks, strict=True):
            card.show_check(check)
