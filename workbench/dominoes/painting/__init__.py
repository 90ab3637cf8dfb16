"""The one painter of domino puzzles. `painter.DominoPainter` puts its layers together."""
