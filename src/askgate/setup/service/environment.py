"""A service does not have this shell's variables: which to copy, and which it will miss."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from askgate.core.model.config import Config
from askgate.core.parsing.documents import decode, parse_yaml, read_bytes
from askgate.setup.files import read_env

_PROXY = re.compile(r"(https?|wss?|all|no)_proxy", re.IGNORECASE)
_ROOTS = ("SSL_CERT_FILE", "SSL_CERT_DIR")
_REFERENCE = re.compile(r"(?<!\$)\$\{(\w+)\}")


def _proxies() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if _PROXY.fullmatch(name) and value}


def copied() -> dict[str, str]:
    """Those that hold no secret. PATH is for the programs of a skill's tools."""
    variables = {name: value for name, value in _proxies().items() if "@" not in value}
    for name in filter(os.environ.get, _ROOTS):
        paths = os.environ[name].split(os.pathsep)
        variables[name] = os.pathsep.join(os.path.abspath(path) for path in paths if path)
    return variables | {"PATH": os.pathsep.join(filter(os.path.isabs, os.get_exec_path()))}


def warnings(path: Path, config: Config, how_to_set: str) -> Iterator[str]:
    """They name variables, and never show a value."""
    env_file = path.parent / ".env"
    saved = read_env(env_file)
    document = parse_yaml(decode(read_bytes(path), str(path)), str(path))  # Without its comments.
    for name in dict.fromkeys(_REFERENCE.findall(str(document))):
        if name in os.environ and name not in saved:
            yield f"The config needs {name}, which only this shell has. Add it to {env_file}."
        elif name in os.environ and os.environ[name] != saved[name]:
            yield f"The service uses the {name} in {env_file}, which differs from this shell's."
    if config.model and not (config.model.api_key or config.model.base_url):
        yield (
            "The service cannot see a model's key in this shell. Give `model` an "
            f"`api_key: ${{NAME}}`, and add NAME to {env_file}."
        )
    if config.database.startswith("postgresql:"):
        for name in sorted(name for name in os.environ if re.fullmatch("PG[A-Z]+", name)):
            yield f"The service does not get {name}. If it matters, put it in the `database` URL."
    variables = copied()
    for name in sorted(_proxies().keys() - variables.keys()):
        yield f"{name} holds a login, so it was left out. Give it to the service {how_to_set}."
    if names := sorted(variables.keys() - {"PATH"}):
        yield f"Copied from this shell: {', '.join(names)}. After a change, install again."
