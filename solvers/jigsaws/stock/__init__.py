"""Shapes that come ready: block letters, sets of pieces, and their usual names."""
