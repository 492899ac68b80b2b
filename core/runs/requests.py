"""Check a request to run a skill, once, at the edge."""

from collections.abc import Iterable
from typing import Any

from askgate.core.errors import InvalidInput
from askgate.core.parsing.shapes import parse
from askgate.core.runs.values import RunRequest


def parse_run_request(body: Any) -> RunRequest:
    return parse(RunRequest, body)


def parse_pairs(pairs: Iterable[str]) -> dict[str, object]:
    """Inputs typed as NAME=VALUE. A name that is repeated makes a list."""
    found: dict[str, list[str]] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not (equals and name.strip()):
            raise InvalidInput(f"{pair[:80]!r} is not an input. Write NAME=VALUE.")
        found.setdefault(name.strip(), []).append(value)
    return {name: values if len(values) > 1 else values[0] for name, values in found.items()}
