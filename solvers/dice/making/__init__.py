"""Makes hidden-face puzzles: shapes, what can be seen of them, and clues of a chosen grade."""
