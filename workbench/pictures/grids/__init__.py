"""Reading number grids, of digits or of pips."""
