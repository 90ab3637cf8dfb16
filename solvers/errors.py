"""The one error that users are meant to read."""


class PuzzleError(ValueError):
    """Bad input or an illegal move. The message is a sentence naming the cause and the place."""
