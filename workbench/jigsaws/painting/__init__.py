"""The one painter of jigsaws, for the screen and for every export."""
