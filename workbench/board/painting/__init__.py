"""What every flat board with rules shows: outlines of cells, regions, tags and values."""
