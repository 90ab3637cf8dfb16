"""Reading a puzzle from a picture, with NumPy and Pillow. Nothing here loads Qt.

Glossary
    blob        pixels of one kind that touch
    lattice     where the cells lie in the picture, whether the board has them or not
    writing     a number or a clue, as it is printed
    transcript  what was read, and where
    spot        one cell, tag or domino of a transcript
    doubt       a spot that may be misread, and why
"""
