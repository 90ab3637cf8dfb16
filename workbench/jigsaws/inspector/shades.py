"""Which of a jigsaw's colours each shade of a picture becomes."""

from colorsys import rgb_to_hsv

from workbench.pictures.mosaic import Shade

# Each colour reaches up to this hue, in degrees. By distance, navy would be black and grey green.
_HUES = ((17, "R"), (44, "O"), (70, "Y"), (175, "G"), (258, "U"), (330, "P"), (360, "R"))
_LEAST_TINT = 48  # A shade whose red, green and blue are closer together than this is a grey.


def square_of(shade: Shade) -> str:
    if max(shade) - min(shade) < _LEAST_TINT:
        return "B" if sum(shade) < 3 * 128 else "W"
    hue = 360 * rgb_to_hsv(*shade)[0]
    return next(square for end, square in _HUES if hue <= end)
