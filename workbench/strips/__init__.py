"""The painter, the editor and the command-line options for strips."""

from workbench.family.gallery_entry import GalleryEntry

GALLERY_ENTRY = GalleryEntry(
    "Lay black and white strips so that they show a number.", "Make a Puzzle…"
)
