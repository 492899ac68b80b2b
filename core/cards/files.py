"""What kind of file some bytes are, what people get to see of it, and its lines on a card."""

import codecs
import re
from collections.abc import Callable, Sequence
from hashlib import sha256

from askgate.core.cards.text import clip, prose, spelled_out, uncoloured
from askgate.core.codec import digest
from askgate.core.model.asks import File
from askgate.core.model.records import Kept
from askgate.core.model.views import Part
from askgate.core.parsing.shell import mask_action
from askgate.core.reader.packs import phrase
from askgate.core.secrets import mask

_PICTURE = re.compile(rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP", re.DOTALL)
_ENDING, _ENDING_LINES = 400, 6
_NAME = 50
_SHELL = (".sh", ".bash", ".zsh", ".ksh")
_CODE = (".sql", ".py", ".js", ".ts", ".rb", ".pl", ".ps1", ".bat", ".cmd", ".diff", ".patch")
_STRAY = re.compile(r"([\udca0-\udcff]+)")  # Letters of some encoding other than UTF-8.
_PIECE = re.compile(r"(?s:.{1,100000})[^\n]*\n?")
_SLICE = re.compile(r"(?s:.{1,100000})")


def describe(owner: str, name: str, data: bytes) -> Kept:
    """Equal uploads get one id, so that a repeated request is the same request."""
    sum_, text = sha256(data).hexdigest(), _as_text(name, data)
    text = text and text.rstrip(" \t\r\n")
    return Kept(
        id=f"file_{digest(f'{owner} {sum_} {name}')[:24]}",
        name=name,
        size=len(data),
        sha256=sum_,
        kind="text" if text is not None else "picture" if _PICTURE.match(data) else "other",
        lines=text.count("\n") + 1 if text else 0,
        ending=_script_ending(text or "") if _is_shell(name, data) else _ending(text or "", prose),
    )


def shown(name: str, data: bytes) -> bytes:
    """Text gets an action's masks and escapes. Anything else stays as it is."""
    if (text := _as_text(name, data)) is None:
        return data
    if _is_shell(name, data):
        # In pieces, since an installer's binary tail takes 90 times its size to spell at once.
        return b"".join(spelled_out(m[0]).encode() for m in _SLICE.finditer(mask_action(text)))
    end = "\r\n" if 0 < text.count("\r\n") == text.count("\n") else "\n"  # As Windows saves it.
    # A log is no valid shell, for which `exact` would mask nothing. One long search would keep
    # every other thread waiting, so it goes in pieces.
    pieces = (_STRAY.split(mask(each[0])) for each in _PIECE.finditer(text.replace(end, "\n")))
    runs = (run if n % 2 else spelled_out(run) for each in pieces for n, run in enumerate(each))
    return "".join(runs).replace("\n", end).encode(errors="surrogateescape")


def picture_type(data: bytes) -> str | None:
    """Its media type, by its bytes. An SVG is no picture here, since it can run scripts."""
    kinds = {b"\x89": "png", b"\xff": "jpeg", b"G": "gif", b"R": "webp"}
    return f"image/{kinds[data[:1]]}" if _PICTURE.match(data) else None


def _is_shell(name: str, data: bytes) -> bool:
    return data.startswith(b"#!") or name.lower().endswith(_SHELL)


def _as_text(name: str, data: bytes) -> str | None:
    """Only output loses its colours. In code they could change what runs, as could a BOM."""
    if _is_shell(name, data):
        return data.decode(errors="surrogateescape")
    if data.startswith((b"%PDF-", b"PK\x03\x04", b"\x1f\x8b")) or _PICTURE.match(data):
        return None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif re.match(rb"(?:[\t-~]\0){8}|(?:\0[\t-~]){8}", data):
        text = data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    else:
        text = data.decode("utf-8-sig", "surrogateescape")
    opening = text[:8000]
    if len(re.findall(r"[\0-\x06\x0e-\x1a\x7f]", opening)) > len(opening) // 30:
        return None
    return text if name.lower().endswith(_CODE) else uncoloured(text)


def _script_ending(text: str) -> str:
    """Only the whole script tells which masks are safe, but only its end need be spelled out."""
    return _ending(spelled_out(mask_action(text)[-21 * _ENDING :]), str)


def _ending(text: str, safe: Callable[[str], str]) -> str:
    # Masked before it is cut, since the end of a secret has no shape to know it by.
    tail = safe(_STRAY.sub("\ufffd", text[-20 * _ENDING :]))
    lines = [line for line in tail.split("\n") if line.strip()]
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
