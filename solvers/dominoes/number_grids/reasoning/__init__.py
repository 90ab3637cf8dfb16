"""Solving a number grid as a person does, always by the easiest step available."""
