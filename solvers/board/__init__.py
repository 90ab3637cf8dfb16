"""The flat board that dominoes and jigsaws share: its geometry, its clues and its edits.

Glossary
    cell    a square of the board, as (row, column) from (0, 0)
    hole    a place inside the board's rectangle that is not a cell
    place   a cell or a hole
    edge    two cells that touch, in reading order; it also stands for the side between them
    pin     a laid piece that belongs to the puzzle
    motion  a way to shift, turn and mirror places
"""
