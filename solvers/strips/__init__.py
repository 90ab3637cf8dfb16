"""Strips of five black and white squares, laid so that they show a number or a picture."""
