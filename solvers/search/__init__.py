"""Ways to search that any family can use."""
