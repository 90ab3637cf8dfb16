"""Edits to a dice document. Each gives a new one, or raises `PuzzleError` saying why not."""
