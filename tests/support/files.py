"""Files for tests to attach and to send."""

import struct
import zlib
from hashlib import sha256

from askgate.clients import attaching
from askgate.core.parsing.requests import parse_request

BINARY = b"PK\x03\x04" + bytes(range(256))
SUMMARY = "Plan: 3 to add, 0 to change, 1 to destroy."


def plan(lines=631, colour=False):
    bold, plain = ("\x1b[1m", "\x1b[0m") if colour else ("", "")
    middle = (f'{bold}  + resource_{n} = "value {n}"{plain}' for n in range(lines - 2))
    return "\n".join(["Terraform will perform these actions:", *middle, f"{bold}{SUMMARY}{plain}"])


def picture(width=2, height=2):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    pixels = zlib.compress(bytes((width + 1) * height))
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    )


def digest(data):
    return sha256(data.encode() if isinstance(data, str) else data).hexdigest()


def upload(client, **files):
    """The ids of these files. A keyword's underscore stands for the dot in its name."""
    named = [(name.replace("_", "."), content) for name, content in files.items()]
    return [client.upload(each.name, each.read()).id for each in attaching.sources(named)]


def gate_with(client, ids, route="session"):
    gate = {"title": "Apply", "action": "terraform apply"}
    return client.create(parse_request({"route": route, "gate": gate, "attachments": ids}))


def shared(platform):
    """What the bot has sent as files, by name."""
    return {file.name: file for m in platform.messages() if m.from_bot for file in m.files}
