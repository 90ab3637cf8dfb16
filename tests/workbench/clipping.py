"""Finds text that does not fit in its widget, and widgets that do not fit in their parents."""

from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QLabel,
    QSpinBox,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QWidget,
)


def settle():
    for _ in range(10):  # each pass lays out one more level of widgets
        QApplication.processEvents()


def wholly_seen(widget):
    settle()
    return widget.visibleRegion().boundingRect() == widget.rect()


def clipped(holder):
    """What is cut off inside `holder`, in words. What can be scrolled to is not cut off."""
    settle()
    faults = []
    for widget in holder.findChildren(QWidget):
        if not widget.isVisible() or widget.isWindow() or isinstance(widget.parent(), QTabBar):
            continue
        if _sticks_out(widget) or not _text_fits(widget):
            faults.append(f"{type(widget).__name__} {_words(widget)!r} at {widget.geometry()}")
    return faults


def _sticks_out(widget):
    parent = widget.parentWidget()
    area = parent.parentWidget()
    if isinstance(area, QAbstractScrollArea) and area.viewport() is parent:
        return widget.width() > parent.width()
    return not widget.size().isEmpty() and not parent.rect().contains(widget.geometry())


def _text_fits(widget):
    words = _words(widget)
    if not words:
        return True
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) <= widget.height()
    if isinstance(widget, QLabel | QAbstractButton):
        wanted = widget.sizeHint()
        return wanted.width() <= widget.width() and wanted.height() <= widget.height()
    width = widget.fontMetrics().horizontalAdvance(words)
    if isinstance(widget, QSpinBox):
        return width <= widget.lineEdit().width()
    option = QStyleOptionComboBox()
    widget.initStyleOption(option)
    field = widget.style().subControlRect(
        QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, widget
    )
    return width <= field.width()


def _words(widget):
    if isinstance(widget, QComboBox):
        return widget.currentText()
    if isinstance(widget, QAbstractButton) and not widget.icon().isNull():
        # A tool button has a text even where it shows only its icon, and may be made smaller.
        return widget.text() if widget.minimumSize() != widget.maximumSize() else ""
    if isinstance(widget, QLabel | QAbstractButton | QSpinBox):
        return widget.text()
    return ""
