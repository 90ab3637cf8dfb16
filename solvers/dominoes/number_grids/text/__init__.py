"""The ways in which people write number grids down. `number_grids.formats` is the way in."""
