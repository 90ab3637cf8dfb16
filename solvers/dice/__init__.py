"""Dice stacked in a tower, a free heap or a given shape, to show the right pips."""
