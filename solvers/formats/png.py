"""A puzzle carried inside a PNG, as a text chunk.

The chunks are walked here, without an image library, so that no picture is ever decoded and a
small file cannot demand a large allocation.
"""

import struct
import zlib

from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_FILE_BYTES

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_JPEG = b"\xff\xd8\xff"
_KEYWORD = b"puzzle-workbench\0"
_CHUNK_START = b"iTXt" + _KEYWORD + b"\1\0\0\0"  # compressed, and in no language
_HEADER_END = len(SIGNATURE) + 25


def carrying(picture: bytes, text: str) -> bytes:
    data = text.encode()
    if len(data) > MAX_FILE_BYTES:
        raise PuzzleError("The puzzle is too large to go inside the picture: export it without.")
    chunk = _CHUNK_START + zlib.compress(data)
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return picture[:_HEADER_END] + framed + picture[_HEADER_END:]


def is_bare_picture(data: bytes | str) -> bool:
    """Whether this is a PNG or a JPEG that carries no puzzle, so that only its pixels can tell."""
    if isinstance(data, str):
        return False
    return data.startswith(_JPEG) or (data.startswith(SIGNATURE) and _chunk(data) is None)


def carried_text(picture: bytes) -> str:
    if (chunk := _chunk(picture)) is None:
        raise PuzzleError("This picture carries no puzzle: it was not exported with one inside.")
    return _text(*chunk)


def _chunk(picture: bytes) -> tuple[bytes, bytes] | None:
    """The kind and the body of the chunk that holds the puzzle."""
    position = len(SIGNATURE)
    while position + 8 <= len(picture):
        end = position + 8 + struct.unpack_from(">I", picture, position)[0]
        kind, body = picture[position + 4 : position + 8], position + 8 + len(_KEYWORD)
        # Programs that pass a picture on, Qt's clipboard among them, may rewrite the chunk.
        if kind in (b"tEXt", b"zTXt", b"iTXt") and picture.startswith(_KEYWORD, position + 8):
            return kind, picture[body:end]
        position = end + 4
    return None


def _text(kind: bytes, body: bytes) -> str:
    try:
        if kind == b"iTXt":  # Flag, method, language and translated keyword precede the text.
            _, _, text = body[2:].split(b"\0", 2)
            return (_unpacked(text) if body[0] else text).decode()
        return (_unpacked(body[1:]) if kind == b"zTXt" else body).decode("latin-1")
    except PuzzleError:
        raise
    except (zlib.error, ValueError):
        raise PuzzleError("The puzzle inside this picture is damaged.") from None


def _unpacked(packed: bytes) -> bytes:
    data = zlib.decompressobj().decompress(packed, MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise PuzzleError("The puzzle inside this picture is larger than the limit on files.")
    return data
