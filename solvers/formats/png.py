"""A puzzle carried inside a PNG, as one compressed international text chunk.

The chunks are walked here, without an image library, so that no picture is ever decoded and a
small file cannot demand a large allocation.
"""

import struct
import zlib

from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_FILE_BYTES

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_CHUNK_START = b"iTXtpuzzle-workbench\0\1\0\0\0"  # type, keyword, compressed, no language
_HEADER_END = len(SIGNATURE) + 25


def carrying(picture: bytes, text: str) -> bytes:
    data = text.encode()
    if len(data) > MAX_FILE_BYTES:
        raise PuzzleError("The puzzle is too large to go inside the picture: export it without.")
    chunk = _CHUNK_START + zlib.compress(data)
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return picture[:_HEADER_END] + framed + picture[_HEADER_END:]


def carried_text(picture: bytes) -> str:
    position = len(SIGNATURE)
    while position + 8 <= len(picture):
        end = position + 8 + struct.unpack_from(">I", picture, position)[0]
        if picture.startswith(_CHUNK_START, position + 4):
            return _unpack(picture[position + 4 + len(_CHUNK_START) : end])
        position = end + 4
    raise PuzzleError("This picture carries no puzzle: it was not exported with one inside.")


def _unpack(packed: bytes) -> str:
    try:
        data = zlib.decompressobj().decompress(packed, MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise PuzzleError("The puzzle inside this picture is larger than the limit on files.")
        return data.decode()
    except (zlib.error, UnicodeDecodeError):
        raise PuzzleError("The puzzle inside this picture is damaged.") from None
