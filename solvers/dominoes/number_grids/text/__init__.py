"""The ways in which people write number grids down. `grids.formats` is the way in."""
