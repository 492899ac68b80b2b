"""What set-up takes from the app's manifest."""

import json
from typing import Any
from urllib.parse import quote

import yaml

from askgate.bots.slack.platform import SLACK
from askgate.core.setup.manifests import read

GROUPS_SCOPE = "usergroups:read"
FILE_SCOPES = ("files:read", "files:write")


def _data() -> Any:
    return yaml.safe_load(read(SLACK.manifest.path))


def scopes() -> list[str]:
    """Those that every installation needs."""
    optional = (GROUPS_SCOPE, *FILE_SCOPES)
    return [each for each in _data()["oauth_config"]["scopes"]["bot"] if each not in optional]


def lacks(missing: list[str]) -> str:
    return (
        f"The app lacks {', '.join(missing)}. Paste `askgate manifest slack` under App Manifest "
        "in the app's settings, then reinstall it."
    )


def link() -> str:
    """Opens Slack's "create an app" page with the manifest filled in."""
    manifest = quote(json.dumps(_data(), separators=(",", ":")), safe="")
    return f"https://api.slack.com/apps?new_app=1&manifest_json={manifest}"
