"""Shows a web page in the user's own browser."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QTemporaryDir, QUrl
from PySide6.QtGui import QDesktopServices

from solvers.core.errors import PuzzleError
from workbench.platform import disk

_folders: list[QTemporaryDir] = []


def show_page(content: bytes) -> Path:
    """Open the page from a private folder, which goes when the program ends. Returns its file."""
    _folders.append(folder := QTemporaryDir())
    if application := QCoreApplication.instance():
        application.aboutToQuit.connect(_folders.clear)
    if not folder.isValid():
        raise PuzzleError(f"No folder could be made for the preview: {folder.errorString()}.")
    path = Path(folder.filePath("preview.html"))
    try:
        disk.write_atomically(path, content)
    except OSError as error:
        raise PuzzleError(disk.write_failure(path, error)) from None
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        raise PuzzleError("No browser could be started. Export the page, and open that file.")
    return path
