"""Examples and icons. Data only."""
