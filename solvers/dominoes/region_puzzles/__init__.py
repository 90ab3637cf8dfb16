"""Puzzles whose clues are totals, bounds, "equal" and "different": reasoning and generating.

Glossary
    clue       one such rule on one group of cells
    candidate  a pip that a cell can still show; a cell's candidates are the bits of one number
    option     a domino on an edge, one way round
"""
