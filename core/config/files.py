"""Find the config, fill in its variables, and keep it current while a process runs."""

import io
import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import platformdirs

from askgate.core import limits
from askgate.core.config.sections import read_config
from askgate.core.errors import ConfigError, InvalidInput
from askgate.core.model.config import Config
from askgate.core.parsing.documents import Scalar, checked_path, decode, parse_yaml, read_bytes
from askgate.core.parsing.nodes import Node

NAME = "askgate.yaml"
_VARIABLE = re.compile(r"\$(\$?)\{([A-Za-z_][A-Za-z0-9_]*)\}")


def user_config_path() -> Path:
    return platformdirs.user_config_path("askgate") / NAME


def find_config(path: str | Path | None = None, *, trust_cwd: bool = True) -> Path | None:
    """The config to use, if any. Commands that start in others' repositories distrust the cwd."""
    if named := path or os.environ.get("ASKGATE_CONFIG"):
        return Path(os.path.expanduser(_checked(Path(named)))).absolute()
    places = [Path(NAME).absolute()] if trust_cwd else []
    return next((place for place in [*places, user_config_path()] if os.path.exists(place)), None)


def _checked(path: Path) -> Path:
    try:
        return checked_path(path)
    except InvalidInput as error:
        raise ConfigError(str(error)) from None


def load_config(path: Path | None) -> Config:
    if path is None:
        return Config(database=f"sqlite:///{platformdirs.user_data_path('askgate') / 'askgate.db'}")
    try:
        saved_at = _saved_at(checked_path(path))
        return replace(parse_config(decode(read_bytes(path), str(path)), path), saved_at=saved_at)
    except InvalidInput as error:
        raise ConfigError(str(error)) from None


def parse_config(text: str, path: Path, unsaved: Mapping[str, str] | None = None) -> Config:
    """What this text would mean at `path`, with the `unsaved` variables in its `.env`."""
    document = parse_yaml(text, str(path))
    variables = {**_dotenv(path.parent / ".env"), **(unsaved or {}), **os.environ}
    return read_config(Node(_substitute(document, variables, path), str(path)), path)


def parse_with_gaps(text: str, path: Path, gap: str) -> Any:
    """The document, with `gap` formatted with the name of each variable that is unset or empty."""
    variables = {**_dotenv(path.parent / ".env"), **os.environ}
    filled = {name: variables.get(name) or gap.format(name) for _, name in _VARIABLE.findall(text)}
    return _substitute(parse_yaml(text, str(path)), filled, path)


def _saved_at(path: Path) -> float:
    """Also moved by a rename, as when an older copy is put back."""
    try:
        return max(path.stat().st_mtime, path.stat().st_ctime)
    except OSError:
        return 0  # Reading it gives the better error.


def _dotenv(path: Path) -> dict[str, str | None]:
    if not os.path.isfile(path):
        return {}
    from dotenv import dotenv_values

    text = decode(read_bytes(path), str(path))
    return dotenv_values(stream=io.StringIO(text), interpolate=False)


def _substitute(document: Any, variables: Mapping[str, str | None], path: Path) -> Any:
    """Fill in `${NAME}` after parsing, so that a value can never become YAML."""
    room = limits.DOCUMENT_BYTES

    def lookup(match: re.Match[str], line: int) -> str:
        nonlocal room
        found = match[0][1:] if match[1] else variables.get(match[2])
        if found is None:
            raise InvalidInput(
                f"{path}:{line}: {match[2]} is not set. "
                f"Export it, or add it to {path.parent / '.env'}."
            )
        if (room := room - len(found)) < 0:
            raise InvalidInput(f"{path}:{line}: variables expand past the limit of 1 MB.")
        return found

    def whole(value: Any) -> Any:
        # Paths, commands, variables and addresses all end at a NUL.
        if isinstance(value, Scalar) and "\0" in value:
            raise InvalidInput(
                f"{path}:{value.line}: holds a NUL character. Remove it; a backslash needs single "
                "quotes."
            )
        return value

    def fill(value: Any) -> Any:
        if isinstance(value, dict):
            return {whole(key): fill(each) for key, each in value.items()}
        if isinstance(value, list):
            return [fill(each) for each in value]
        if not isinstance(value, Scalar) or "${" not in value:
            return whole(value)
        filled = Scalar(_VARIABLE.sub(lambda match: lookup(match, value.line), value))
        filled.line = value.line
        return whole(filled)

    return fill(document)


class ConfigFile:
    """The config as it is now. A removed approver must stop counting without a restart.

    While the file is broken this raises, so replies wait rather than meet an outdated policy.
    """

    def __init__(self, path: Path | None) -> None:
        self._path = path and _checked(path)
        self._loaded = (self._stamp(), load_config(path))

    def __call__(self) -> Config:
        if (stamp := self._stamp()) != self._loaded[0]:
            if stamp and not stamp[1]:  # An editor is halfway through saving it.
                raise ConfigError(f"{self._path} is empty. Restore it, or restart askgate.")
            self._loaded = (stamp, load_config(self._path))
        return self._loaded[1]

    def _stamp(self) -> tuple[int, int, int] | None:
        try:
            stat = self._path.stat() if self._path else None
        except OSError:
            return None
        return stat and (stat.st_mtime_ns, stat.st_size, stat.st_ino)
