"""The searches for the most or the fewest pips: in a tower, a free heap or a given shape."""
