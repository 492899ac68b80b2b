"""Read a section of the config that holds settings and secrets."""

import re
from dataclasses import fields
from typing import Any

from askgate.core.parsing.nodes import Fields, Node
from askgate.core.secrets import protect


def settings_fields(node: Node, settings: Any) -> Fields:
    return node.fields(*(field.name for field in fields(settings)), any_case=True)


def optional_secret(node: Node) -> str | None:
    secret = (node.optional_text() or "").strip()
    if secret and not re.fullmatch(r"[!-~]+", secret):
        node.fail("holds a space or a non-ASCII character. Copy the value again.")
    return protect(secret) if secret else None


def required_secret(node: Node) -> str:
    return optional_secret(node) or node.fail("is missing or empty. Give it a value.")
