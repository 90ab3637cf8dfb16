"""Domino puzzles in the window and on the command line."""

from workbench.family.gallery_entry import GalleryEntry

GALLERY_ENTRY = GalleryEntry(
    "Draw a board, pick rules from menus, and lay the set so that they all hold.",
    "Generate…",
    tracing="Trace a Domino Board",
)
