"""Results go to stdout and everything else to stderr. The exit status says how an ask ended."""

import json
import sys
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path
from typing import Any

from askgate.core.cards.text import visible
from askgate.core.codec import as_json
from askgate.core.model.asks import Ask, Decision, Status
from askgate.stderr import note


class Exit(IntEnum):
    OK = 0
    ERROR = 1
    USAGE = 2
    CANCELLED = 10
    ADJUST = 11
    SKIPPED = 12
    EXPIRED = 13
    OPEN = 14
    DONT_KNOW = 15


_BY_STATUS = {
    Status.HELD: Exit.OPEN,
    Status.OPEN: Exit.OPEN,
    Status.ANSWERED: Exit.OK,
    Status.CANCELLED: Exit.CANCELLED,
    Status.EXPIRED: Exit.EXPIRED,
    Status.UNDELIVERABLE: Exit.ERROR,
}
_BY_DECISION = {
    Decision.ADJUST: Exit.ADJUST,
    Decision.CANCEL: Exit.CANCELLED,
    Decision.SKIP: Exit.SKIPPED,
    Decision.DECLINE: Exit.SKIPPED,
}


def exit_status(ask: Ask) -> Exit:
    """An approved gate is OK only in the hands of the call that redeemed it."""
    if ask.decision in _BY_DECISION:
        return _BY_DECISION[ask.decision]
    if ask.superseded_by or ask.revoked_by:
        return Exit.CANCELLED
    if ask.gate and ask.status is Status.ANSWERED:
        return Exit.OK if ask else Exit.ERROR
    return Exit.DONT_KNOW if ask.declined else _BY_STATUS[ask.status]


def emit(text: str) -> None:
    """People's words reach a pipe as they are, and a terminal without its control codes."""
    print(visible(text) if sys.stdout.isatty() else text, flush=True)


def emit_json(value: object) -> None:
    plain = value if isinstance(value, dict | list) else as_json(value)
    print(json.dumps(plain, indent=2), flush=True)


def with_paths(ask: Ask, saved: Sequence[Path]) -> dict[str, Any]:
    plain: dict[str, Any] = as_json(ask)
    for file, path in zip(plain["files"], saved, strict=False):
        file["path"] = str(path)
    return plain


def summary(ask: Ask) -> str:
    """One line on where an ask stands."""
    by = f" by {', '.join(ask.answered_by)}" if ask.answered_by else ""
    if ask.reason:
        state = "no longer approved" if ask.revoked_by else ask.status
        return ask.reason if ask.approved else f"{ask.id} is {state}. {ask.reason}"
    if ask.paused_by and ask.status is not Status.EXPIRED:
        return f"{ask.id} is paused by {', '.join(ask.paused_by)}."
    if ask.status is Status.HELD:
        return f"{ask.id} is held. The main session passes it on with `askgate relay {ask.id}`."
    if ask.status is Status.OPEN:
        again = " and the same --attach flags" if ask.gate and ask.attachments else ""
        return f"{ask.id} is still open. Carry on with `askgate wait {ask.id}`{again}."
    if ask.superseded_by:
        return f"{ask.id} was superseded by {ask.superseded_by}."
    outcome = "I don't know" if ask.declined else ask.decision or ask.status
    went = f" Result: {ask.result.status}." if ask.result else ""
    return f"{ask.id}: {outcome}{by}.{went}"


def report(ask: Ask, json_wanted: bool, *, quiet: bool = False, saved: Sequence[Path] = ()) -> None:
    """`quiet` leaves stdout to a command that runs next."""
    note(summary(ask))
    if json_wanted:
        emit_json(with_paths(ask, saved))
    elif quiet:
        if ask.decision is Decision.ADJUST and ask.comment:
            emit(ask.comment)
    elif ask.decision and not (ask.superseded_by or ask.reason or ask.paused_by):
        emit(ask.comment if ask.decision is Decision.ADJUST and ask.comment else ask.decision)
    elif len(ask.questions) > 1 and ask.status is Status.ANSWERED and not ask.declined:
        emit(json.dumps(ask.answers, ensure_ascii=False))
    elif answer := ask.answer:
        emit(answer if isinstance(answer, str) else "\n".join(answer))
