"""Pictures of any size, made without an imaging library."""

import struct
import zlib


def png(width, height):
    """A whole PNG with a gradient, which a browser can decode."""

    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    rows = b"".join(b"\0" + bytes([60, 255 * y // height, 200]) * width for y in range(height))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def gif_header(width, height):
    return b"GIF89a" + struct.pack("<HH", width, height)


def jpeg_header(width, height):
    jfif, tables = b"\xff\xe0\0\x07JFIF\0", b"\xff\xc4\0\x07" + bytes(5)
    return b"\xff\xd8" + jfif + tables + b"\xff\xc2\0\x0b\x08" + struct.pack(">HH", height, width)
