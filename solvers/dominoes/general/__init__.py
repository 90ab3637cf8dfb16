"""The general solver: any board, set and rules, in CP-SAT."""
