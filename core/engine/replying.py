"""Replies from outside chat: the asker's session, a key bound to a person, or a local command."""

from contextlib import suppress
from typing import Any

from askgate.core.cards.results import result
from askgate.core.engine import arrivals
from askgate.core.engine.base import Engine, not_found
from askgate.core.engine.interpreter import Interpreter
from askgate.core.engine.queries import as_person, await_catch_up, get, may_see, owns
from askgate.core.errors import Conflict, Forbidden, InvalidInput, Unavailable
from askgate.core.model.asks import Ask, Status
from askgate.core.model.callers import LOCAL, Caller
from askgate.core.model.destinations import SESSION
from askgate.core.model.records import Record, Sender
from askgate.core.model.replies import Decided, Tap, Typed
from askgate.core.parsing.replies import parse_reply_body
from askgate.core.rules import access
from askgate.core.rules.replies import Reply, apply_reply, stops_a_gate
from askgate.core.rules.turn import Turn
from askgate.core.store.database import Transaction

_LONGEST_CATCH_UP = 10.0


def parse_reply(body: Any) -> Reply:
    sent = parse_reply_body(body)
    if sent.answers is not None:
        return sent.answers
    if sent.decision:
        return Decided(decision=sent.decision, comment=(sent.comment or "").strip() or None)
    return Typed(text=sent.text or "")


def reply(engine: Engine, caller: Caller, ask_id: str, sent: Reply) -> Ask:
    """An unreadable text leaves the ask open, with a `hint`; a refused reply raises."""
    interpreter = Interpreter(engine.database)

    def apply(tx: Transaction) -> tuple[Turn, Sender, bool]:
        with engine.turn(tx, ask_id, strict=True) as turn:
            if not may_see(caller, turn):
                raise not_found(ask_id)
            _check_shape(turn.record, sent)
            sender, meant = _sender(caller, turn), sent
            allowed = access.has_a_say(turn, sender)
            if isinstance(sent, Typed):
                meant = interpreter.understood(turn, sender, None, sent)
            elif isinstance(sent, Tap):
                meant = interpreter.weighed(turn, sender, None, sent)
            in_line = turn.record.policy.to != (SESSION,) and not stops_a_gate(
                turn.record, sender, meant
            )
            if in_line and arrivals.has_parked(tx, ask_id):
                raise Unavailable(
                    f"An earlier reply to {ask_id} is still being handled. Try again shortly."
                )
            apply_reply(turn, sender, None, meant)
        return turn, sender, allowed

    turn, sender, allowed = interpreter.write(apply)
    ask = result(turn, sender.who)
    if not turn.refused:
        return _once_heard(engine, caller, turn, ask)
    if ask.status is Status.HELD and owns(caller, turn.record):
        raise Conflict(f"{ask_id} is held. Relay it first: `askgate relay {ask_id}`.")
    if allowed and ask.status is not Status.OPEN:
        state = "redeemed" if ask.redeemed_at else ask.status
        raise Conflict(f"{ask_id} is {state}, so the reply did not count.")
    if allowed:
        raise Forbidden(f"{ask_id}: {ask.hint}")
    raise Forbidden(
        f"{caller.label} may not reply to {ask_id} under route {ask.route!r}. Reply in its chat, "
        "or with a key that can `answer` for a person whom the route lists."
    )


def _once_heard(engine: Engine, caller: Caller, turn: Turn, so_far: Ask) -> Ask:
    """A last yes stays for the catch-up, so that it normally returns the ended gate."""
    ask = turn.record
    if not (ask.status is Status.OPEN and ask.closing and ask.closing.unheard):
        return so_far
    engine.start_bots(list(ask.closing.unheard))
    with suppress(Unavailable):  # The vote is stored, and must not be reported as lost.
        await_catch_up(engine, ask.id, _LONGEST_CATCH_UP)
        return get(engine, caller, ask.id)
    return so_far


def _check_shape(ask: Record, sent: Reply) -> None:
    gate = ask.request.gate
    if gate and isinstance(sent, dict):
        raise InvalidInput(f"{ask.id} is a gate. Reply with `text` or a `decision`.")
    if isinstance(sent, Decided) and not gate:
        raise InvalidInput(f"{ask.id} is a question. Reply with `text` or `answers`.")
    if isinstance(sent, Decided) and gate and sent.decision not in gate.decisions:
        raise InvalidInput(f"A gate of kind {gate.kind} takes: {', '.join(gate.decisions)}.")


def _sender(caller: Caller, turn: Turn) -> Sender:
    ask = turn.record
    if SESSION in ask.policy.to and owns(caller, ask) and not caller.at_console:
        return Sender(via="session", account=SESSION, name=caller.person or caller.label)
    if sender := as_person(caller, turn):
        return sender
    # Only the database's own user answers with no person behind the reply.
    return Sender(via="local", account=caller.id, name=caller.label, outsider=caller.id != LOCAL)
