"""The one painter of dice, in three dimensions and flat."""
