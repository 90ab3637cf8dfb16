"""A given shape in the shared engine: for rules, given faces, own dice, matching and counts."""
