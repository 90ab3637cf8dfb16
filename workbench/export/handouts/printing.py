"""Print, with a preview."""

import shiboken6
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QWidget

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from workbench.export.handouts.booklet import Booklet
from workbench.widgets import dialogs


def preview(parent: QWidget, booklet: Booklet) -> bool:
    """Preview the pages; True if the user printed. Raises `PuzzleError` if printing failed."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(booklet.paper)
    printer.setFullPage(True)  # the booklet has its own margins
    problem = ""

    def paint(device: QPrinter) -> None:
        nonlocal problem
        problem = _print(booklet, device)

    dialog = QPrintPreviewDialog(printer, parent)
    dialog.paintRequested.connect(paint)
    dialog.resize(parent.size())
    printed = dialogs.run(dialog)
    shiboken6.delete(dialog)  # now, since it must not outlive its printer
    if problem:
        raise PuzzleError(f"Nothing was printed: {problem}.")
    return printed


def _print(booklet: Booklet, printer: QPrinter) -> str:
    """Print the chosen pages, and return what went wrong or else an empty text."""
    wanted, count = printer.pageRanges(), len(booklet.pages)
    pages = [index for index in range(count) if wanted.isEmpty() or wanted.contains(index + 1)]
    if not pages:
        return f"the range {wanted.toString()} is beyond its {counted(count, 'page')}"
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    begun = booklet.print_to(printer, Control(), pages)
    if begun and printer.printerState() is not QPrinter.PrinterState.Error:
        return ""
    file = printer.outputFileName()
    return f"{file} cannot be written" if file else f"the printer {printer.printerName()} refused"
