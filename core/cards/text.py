"""Make text safe to look at: nothing in it may hide, reorder or overwrite the rest."""

import re
import unicodedata

from askgate.core.parsing.shell import mask_action
from askgate.core.secrets import mask

# Controls, and all that Unicode lets a font draw as nothing.
_HIDDEN = (
    r"\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f"
    r"\u200b-\u200f\u2028-\u202e\u2060-\u206f\u3164\ud800-\udfff\ufe00-\ufe0f\ufeff\uffa0"
    r"\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
_RUN = re.compile(f"[{_HIDDEN}]+")
_UNUSUAL = re.compile(r"[^\t\n -~]")
# Tags can spell anything, so only the flags that fonts draw are let through.
_FLAGS = {
    "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in f"gb{region}\x7f")
    for region in ("eng", "sct", "wls")
}
_RIGHT_TO_LEFT = re.compile(r"[\u05d0-\u05f2\u0620-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# A run that an emoji or a script needs, with the characters on either side of it.
_NEEDED = r"""(?xs)
    [^\x00-\u036f\s][\ufe0e\ufe0f]?[\u200c\u200d]?.
    | [©®][\ufe0e\ufe0f]. | [0-9\#*]\ufe0f\u20e3
    | .[\u200c\u200d][\u0600-\u0dff]
    | [\u1800-\u18aa][\u180b-\u180f].
    | (?=\w)[^\x00-\u2e7f][\ufe00-\ufe02\U000e0100-\U000e011f].
"""


def spelled(text: str) -> str:
    return "".join(f"⟨U+{ord(each):04X}⟩" for each in text)


def visible(text: str) -> str:
    """Prose with what draws nothing spelled out, except where an emoji or a script needs it."""
    if not _RUN.search(text):
        return text
    text = " " + text.replace("\r\n", "\n") + " "
    marks = ("\u200e", "\u200f", "\u061c") if _RIGHT_TO_LEFT.search(text) else ()

    def shown(run: re.Match[str]) -> str:
        around = text[run.start() - 1 : run.end() + 1]
        needed = run[0] in marks or around[:-1] in _FLAGS or re.fullmatch(_NEEDED, around)
        return run[0] if needed else spelled(run[0])

    return _RUN.sub(shown, text)[1:-1]


def uncoloured(text: str) -> str:
    """Without colour and cursor codes. Not for an action, where they could change what runs."""
    return re.sub(r"(?:\x1b\(B)?\x1b\[\??[0-9;:]{0,40}[mKGJABCDHhl]", "", text)


def prose(text: str) -> str:
    return visible(mask(text))


def exact(action: str) -> str:
    return spelled_out(mask_action(action))


def spelled_out(text: str) -> str:
    """With every character that draws nothing spelled out."""

    def shown(match: re.Match[str]) -> str:
        blank = unicodedata.category(match[0])[0] in "CZ" or match[0] == "\u2800"
        return spelled(match[0]) if blank or _RUN.match(match[0]) else match[0]

    return _UNUSUAL.sub(shown, text)


def clip(text: str, size: int) -> str:
    """One short line, for places that repeat text shown whole elsewhere. `size` is in UTF-16."""
    line = " ".join(text.split()).encode("utf-16-le", "replace")
    if len(line) <= 2 * size:
        return line.decode("utf-16-le")
    return line[: 2 * size - 2].decode("utf-16-le", "ignore").rstrip() + "…"
