"""The dice painter, editor and inspector."""

from workbench.family.gallery_entry import GalleryEntry

GALLERY_ENTRY = GalleryEntry(
    "Stack dice for the most pips, or work out a hidden face.", "Generate…"
)
