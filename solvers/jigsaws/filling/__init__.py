"""The quickest ways to the first layouts of a jigsaw that has no rules."""
