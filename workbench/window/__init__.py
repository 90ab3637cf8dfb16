"""The main window, its tabs and its commands."""
