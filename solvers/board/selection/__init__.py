"""Copying, moving, turning and mirroring a part of a board with all that lies on it.

Glossary
    place   a cell or a hole
    part    some places of a document
    motion  a way to shift, turn and mirror places
"""
