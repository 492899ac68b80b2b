"""Load a stored ask of this release or an earlier one. What a later one wrote is refused."""

import json
from typing import Any

from askgate.core import codec
from askgate.core.errors import ConfigError
from askgate.core.model.records import VERSION, Record


def load_record(document: str) -> Record:
    try:
        # An unknown field may be a rule. Ignored, it would be broken and then erased.
        record = codec.load(Record, document, strict=True)
        if record.version == VERSION:
            return record
    except ValueError:
        pass
    stored = codec.parse(document)
    if (version := stored.get("version", 1)) <= VERSION:
        try:
            stored = (_upgraded(stored) if version == 1 else stored) | {"version": VERSION}
            return codec.load(Record, json.dumps(stored), strict=True)
        except ValueError:
            pass
    raise ConfigError(
        f"{stored['id']} holds what this askgate cannot read (its format is {version}, and this "
        f"askgate's is {VERSION}). Upgrade askgate and restart this process. Nothing was changed."
    )


def _upgraded(first: dict[str, Any]) -> dict[str, Any]:
    """The first release stored only who had voted or pressed Adjust."""
    votes = [{"by": sender, "at": 0} for sender in first.get("votes", ())]
    pauses = [{"by": sender, "at": 0, "adjusting": True} for sender in first.pop("adjusting", ())]
    return first | {"votes": votes, "pauses": pauses, "told": {}}
