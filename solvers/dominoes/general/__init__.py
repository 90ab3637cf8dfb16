"""The engine for any domino puzzle: a CP-SAT model of the tiling, with the rules on top."""
