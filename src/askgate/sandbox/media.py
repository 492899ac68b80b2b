"""What a platform can tell about a file from its name and first bytes."""

import mimetypes
import struct

PICTURE_TYPES = ("image/png", "image/jpeg", "image/gif")
# Python's own table, so that the answer does not vary with the system's.
_TYPES = mimetypes.MimeTypes()
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def as_text(data: bytes) -> str | None:
    try:
        return None if b"\0" in data else data.decode()
    except UnicodeDecodeError:
        return None


def media_type(name: str, data: bytes) -> str:
    guessed, compression = _TYPES.guess_type(f"/{name}")
    if guessed and not compression:
        return guessed
    return "application/octet-stream" if as_text(data) is None else "text/plain"


def measure(data: bytes) -> tuple[str, int, int] | None:
    """A picture's type, width and height, or None if its header is not a picture's."""
    try:
        if data.startswith(b"\x89PNG\r\n\x1a\n") and data[12:16] == b"IHDR":
            width, height = struct.unpack_from(">II", data, 16)
            return "image/png", width, height
        if data.startswith((b"GIF87a", b"GIF89a")):
            width, height = struct.unpack_from("<HH", data, 6)
            return "image/gif", width, height
        position = 2
        while data.startswith(b"\xff\xd8") and data.startswith(b"\xff", position):
            marker, length = struct.unpack_from(">BH", data, position + 1)
            if marker in _JPEG_FRAMES:
                height, width = struct.unpack_from(">HH", data, position + 5)
                return "image/jpeg", width, height
            position += 1 if marker == 0xFF else 2 + length
    except struct.error:
        pass
    return None
