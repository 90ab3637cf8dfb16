"""The Export dialog, with its controls and its preview."""
