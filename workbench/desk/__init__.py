"""One open document: its history, its answers, its player and its background work."""
