"""Reading region puzzles: screenshots of Pips, and this program's own figures."""
