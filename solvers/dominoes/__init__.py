"""Dominoes: lay a set on a board so that every rule holds."""
