"""The domino part of the inspector: tools, board, set, regions and rule cards."""
