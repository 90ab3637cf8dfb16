"""Counts the ways to lay pieces on cells without listing them. It imports NumPy."""
