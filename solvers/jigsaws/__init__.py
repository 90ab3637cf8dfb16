"""Jigsaws: pieces of any shape fill a board, which may have a picture."""
