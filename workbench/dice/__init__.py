"""The dice painter, editor and inspector."""

from workbench.family.gallery_entry import GalleryEntry

GALLERY_ENTRY = GalleryEntry("Stack and turn real dice to show the most pips.")
