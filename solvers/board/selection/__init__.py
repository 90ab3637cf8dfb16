"""Copying, moving, turning and mirroring a part of a board, with all that lies on it."""
