"""Finds and loads language packs, each at most once and only when it is needed."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent.parent / "languages"
ENGLISH = "en"

# The base loaders leave every scalar as text, so `no` and `on` stay words.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_OLD_CODES = {"iw": "he", "in": "id", "ji": "yi", "tl": "fil"}
_TRADITIONAL_REGIONS = {"tw", "hk", "mo"}


def languages() -> list[str]:
    """The tags of the full packs."""
    return sorted(_tags().values())


@lru_cache(maxsize=256)
def resolve_language(tag: str) -> str | None:
    """The full pack that serves a tag such as `pt-BR`, if there is one."""
    parts = _subtags(tag)
    if parts[0] == "zh" and "hans" not in parts and _TRADITIONAL_REGIONS.intersection(parts):
        parts = ["zh", "hant"]
    candidates = ("-".join(parts[:length]) for length in (3, 2, 1))
    return next((_tags()[name] for name in candidates if name in _tags()), None)


def known_language(tag: str) -> bool:
    """Whether at least a bare yes and no can be read in this language."""
    return resolve_language(tag) is not None or base_language(tag) in load_cldr()["words"]


def base_language(tag: str) -> str:
    return _subtags(tag)[0]


def phrase(language: str, key: str, /, **values: object) -> str:
    """A label or notice in this language, else in English, with its fields filled in."""
    for tag in (resolve_language(language) or ENGLISH, ENGLISH):
        pack = load_phrases(tag)
        for section in ("labels", "notices"):
            template: str | None = (pack.get(section) or {}).get(key)
            if template is not None:
                return template.format(**values)
    raise KeyError(f"The English pack has no label or notice named {key!r}.")


@cache
def load_pack(tag: str) -> dict[str, Any]:
    """The words that askgate reads."""
    return _load(FOLDER / f"{tag}.yaml")


@cache
def load_phrases(tag: str) -> dict[str, Any]:
    """The labels and notices that askgate writes."""
    return _load(FOLDER / "phrases" / f"{tag}.yaml")


@cache
def load_cldr() -> dict[str, Any]:
    return _load(FOLDER / "cldr" / "words.yaml")


def _load(path: Path) -> dict[str, Any]:
    data: dict[str, Any] = yaml.load(path.read_text(encoding="utf-8"), Loader=_LOADER)
    return data


@cache
def _tags() -> dict[str, str]:
    return {path.stem.lower(): path.stem for path in FOLDER.glob("*.yaml")}


def _subtags(tag: str) -> list[str]:
    first, *rest = re.split(r"[-_.@]", tag.strip().lower())
    return [_OLD_CODES.get(first, first), *rest]
