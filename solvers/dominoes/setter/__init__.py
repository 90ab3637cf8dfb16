"""The clues of domino puzzles for the shared setter, and the making of new puzzles."""
