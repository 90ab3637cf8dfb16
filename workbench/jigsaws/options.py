"""Jigsaws add nothing to the command line: they come in `.puzzle` files."""

from workbench.family.options import Options

OPTIONS = Options()
