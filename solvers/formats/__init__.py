"""Puzzles to and from files and text."""
