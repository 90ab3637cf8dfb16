"""The command line. Only opening the window, and `export`, load Qt."""

from workbench.cli.entry import main, main_without_console

__all__ = ["main", "main_without_console"]
