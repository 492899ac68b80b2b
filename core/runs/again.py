"""The command that starts a timed-out run anew, in the form of the place that started it."""

import json
import re
import shlex
from collections.abc import Iterator

from askgate.core.model.callers import LOCAL
from askgate.core.platform import PLATFORMS
from askgate.core.runs.records import RunRecord
from askgate.core.secrets import MASK, mask_json, redact

_LONGEST = 2500  # A longer one would not fit one chat message.
# What the chat command `run` would not read back as one whole value.
_NEEDS_QUOTES = re.compile(r"""\s[\w-]+=|\A["“„«'‘]|\s\Z""")


def advice(run: RunRecord, config: str | None) -> str:
    """The command comes last and on its own line, so that nothing else is copied with it."""
    if (line := command(run, config)) is None:
        return (
            "Its inputs are too long to repeat here. To start it again, take them from "
            f"`askgate resume {run.id} --json`."
        )
    return f"To start it again{', with the masked values filled in' * (MASK in line)}:\n{line}"


def command(run: RunRecord, config: str | None = None) -> str | None:
    request = run.request
    platform = run.origin and PLATFORMS.get(run.origin.destination.platform)
    if platform:
        pairs = (f"{name}={_for_chat(value)}" for name, value in _inputs(run))
        line = " ".join([f"{platform.command_prefix}run", run.skill.slug, *pairs])
    else:
        words = ["askgate", "run", run.skill.slug]
        for name, value in _inputs(run):
            words += ["-i", f"{name}={value}"]
        words += ["--route", request.route] * (request.route != "default")
        words += ["--language", request.language] if request.language else []
        words += ["--autopilot"] * request.autopilot
        # A server's own config is of no use to a caller with a key.
        words += ["--config", config] if config and run.caller.id == LOCAL else []
        line = shlex.join(words)
    return line if len(line) <= _LONGEST else None


def _inputs(run: RunRecord) -> Iterator[tuple[str, str]]:
    for name, value in mask_json(run.request.inputs).items():
        # A skill that declares no inputs would take JSON for text, but a repeated name for a list.
        several = isinstance(value, list) and len(value) > 1
        for each in value if several and all(isinstance(e, str) for e in value) else [value]:
            if each is not None:
                text = each if isinstance(each, str) else json.dumps(each, ensure_ascii=False)
                yield name, redact(text)


def _for_chat(value: str) -> str:
    if _NEEDS_QUOTES.search(value):
        for quotes in ('"“”«»', "'‘’"):
            if set(quotes).isdisjoint(value):
                return f"{quotes[0]}{value}{quotes[0]}"
    return value
