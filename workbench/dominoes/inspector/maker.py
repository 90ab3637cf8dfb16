"""Generates number grids or region puzzles, for a tab or with none open."""

from functools import partial

from PySide6.QtWidgets import QWidget

from solvers.core.control import Control
from solvers.dominoes.setter.making import Order, RegionOrder, generated, series_title
from workbench.dominoes.inspector.generate_dialog import GenerateDialog
from workbench.family.maker import Product
from workbench.widgets import dialogs
from workbench.widgets.waiting import wait_for


def make(parent: QWidget) -> Product | None:
    dialog = GenerateDialog(parent, None, None)
    if not dialogs.run(dialog):
        return None
    return wait_for(parent, "Generating", partial(product_of, dialog.order))


def product_of(order: Order | RegionOrder, control: Control) -> Product:
    return Product.of(generated(order, control), order.count, series_title(order), order.noun)
