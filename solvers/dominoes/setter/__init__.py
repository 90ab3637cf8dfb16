"""A setter's tools, for every domino puzzle. Whatever they offer has been verified by a search."""
