"""One picture: a figure or a sheet of them, as a PNG, an SVG or a GIF."""
