"""Designing any flat board with rules: tools, regions, clues, and pointing for a rule card."""
