"""Number grids: every pip is given, and the dominoes are to be found.

Glossary
    slot    two neighbouring cells, upper or left first, where a domino could lie
    place   a slot, seen from the domino that its pips spell
    item    a cell or a domino; a slot uses three items, and no item is used twice
    cover   a grid reduced to its slots and items, which is all that the engines need
    part    a piece of a cover that shares no item with the rest
"""
