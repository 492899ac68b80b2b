"""The part of a config that says who may do what, as plain data, and how two of those differ."""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from typing import Any

from askgate.core.codec import digest
from askgate.core.model.config import Config
from askgate.core.model.groups import CALENDAR, GROUP
from askgate.core.model.policy import Window
from askgate.core.secrets import MASK, mask_json

Outline = dict[str, dict[str, Any]]


def outline(config: Config) -> Outline:
    """Without defaults, so that a release that adds a key changes nothing."""
    return {section: _plain(entries) for section, entries in _sections(config).items()}


def _sections(config: Config) -> dict[str, Mapping[str, Any]]:
    live = {
        name.removeprefix(GROUP): {
            source.kind: _hidden(source.address) if source.kind == CALENDAR else source.address
        }
        for name, source in config.groups.items()
    }
    return {
        "people": config.people,
        "groups": config.members | live,
        "routes": config.routes,
        "identities": config.identities,
        **({"console": {"auditors": config.console.auditors}} if config.console else {}),
    }


def _hidden(secret: object) -> str:
    """Enough to tell that it changed."""
    return MASK + digest(str(secret))[:6]


def _plain(value: Any) -> Any:
    if isinstance(value, Window):
        return value.text
    if is_dataclass(value):
        return {
            field.name: _plain(each) if field.repr else _hidden(each)
            for field in fields(value)
            if (each := getattr(value, field.name)) != _default(field)
        }
    if isinstance(value, Mapping):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return list(map(_plain, sorted(value) if isinstance(value, set | frozenset) else value))
    return value if value is None or isinstance(value, int | float) else str(value)


def _default(field: Field[Any]) -> Any:
    return field.default if field.default_factory is MISSING else field.default_factory()


def changes(before: Outline, after: Outline, config: Config) -> list[dict[str, Any]]:
    """`after` is the outline of `config`."""
    return [
        {"key": key, "before": mask_json(old), "after": mask_json(new)}
        for key, old, new in _compared(before, after, config)
        if old != new
    ]


def _compared(before: Outline, after: Outline, config: Config) -> Iterator[tuple[str, Any, Any]]:
    for section, entries in _sections(config).items():
        was = before.get(section, {})
        for name in was | after[section]:
            old, new = was.get(name), after[section].get(name)
            if old is None or new in (None, old) or not is_dataclass(entry := entries[name]):
                yield f"{section}.{name}", old, new
                continue
            for field in fields(entry):
                default = None if _default(field) is MISSING else _plain(_default(field))
                was_set, is_set = (each.get(field.name, default) for each in (old, new or {}))
                yield f"{section}.{name}.{field.name}", was_set, is_set
