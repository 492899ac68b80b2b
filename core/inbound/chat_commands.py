"""Commands typed in chat: `pending`, `whoami`, and those that the wiring adds."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import select

from askgate.core.bot import Address, Inbound
from askgate.core.cards import status
from askgate.core.cards.body import heading
from askgate.core.engine.base import Engine
from askgate.core.model.asks import Status
from askgate.core.model.destinations import SESSION, Destination
from askgate.core.model.records import Sender
from askgate.core.model.views import Part
from askgate.core.reader.packs import phrase
from askgate.core.rules import access, lifecycle, tally
from askgate.core.rules.turn import Turn
from askgate.core.store.database import Transaction
from askgate.core.store.tables import asks

_MOST_LISTED = 20
# A chat app may send `start` when someone first opens the DM. `help` gets the list of commands.
_ALIASES = {"start": "whoami", "help": "help"}
_NEWEST_OPEN = (
    select(asks.c.document)
    .where(asks.c.status == Status.OPEN.value)
    .order_by(asks.c.seq.desc())
    .limit(2000)  # The platform wants its acknowledgement within three seconds.
)


@dataclass(frozen=True, kw_only=True)
class Command:
    name: str
    arguments: str
    sender: Sender
    language: str
    destination: Destination
    back: Address

    @classmethod
    def of(cls, inbound: Inbound, sender: Sender, language: str) -> "Command":
        name, arguments, *_ = [*(inbound.text or "").split(maxsplit=1), "", ""]
        return cls(
            name=name.lower(),
            arguments=arguments,
            sender=sender,
            language=language,
            destination=inbound.place,
            back=inbound.back,
        )


@dataclass(frozen=True)
class Outcome:
    told: Sequence[Part] = ()
    # Runs in the transaction that marks the command as seen. All that is slow comes before it.
    store: Callable[[Transaction], None] = lambda tx: None


Handler = Callable[[Engine, Command], Outcome]


def run(engine: Engine, command: Command, handlers: Mapping[str, Handler]) -> Outcome:
    if handler := handlers.get(_ALIASES.get(command.name, command.name)):
        return handler(engine, command)
    return Outcome([Part(phrase(command.language, "commands", commands=", ".join(handlers)))])


def is_known(text: str, handlers: Mapping[str, Handler]) -> bool:
    return text.split(maxsplit=1)[0].lower() in (*handlers, *_ALIASES)


def _line(language: str, turn: Turn) -> str:
    ask = turn.record
    title = heading(ask, 100)
    if ask.is_unspent:
        return f"{title} ({status.outcome(ask, language)[0].text})"
    ended = ask.status.ended or ask.is_overdue(turn.now)
    return phrase(language, "has_ended", title=title) if ended else title


def listing(language: str, key: str, turns: Sequence[Turn]) -> list[Part]:
    lines = [f"• {_line(language, turn)}" for turn in turns[:_MOST_LISTED]]
    more = [f"… +{len(turns) - _MOST_LISTED}"] if len(turns) > _MOST_LISTED else []
    return [Part(phrase(language, key)), Part("\n".join([*lines, *more]))]


def pending(engine: Engine, command: Command) -> Outcome:
    """A group hears only of its own asks, since others there may read the list."""
    here: list[Turn] = []
    elsewhere: list[Turn] = []
    with engine.database.read() as tx:
        turns = [engine.load(tx, each) for each in tx.run(_NEWEST_OPEN).scalars().all()]
    for turn in turns:
        lifecycle.tick(turn)
        places = [card.destination for card in turn.record.cards if card.destination != SESSION]
        local = next((place for place in places if place == command.destination), None)
        sender = turn.groups.stamp(replace(command.sender, destination=local))
        may = access.may_confirm if turn.record.request.gate else access.may_reply
        waits = places and turn.record.status is Status.OPEN and may(turn, sender)
        if waits and not turn.record.request.follow_up and not tally.has_voted(turn, sender):
            (here if local or command.destination.is_direct else elsewhere).append(turn)
    language = command.language
    parts = listing(language, "pending", here) if here else []
    if elsewhere:
        parts.append(Part(phrase(language, "pending_elsewhere", count=len(elsewhere))))
    return Outcome(parts or [Part(phrase(language, "nothing_pending"))])


def config_name(display_name: str) -> str:
    """A name for `people` that needs no quotes."""
    name = re.sub(r"\W+", "-", display_name.lower())[:40].strip("-")
    return "me" if name in ("", "null") else name


def whoami(engine: Engine, command: Command) -> Outcome:
    sender, language = command.sender, command.language
    place = Part(phrase(language, "this_chat", destination=command.destination))
    if sender.outsider:
        return Outcome([place])
    if sender.person:
        return Outcome([Part(phrase(language, "whoami_known", name=sender.person)), place])
    line = f"{config_name(sender.name)}: {{{sender.account.replace(':', ': ')}}}"
    return Outcome([Part(phrase(language, "whoami")), Part(line, "code"), place])


HANDLERS: dict[str, Handler] = {"pending": pending, "whoami": whoami}
