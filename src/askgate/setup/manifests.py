"""The files in manifests/ that `askgate manifest` prints."""

from collections import ChainMap
from typing import Any

import yaml

from askgate.core.platform import PLATFORMS
from askgate.core.setup.manifests import read

_EXAMPLE_SERVER = "https://askgate.example.com"
_OWN = {"config": "askgate.example.yaml", "schema": "askgate.schema.json"}
NAMES = ChainMap[str, Any](_OWN, PLATFORMS).keys()  # A live view, with the platforms first.


def text(name: str, server: str | None = None) -> str:
    """With a `server`, the platform's manifest that sends HTTP there."""
    if name in _OWN:
        return read(_OWN[name])
    platform = PLATFORMS[name]
    if server and platform.manifest.http_variant:
        root = server.rstrip("/").removesuffix(platform.http_path or "")
        return read(platform.manifest.http_variant).replace(_EXAMPLE_SERVER, root)
    return read(platform.manifest.path)


def data(name: str, server: str | None = None) -> Any:
    parse = PLATFORMS[name].manifest.parse if name in PLATFORMS else None
    return (parse or yaml.safe_load)(text(name, server))
