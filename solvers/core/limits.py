"""Limits on what is read. Each family adds its own for the sizes that only it understands."""

MAX_FILE_BYTES = 16 * 1024 * 1024
MAX_MEMBERS = 10_000  # of a collection
MAX_NESTING = 32
MAX_BOARD_SIDE = 256
MAX_TEXT_LINES = 100_000
MOST_COUNTED = 10**4000  # Python refuses to print far longer numbers
