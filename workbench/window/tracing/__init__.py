"""A picture that shows faintly through a board, so that its puzzle can be traced."""
