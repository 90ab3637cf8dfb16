"""Generates number grids or region puzzles, for a tab or with none open."""

from functools import partial

from PySide6.QtWidgets import QWidget

from solvers.core.control import Control
from solvers.dominoes.setter.making import Order, RegionOrder, generated, series_title
from solvers.formats.collection import Collection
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
    documents = generated(order, control)
    if order.count == 1:
        return Product(documents[0])
    collection = Collection(series_title(order), tuple(documents))
    if len(documents) == order.count:
        return Product(collection)
    return Product(collection, f"It made only {len(documents)} of the {order.count} {order.noun}s.")
