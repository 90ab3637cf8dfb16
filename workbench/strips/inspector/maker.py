"""Makes a strips puzzle with no tab open."""

from PySide6.QtWidgets import QWidget

from workbench.family.maker import Product
from workbench.platform.jobs import Jobs
from workbench.strips.inspector.make_dialog import MakeDialog
from workbench.widgets import dialogs


def make(parent: QWidget) -> Product | None:
    jobs = Jobs(parent)
    dialog = MakeDialog(parent, jobs)
    dialogs.run(dialog)
    jobs.close()
    jobs.deleteLater()
    return Product(dialog.document) if dialog.document else None
