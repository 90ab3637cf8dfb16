"""A puzzle's rules as cards that open into forms."""
