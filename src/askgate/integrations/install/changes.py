"""A change to one of the user's files: worked out, shown, and only then written."""

import copy
import difflib
import os
import re
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from askgate.core.errors import AskgateError, Conflict, InvalidInput
from askgate.core.secrets import MASK, redact
from askgate.integrations.install import json_text, toml_text, yaml_text

# A place in a document, and its new value given its present one.
Edits = Mapping[tuple[str, ...], Callable[[Any], Any]]

_SYNTAX = {".json": json_text, ".jsonc": json_text, ".toml": toml_text, ".yaml": yaml_text}
_BOM = "\ufeff"
_CREDENTIAL = re.compile(r'(?i)((?:key|token|secret|password)"?\s*[:=]\s*"?)(?![\s"$])[^\s",]+')


@dataclass(frozen=True)
class Change:
    path: Path
    before: str
    after: str

    def diff(self) -> str:
        """With no lines of context, since they may hold other servers' secrets."""
        old, new = self.before.splitlines(), self.after.splitlines()
        lines = difflib.unified_diff(old, new, str(self.path), str(self.path), n=0, lineterm="")
        return _CREDENTIAL.sub(rf"\1{MASK}", redact("\n".join(lines)))

    def write(self) -> None:
        if read(self.path) != self.before:
            raise Conflict(f"{self.path} changed meanwhile. Close the host, and run this again.")
        target = self.path.resolve()  # A link into a dotfiles repository stays a link.
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=target.parent) as folder:
                draft = Path(folder, target.name)
                with draft.open("wb") as file:
                    file.write(self.after.encode())
                    file.flush()
                    os.fsync(file.fileno())
                draft.chmod(target.stat().st_mode if target.exists() else 0o600)
                draft.replace(target)
        except OSError as error:
            raise AskgateError(f"Cannot write {self.path}: {error.strerror}.") from None


def including(present: Any, *items: Any) -> list[Any]:
    if not isinstance(listed := [] if present is None else present, list):
        raise ValueError("a setting that should be a list is not one")
    return [*listed, *(item for item in items if item not in listed)]


def read(path: Path) -> str:
    try:
        return path.read_bytes().decode()
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise InvalidInput(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InvalidInput(f"{path} is not UTF-8. Save it as UTF-8.") from None


def edit(path: Path, edits: Edits) -> Change:
    """Refuses, with what to add by hand, unless exactly these values change."""
    syntax, before = _SYNTAX[path.suffix], read(path)
    crlf = 0 < before.count("\r\n") == before.count("\n")
    text = before.removeprefix(_BOM).replace("\r\n", "\n") if crlf else before.removeprefix(_BOM)
    try:
        for place, update in edits.items():
            text = _edited(syntax, text, place, update)
    except (ValueError, TypeError, RecursionError) as error:
        snippet = ""
        for place, update in edits.items():
            snippet = _edited(syntax, snippet, place, update)
        raise InvalidInput(
            f"Cannot edit {path} safely ({error}). Nothing was changed. "
            f"Mend it, or add this by hand:\n\n{snippet}"
        ) from None
    text = text.replace("\n", "\r\n") if crlf else text
    return Change(path, before, _BOM * before.startswith(_BOM) + text)


def _edited(syntax: Any, text: str, place: tuple[str, ...], update: Callable[[Any], Any]) -> str:
    parent = wanted = syntax.load(text)
    for depth, key in enumerate(place, 1):
        if not isinstance(parent, dict):
            raise ValueError(f"{'.'.join(place[: depth - 1]) or 'it'} is not a mapping")
        if depth < len(place):
            parent[key] = {} if parent.get(key) is None else parent[key]
            parent = parent[key]
    present = parent.get(place[-1])
    parent[place[-1]] = value = update(copy.deepcopy(present))
    if value == present:
        return text
    if isinstance(value, dict) and isinstance(present, dict):
        # Key by key, so that comments between them survive.
        for key, each in value.items():
            text = _edited(syntax, text, (*place, key), _constant(each))
    else:
        text = syntax.put(text, place, value)
    if syntax.load(text) != wanted:
        raise ValueError("the change would alter other settings")
    return text


def _constant(value: Any) -> Callable[[Any], Any]:
    return lambda present: value
