"""Keeps answers from a glance at a page's source. It cannot stop a reader who can program.

`resources/page/sealing.js` does the same sums.
"""

import json
from base64 import b64encode

_OFFSET, _PRIME = 0xCBF29CE484222325, 0x100000001B3


def digest(salt: str, text: str) -> str:
    """FNV-1a in 64 bits. A browser offers its own hashes only to pages that are served securely."""
    value = _OFFSET
    for byte in f"{salt}:{text}".encode():
        value = (value ^ byte) * _PRIME % 2**64
    return f"{value:x}"


def sealed(salt: str, content: object) -> str:
    """The content as JSON, mixed with a stream of numbers that the salt starts."""
    mixed, state = bytearray(json.dumps(content, separators=(",", ":")).encode()), int(salt[:8], 16)
    for place in range(len(mixed)):
        state = (state * 1664525 + 1013904223) % 2**32
        mixed[place] ^= state >> 24
    return b64encode(mixed).decode()
