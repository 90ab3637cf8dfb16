"""The errors that users are meant to read."""


class PuzzleError(ValueError):
    """Bad input or an illegal move. The message is a sentence naming the cause and the place."""


class SearchFailed(RuntimeError):
    """A fault in this program or its surroundings, not in the puzzle: nothing is claimed."""
