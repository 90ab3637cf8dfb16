"""The values and words that everything else is made of."""
