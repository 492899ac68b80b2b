"""The process that reads one feed: a request on stdin, and the shifts or a problem on stdout."""

import faulthandler
import json
import sys
from contextlib import suppress
from hashlib import sha256
from typing import Any

from askgate.core.calendars.fetching import fetch
from askgate.core.errors import AskgateError

_DAY = 86400
_DAYS_AHEAD = 7
_MOST_MEMORY = 1 << 30


def _read(url: str, now: float, known: str) -> dict[str, Any]:
    feed, today = fetch(url), int(now // _DAY)
    edition = f"{today} {sha256(feed).hexdigest()[:32]}"
    if edition == known:
        return {"edition": edition}
    from askgate.core.calendars.shifts import read_shifts

    shifts = read_shifts(feed, (today - 1) * _DAY, (today + 1 + _DAYS_AHEAD) * _DAY)
    return {"edition": edition, "shifts": [vars(shift) for shift in shifts]}


def main() -> None:
    request = json.load(sys.stdin)
    # It ends by itself, in case its parent was killed.
    faulthandler.dump_traceback_later(request.pop("seconds") + 1, exit=True)
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    try:
        answer = _read(**request)
    except AskgateError as error:
        answer = {"problem": str(error)}
    json.dump(answer, sys.stdout)


if __name__ == "__main__":
    main()
