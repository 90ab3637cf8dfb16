"""The part of the inspector that every flat board has."""
