"""The setter's tools in the inspector."""
