"""The search for walks across the board that use up exactly the strips that there are."""
