"""Matching lines and rings of dominoes."""
