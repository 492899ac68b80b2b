"""A name that someone else chose, made fit to be one file's name on any system."""

import re

_LONGEST = 120  # In bytes, with room left for a number.
_DEVICES = r"(?i)(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³])\s*(?:\..*)?"


def safe_name(name: str) -> str:
    """No folder, nothing hidden or unprintable, and nothing that a shell or a flag parser reads."""
    last = re.split(r"[/\\]", name)[-1]
    kept = "".join(each if _is_harmless(each) else "_" for each in last)
    stem, dot, suffix = kept.strip(". ").lstrip("-. ").rpartition(".")
    if not dot or len(suffix) > 12:
        stem, dot, suffix = stem + dot + suffix, "", ""
    name = (stem.encode()[:_LONGEST].decode(errors="ignore") + dot + suffix).rstrip(". ") or "file"
    return f"_{name}" if re.fullmatch(_DEVICES, name) else name


def _is_harmless(character: str) -> bool:
    if character.isascii():
        return character.isalnum() or character in " ._-+,=@"
    return character.isprintable()
