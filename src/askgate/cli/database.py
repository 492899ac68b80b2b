"""For commands that work on the database itself, which a server cannot do for them."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from askgate.clients.base import server_url
from askgate.core.errors import ConfigError

if TYPE_CHECKING:
    from askgate.core.model.config import Config


def existing(config: Path | None, command: str) -> "Config":
    """The config of a database that is there: a new, empty one would pass any check."""
    from askgate.core.config.files import find_config, load_config

    if server_url(config):
        raise ConfigError(
            f"`askgate {command}` needs the database itself, but ASKGATE_URL names a server. "
            "Run it on that server, with --config or without ASKGATE_URL."
        )
    loaded = load_config(find_config(config))
    file = loaded.database.removeprefix("sqlite:///")
    if file != loaded.database and not os.path.exists(file):
        raise ConfigError(
            f"There is no database at {file}. The first ask creates it; "
            "to use another, name its config with --config."
        )
    return loaded
