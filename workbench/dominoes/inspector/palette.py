"""A button that opens a table of dominoes to click."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import isqrt

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QGridLayout,
    QMenu,
    QPushButton,
    QWidgetAction,
)

from solvers.dominoes.pieces import Domino, domino_name
from workbench.dominoes.painting import faces
from workbench.painting import draw
from workbench.widgets import style
from workbench.widgets.basics import box, column, label

_HIGHEST_IN_TABLE = 12
_SCALE = 0.4


class _Chip(QAbstractButton):
    def __init__(self, piece: Domino) -> None:
        super().__init__()
        self.piece, self.copies = piece, 0
        self.setText(domino_name(piece))
        self.setCheckable(True)
        self.setFixedSize(56, 32)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, rect = style.theme(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ring = draw.pen(theme.ink, 1) if self.hasFocus() else None
            draw.rounded(
                painter, draw.grown(rect, -1), 6, theme.accent if self.copies else None, ring
            )
            with draw.posed(painter, draw.Pose(rect.center().x(), rect.center().y(), 0, _SCALE)):
                faces.body(
                    painter, self.piece, faces.DominoStyle(numerals=self.piece[0] > 9), theme
                )
            if self.copies > 1:
                at = QPointF(rect.center().x(), 8)
                draw.disc(painter, at, 7.5, theme.accent)
                draw.text(painter, at, str(self.copies), 11, theme.on_accent, bold=True, most=13)


class Palette(QPushButton):
    """Opens a table of dominoes, which stays open. With `repeats`, Shift+click adds a copy."""

    def __init__(
        self, name: str, chosen: Callable[[tuple[Domino, ...]], object], repeats: bool = False
    ) -> None:
        super().__init__("Pick ▾")
        self._tell, self._repeats = chosen, repeats
        self._offered: Sequence[Domino] = ()
        self._chosen: tuple[Domino, ...] = ()
        self._chips: list[_Chip] = []
        self.setAccessibleName(name)
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill)
        self.setMenu(self._menu)

    def put(self, offered: Sequence[Domino], chosen: tuple[Domino, ...]) -> None:
        self._offered, self._chosen = offered, chosen
        self.setHidden(not offered)
        copies = Counter(chosen)
        for chip in self._chips:
            chip.copies = copies[chip.piece]
            chip.setChecked(bool(chip.copies))
            chip.update()

    def _fill(self) -> None:
        self._menu.clear()
        self._chips = list(map(_Chip, self._offered))
        grid = QGridLayout()
        grid.setSpacing(1)
        table, across = self._offered[-1][0] <= _HIGHEST_IN_TABLE, isqrt(len(self._offered)) + 1
        for index, chip in enumerate(self._chips):
            chip.clicked.connect(partial(self._toggle, chip.piece))
            grid.addWidget(chip, *(chip.piece if table else divmod(index, across)))
        lines = column(grid, spacing=4)
        lines.setContentsMargins(6, 6, 6, 6)
        if self._repeats:
            words = "Click each domino of the set. Shift+click adds another of the same."
            lines.addWidget(label(words, "muted", wrap=False))
        chips = QWidgetAction(self._menu)
        holder = box(lines)
        holder.setFocusProxy(self._chips[0])
        chips.setDefaultWidget(holder)
        self._menu.addAction(chips)
        self._menu.setActiveAction(chips)
        self.put(self._offered, self._chosen)

    def _toggle(self, piece: Domino, _: bool = False) -> None:
        again = (
            self._repeats and QApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
        )
        chosen = list(self._chosen)
        if piece in chosen and not again:
            chosen.remove(piece)
        else:
            chosen.append(piece)
        self._tell(tuple(chosen))
        self.put(self._offered, self._chosen)
