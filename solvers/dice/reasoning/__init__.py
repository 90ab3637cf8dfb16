"""Reasons a dice puzzle out as a person would, for hints, explanations and grades."""
