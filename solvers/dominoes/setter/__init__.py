"""A setter's tools, for every domino puzzle. What they suggest has been verified by a search."""
