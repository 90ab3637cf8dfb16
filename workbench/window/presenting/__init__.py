"""F11: the board on the whole screen, and its solution one step at a time."""
