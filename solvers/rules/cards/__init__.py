"""The cards that any family can offer. Each is saved, worded, and lowered to an expression."""
