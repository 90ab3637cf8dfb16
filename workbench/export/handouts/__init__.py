"""Pages of paper: worksheets, pieces to cut out and answer keys."""
