"""A key means the same in every family."""

from collections import defaultdict

from PySide6.QtGui import QAction

from solvers.families import KINDS

# Where families word one meaning differently, these are their words for it.
ALIKE = [
    {"Select Tool", "Move Tool"},
    {"Givens Tool", "Faces Tool", "Picture Tool"},
    {"Add Tool", "Add Strip"},
    {"Turn Piece", "Spin Clockwise"},
    {"Turn Selection", "Next Orientation"},
    {"Mirror Left and Right", "Switch Hand"},
    {"Pin or Unpin Piece", "Pin or Unpin Die"},
    {"Put Piece Back", "Remove Die", "Delete Strip"},
    {"Generate…", "Make a Puzzle…", "From a Word…"},
    {"Move Strip Left", "Orbit Left"},
    {"Move Strip Right", "Orbit Right"},
]


def every_command(actions):
    for action in actions:
        yield from every_command(action.menu().actions()) if action.menu() else [action]


def test_no_key_has_two_meanings(user):
    window_keys = {
        key.toString() for action in user.window.findChildren(QAction) for key in action.shortcuts()
    }
    meanings = defaultdict(set)
    for kind in KINDS:
        for action in every_command(user.new(kind).editor.commands):
            for key in action.shortcuts():
                meanings[key.toString()].add(action.text().replace("&", ""))
    assert meanings["E"] == {"Regions Tool"}
    assert not window_keys & meanings.keys()
    different = {
        key: texts
        for key, texts in meanings.items()
        if len(texts) > 1 and not any(texts <= alike for alike in ALIKE)
    }
    assert different == {}
