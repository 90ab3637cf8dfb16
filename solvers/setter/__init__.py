"""Make It Unique and Spare Clues. A search has verified whatever they suggest."""
