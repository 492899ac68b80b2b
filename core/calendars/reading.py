"""Read a feed in a process of its own.

A thread could not be stopped, and one recurrence rule can keep the interpreter busy for hours.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from threading import Event

from askgate.core.errors import Unavailable
from askgate.core.model.groups import Roster, Shift

LONGEST_READ = 20.0


def read_calendar(url: str, last: Roster, now: float, stop: Event) -> Roster:
    request = {"url": url, "now": now, "known": last.edition, "seconds": LONGEST_READ}
    try:
        answer = json.loads(_run(json.dumps(request).encode(), stop))
    except (OSError, ValueError):
        raise Unavailable(
            "The process that reads the calendar failed. Check that askgate may start "
            f"{sys.executable}, and that the calendar holds one schedule only."
        ) from None
    if "problem" in answer:
        raise Unavailable(answer["problem"])
    if "shifts" not in answer:
        return Roster(shifts=last.shifts, edition=last.edition)
    shifts = (Shift(**each | {"members": tuple(each["members"])}) for each in answer["shifts"])
    return Roster(shifts=tuple(shifts), edition=answer["edition"])


def _run(request: bytes | None, stop: Event) -> bytes:
    """The address goes by stdin, where `ps` cannot see it. -P keeps the cwd off the path."""
    deadline = time.monotonic() + LONGEST_READ
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "askgate.core.calendars.child"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        start_new_session=True,  # Ctrl-C is no fault of the feed's.
    ) as child:
        try:
            while time.monotonic() < deadline and not stop.is_set():
                with suppress(subprocess.TimeoutExpired):
                    return child.communicate(request, timeout=0.05)[0]
                request = None
        finally:
            child.kill()
    raise Unavailable(
        f"The calendar took over {LONGEST_READ:g} s to fetch and read. Check its server, and look "
        "for an event that repeats very often."
    )
