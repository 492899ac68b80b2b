"""The files bundled with a skill. Nothing hidden, and nothing outside its folder, can be read."""

import os
from collections.abc import Iterator
from pathlib import Path

from askgate.core.errors import InvalidInput
from askgate.core.parsing.documents import decode, read_bytes
from askgate.core.skills.values import Skill


def bundled_files(skill: Skill) -> Iterator[str]:
    for folder, folders, names in os.walk(skill.folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            path = Path(folder, name).relative_to(skill.folder).as_posix()
            if path.lower() != "skill.md" and path.isprintable() and _inside(skill, path):
                yield path


def read_bundled(skill: Skill, path: str) -> str:
    if (file := _inside(skill, path)) is None:
        raise InvalidInput(f"path: {path!r} is not a file of this skill.")
    text = decode(read_bytes(file), path)
    if "\0" in text:
        raise InvalidInput(f"{path!r} is not text, so it cannot be read.")
    return text


def _inside(skill: Skill, path: str) -> Path | None:
    file = Path(os.path.realpath(Path(skill.folder, path)))  # Links count as what they point to.
    if not file.is_relative_to(skill.folder) or not os.path.isfile(file):
        return None
    hidden = any(part.startswith(".") for part in file.relative_to(skill.folder).parts)
    return None if hidden else file
