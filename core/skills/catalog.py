"""Find the skills: the config's first, then those that ship. A broken one hides no other."""

import os
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path

from askgate.core.errors import InvalidInput, suggest
from askgate.core.model.config import Config
from askgate.core.parsing.documents import checked_path
from askgate.core.skills.loader import load, slugify
from askgate.core.skills.values import REQUEST_APPROVAL, Entry, Skill, split_tool

_NEVER_ENTERED = (".git", ".venv", "node_modules", "__pycache__")


def shipped_folder() -> Path:
    spec = find_spec("askgate.skills")
    assert spec is not None and spec.submodule_search_locations
    return Path(next(iter(spec.submodule_search_locations))).resolve()


def read_skills(paths: Iterable[Path]) -> list[Entry]:
    """Every SKILL.md in these files and folders, each judged alone."""
    entries: list[Entry] = []
    seen: set[str] = set()
    first: dict[str, Entry] = {}
    for path in map(checked_path, paths):
        if not (files := list(_files(path))):
            error = f"{path}: holds no SKILL.md. A skill is a folder with one."
            entries.append(Entry(path=path, slug="", error=error))
        for file in files:
            if (real := os.path.realpath(file)) in seen:
                continue
            seen.add(real)
            entries.append(entry := load(file))
            if (earlier := first.setdefault(entry.slug, entry)) is not entry and entry.skill:
                entry.warnings.append(
                    f"{file}:1: {earlier.path} has the slug {entry.slug!r} too, and comes first. "
                    "Give one of them another `slug`."
                )
    return entries


def _files(path: Path) -> Iterator[Path]:
    if not os.path.isdir(path):
        yield path
        return
    visited: set[str] = set()
    for folder, folders, names in os.walk(path, followlinks=True):
        if (real := os.path.realpath(folder)) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if name not in _NEVER_ENTERED)
        yield from (Path(folder, name) for name in sorted(names) if name.lower() == "skill.md")


def list_skills(config: Config) -> list[Entry]:
    """The configured and the shipped skills, with their problems under this config."""
    entries = read_skills(config.skills)
    taken = {entry.slug for entry in entries}
    entries += [entry for entry in read_skills([shipped_folder()]) if entry.slug not in taken]
    for entry in entries:
        if entry.skill and (absent := absent_tools(entry.skill, config)):
            entry.warnings.append(
                f"{entry.path}: allowed-tools: the config's `tools` has no {', '.join(absent)}, "
                "so a run goes without."
            )
    return entries


def absent_tools(skill: Skill, config: Config) -> list[str]:
    known = (REQUEST_APPROVAL, *config.tools)
    return [entry for entry in skill.allowed_tools if split_tool(entry)[0] not in known]


def find_skill(config: Config, name: str) -> Skill:
    """By slug only, never by path, since callers over HTTP name it."""
    entries, slug = list_skills(config), slugify(name)
    for entry in entries:
        if slug and entry.slug == slug:
            if entry.skill is None:
                raise InvalidInput(f"The skill {slug!r} does not load: {entry.error}")
            return entry.skill
    raise InvalidInput(
        f"Unknown skill {name[:80]!r}. {suggest(name, (e.slug for e in entries if e.skill))} "
        "Your own are found through `skills` in the config."
    )
