"""Builds the files that install Puzzle Workbench on a computer with no Python, and checks them."""
