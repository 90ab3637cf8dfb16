"""The first tab, which offers New and the examples of each family."""
