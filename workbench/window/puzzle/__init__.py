"""The tab of one puzzle: its header, canvas, player and result."""
