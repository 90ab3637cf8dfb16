"""Expressions as CP-SAT constraints. Importing any of this loads OR-Tools."""
