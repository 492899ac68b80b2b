"""What kind of file some bytes are, what people get to see of it, and its lines on a card."""

import codecs
import re
from collections.abc import Sequence
from hashlib import sha256

from askgate.core.cards.text import clip, exact, prose, spelled_out, uncoloured
from askgate.core.codec import digest
from askgate.core.model.asks import File
from askgate.core.model.records import Kept
from askgate.core.model.views import Part
from askgate.core.reader.packs import phrase
from askgate.core.secrets import mask

_PICTURE = re.compile(rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP", re.DOTALL)
_ENDING, _ENDING_LINES = 400, 6
_NAME = 50
_SCRIPTS = (".sh", ".bash", ".zsh", ".ksh")
_PIECE = re.compile(r"(?s:.{1,100000})[^\n]*\n?")


def describe(owner: str, name: str, data: bytes) -> Kept:
    """Equal uploads get one id, so that a repeated request is the same request."""
    sum_, text = sha256(data).hexdigest(), _as_text(data)
    text = text and uncoloured(text).rstrip()
    return Kept(
        id=f"file_{digest(f'{owner} {sum_} {name}')[:24]}",
        name=name,
        size=len(data),
        sha256=sum_,
        kind="text" if text is not None else "picture" if _PICTURE.match(data) else "other",
        lines=text.count("\n") + 1 if text else 0,
        ending=_ending(text or ""),
    )


def shown(name: str, data: bytes) -> bytes:
    """Text gets an action's masks and escapes, and loses its colours. Anything else stays."""
    if (text := _as_text(data)) is None:
        return data
    text = uncoloured(text)
    end = (
        "\r\n" if 0 < text.count("\r\n") == text.count("\n") else "\n"
    )  # As Windows saves any text.
    text = text.replace(end, "\n")
    if text.startswith("#!") or name.lower().endswith(_SCRIPTS):
        text = exact(text)
    else:
        # A log is no valid shell, for which `exact` would mask nothing. One long search would
        # keep every other thread waiting, so it goes in pieces.
        text = "".join(spelled_out(mask(piece[0])) for piece in _PIECE.finditer(text))
    return text.replace("\n", end).encode()


def _as_text(data: bytes) -> str | None:
    """A stray byte must not pass a script off as a file that gets no escapes."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        text = data.decode("utf-8-sig", "surrogateescape")
    if data.startswith((b"%PDF-", b"PK\x03\x04", b"\x1f\x8b")) or (
        _PICTURE.match(data) and b"\0" in data
    ):
        return None
    opening = text[:8000]
    odd = len(re.findall(r"[\0-\x06\x0e-\x1a\x7f\ufffd\udc80-\udcff]", opening))
    return text if odd <= len(opening) // 8 else None


def _ending(text: str) -> str:
    # Masked before it is cut, since the end of a secret has no shape to know it by.
    lines = [line for line in prose(text[-20 * _ENDING :]).split("\n") if line.strip()]
    last = "\n".join(lines[-_ENDING_LINES:])[-_ENDING:]
    is_whole = len(text) <= 20 * _ENDING and last == "\n".join(lines)
    return last if is_whole else f"…\n{last.lstrip(chr(10))}"


def measure(language: str, lines: int, size: int) -> str:
    """Such as "631 lines · 31 kB"."""
    unit, scale = ("MB", 10**6) if size >= 999_500 else ("kB", 1000) if size >= 1000 else ("B", 1)
    amount = f"{size / scale:.{int(scale > 1 and size < 9.95 * scale)}f} {unit}"
    return f"{phrase(language, 'lines', count=lines)} · {amount}" if lines > 1 else amount


def short_name(file: File) -> str:
    """Its end stays, since that says what it is."""
    name = " ".join(prose(file.name).split())
    return name if len(name) <= _NAME else clip(name, _NAME - 20) + name[-20:]


def listed(files: Sequence[Kept], language: str) -> list[Part]:
    """The first text shows how it ends, which is where a plan or a log sums itself up."""
    lines = [
        f"{'🖼' if file.kind == 'picture' else '📎'} {short_name(file)} · "
        + measure(language, file.lines, file.size)
        for file in files
    ]
    if (first := next((n for n, file in enumerate(files, 1) if file.ending), None)) is None:
        return [Part("\n".join(lines))] if lines else []
    parts = [Part("\n".join(lines[:first])), Part(files[first - 1].ending, "code")]
    return [*parts, Part("\n".join(lines[first:]))] if lines[first:] else parts
