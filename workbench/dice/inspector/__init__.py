"""The dice part of the inspector."""
