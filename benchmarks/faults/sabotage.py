"""The askgate command with a safeguard removed for each check, to show that each can fail."""

from unittest.mock import patch
from zlib import crc32

from askgate.__main__ import main
from askgate.bots.slack.bot import SlackBot
from askgate.core.bot import Response
from askgate.core.engine import outbox
from askgate.core.engine.base import Engine
from askgate.core.inbound.inbox import BotInbox
from askgate.core.rules import approvals, policy


def _sometimes_skip(owner, name, key, result=None):
    real = getattr(owner, name)

    def skipping(*arguments):
        return real(*arguments) if crc32(f"{name} {key(*arguments)}".encode()) % 8 else result

    setattr(owner, name, skipping)


if __name__ == "__main__":
    _sometimes_skip(Engine, "insert", lambda engine, tx, turn, *rest: turn.record.id)
    _sometimes_skip(BotInbox, "receive", lambda inbox, inbound: inbound.key, Response())
    _sometimes_skip(outbox, "redraw", lambda tx, ask_id, *rest: ask_id)
    # Unlike an assignment, a patch fails once the safeguard has moved.
    one_is_enough = policy.Missing(0, ())
    real = policy.missing
    patch.object(policy, "missing", lambda t, yes: one_is_enough if yes else real(t, yes)).start()
    patch.object(approvals, "_spent", lambda turn: None).start()
    patch.object(SlackBot, "find", lambda *arguments: None).start()
    main()
