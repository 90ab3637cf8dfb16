"""The one painter of strips."""
