"""The one painter of domino puzzles, a layer to a module. `scene.paint` puts them together."""
