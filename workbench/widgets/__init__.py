"""Widgets and dialogs in the application's style. None knows of puzzles."""
