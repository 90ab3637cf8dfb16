"""The painter, the editor and the command-line options for strips."""
