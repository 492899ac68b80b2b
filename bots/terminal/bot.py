"""Ask in the asker's own terminal. It has no messages to keep true, so it needs no outbox."""

import sys
from collections.abc import Callable
from contextlib import suppress

from askgate.bots.terminal.inbound import Lines
from askgate.core.errors import Conflict, Forbidden, InvalidInput, Unavailable
from askgate.core.model.asks import Ask, Status

_LOOK_ELSEWHERE = 0.25


def converse(
    ask: Ask,
    reply: Callable[[str], Ask],
    refresh: Callable[[], Ask],
    time_left: Callable[[], float],
) -> Ask:
    """Until the ask ends, here or elsewhere, the input ends or the time is up."""
    lines, shown, waiting = Lines(), None, False
    while ask.status is Status.OPEN:
        if not waiting:
            text = [*filter(None, [ask.hint]), *([ask.prompt] if ask.prompt != shown else [])]
            print(*text, "> ", sep="\n", end="", file=sys.stderr, flush=True)
            shown, waiting = ask.prompt, True
        left = time_left()
        try:
            line = lines.read(max(0, min(left, _LOOK_ELSEWHERE)))
        except EOFError:
            break
        if line is None:
            with suppress(Unavailable):
                ask = refresh()
            if left <= 0:
                break
            continue
        waiting = False
        if not sys.stdin.isatty():
            print(file=sys.stderr)
        try:
            ask = reply(line)
        except (Conflict, Forbidden, InvalidInput) as error:
            print(error, file=sys.stderr)
            ask = refresh()
    if waiting:
        print(file=sys.stderr)
    return ask
