"""The strips part of the inspector, and its dialog."""
