"""The tab of a file that holds several puzzles."""
