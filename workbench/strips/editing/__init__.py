"""The mouse and the keyboard among the strips."""
