"""Learn that a session went on without the answer that a hook waits for.

The host does not tell a waiting hook. So that hook keeps a file, and the hooks of later events
write to it. They come with every tool call, and cost one look at a folder if nothing waits.
"""

import json
import os
import select
import sys
import time
from contextlib import suppress
from pathlib import Path

import platformdirs

from askgate.core.codec import digest
from askgate.integrations.hooks.protocol import (
    AFTER_TOOL,
    PLAN_TOOL,
    QUESTION_TOOL,
    SESSION_END,
    Session,
    ToolCall,
)

if sys.platform != "win32":
    import fcntl

_STOPPED = "stopped"  # In place of a call: the session waits for its next instruction.
_LITTER = 7 * 86400  # A file this old was left by a hook that was killed.


def _folder() -> Path:
    return platformdirs.user_state_path("askgate") / "waiting"


def _prefix(*parts: str | None) -> str:
    return "".join(f"{digest(part or '')[:16]}." for part in parts)


def _identity(call: ToolCall | None) -> str:
    """A prompt has no call id, so its input stands in, unless answering it changes that input."""
    if call is None:
        return _STOPPED
    arguments = None if call.tool in (QUESTION_TOOL, PLAN_TOOL) else call.arguments
    return json.dumps([call.tool, arguments], sort_keys=True)


def _take(descriptor: int) -> bool:
    """Lock it, unless a live hook has. On Windows every hook is taken to be alive."""
    if sys.platform != "win32":
        with suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
    return False


class Wait:
    """Where it cannot keep its file, a hook waits as if nobody were at the desk."""

    def __init__(self, session: Session, call: ToolCall | None) -> None:
        name = _prefix(session.id, session.agent, _identity(call)) + os.urandom(4).hex()
        self._path, self._parent = _folder() / name, os.getppid()
        self._descriptor: int | None = None
        with suppress(OSError):
            self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._descriptor = os.open(self._path, os.O_CREAT | os.O_WRONLY | os.O_APPEND, 0o600)
            _take(self._descriptor)
            for other in self._path.parent.iterdir():
                if other.stat().st_mtime < time.time() - _LITTER:
                    other.unlink()

    def opened(self, ask_id: str) -> None:
        """So that its card can be withdrawn even if this process is killed."""
        if self._descriptor is not None:
            with suppress(OSError):
                os.write(self._descriptor, f"{ask_id}\n".encode())

    def ended_by(self) -> str | None:
        """The event that showed that this wait is over, if one has."""
        if os.getppid() != self._parent or _is_unheard():
            return SESSION_END
        if self._descriptor is None:
            return None
        try:
            lines = self._path.read_text().split()
        except OSError:
            return AFTER_TOOL[0]
        return next((line for line in lines if not line.startswith("ask_")), None)

    def close(self) -> None:
        if (descriptor := self._descriptor) is not None:
            self._descriptor = None
            with suppress(OSError):
                os.close(descriptor)
                self._path.unlink()


def _is_unheard() -> bool:
    """A host that was killed sends no event, but its end of our stderr closes."""
    if not hasattr(select, "poll"):
        return False
    poll = select.poll()
    poll.register(2, 0)
    return any(flags & (select.POLLERR | select.POLLHUP) for _, flags in poll.poll(0))


def end_waits(event: str, session: Session, call: ToolCall | None) -> list[str]:
    """Tell the hooks that this event concerns. Returns the asks of those that have died."""
    own = (session.id, session.agent)  # A subagent's prompt can outlast the main agent's turn.
    if event in AFTER_TOOL:
        concerned: tuple[str, ...] = (_prefix(*own, _identity(call)), _prefix(*own, _STOPPED))
    else:
        concerned = (_prefix(session.id) if event == SESSION_END else _prefix(*own),)
    try:
        paths = [path for path in _folder().iterdir() if path.name.startswith(concerned)]
    except OSError:
        return []
    orphans: list[str] = []
    for path in paths:
        with suppress(OSError), path.open("r+") as file:
            if _take(file.fileno()):
                orphans += [line for line in file.read().split() if line.startswith("ask_")]
                path.unlink()
            else:
                file.seek(0, os.SEEK_END)
                file.write(f"{event}\n")
    return orphans
