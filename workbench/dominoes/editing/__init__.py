"""The mouse and the keyboard on a domino board."""
