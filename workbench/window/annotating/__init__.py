"""The tools with which an author writes and draws on the canvas, in any family."""
