"""Jigsaws in the window."""

from workbench.family.gallery_entry import GalleryEntry

GALLERY_ENTRY = GalleryEntry(
    "Fit pieces of any shape, or cut a picture of your own into them.",
    "From a Word…",
    tracing="Trace a Jigsaw Board",
    from_picture="Cut It into a Jigsaw…",
)
