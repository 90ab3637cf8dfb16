"""Print, with a preview."""

import shiboken6
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QWidget

from solvers.control import Control
from workbench import dialogs
from workbench.export.booklet import Booklet


def preview(parent: QWidget, booklet: Booklet) -> bool:
    """Whether the user went on to print."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(booklet.paper)
    printer.setFullPage(True)  # the booklet has its own margins

    def paint(device: QPrinter) -> None:
        first, last = device.fromPage() or 1, device.toPage() or len(booklet.pages)
        booklet.print_to(device, Control(), range(len(booklet.pages))[first - 1 : last])

    dialog = QPrintPreviewDialog(printer, parent)
    dialog.paintRequested.connect(paint)
    dialog.resize(parent.size())
    printed = dialogs.run(dialog)
    shiboken6.delete(dialog)  # now, since it must not outlive its printer
    return printed
