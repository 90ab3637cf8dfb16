"""One rule core for every family. It imports none of them.

Glossary
    site        a place that shows a value: a cell, or a face of a die
    group       sites that are read in order: a row, a column, a region
    scope       the groups of one puzzle, and their names
    card        a rule as it is saved and worded
    expression  what a card means, as a tree that can be evaluated or encoded
    piece count a number of pieces that only their family can count
    residual    what is left of an expression once some of its inputs are known
    tally       one rule's residual, kept up to date as the sweep lays pieces
"""
