"""Painting and editing any flat board with rules. Dominoes and jigsaws build on it."""
