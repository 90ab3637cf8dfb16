"""The formula language: text is parsed, never executed, and lowered to expressions."""
