"""`generate dominoes`."""

from workbench.options import Options

OPTIONS = Options()
