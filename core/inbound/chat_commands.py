"""Commands typed in chat: `pending`, `login`, `whoami`, and those that the wiring adds."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from askgate.core.bot import Address, Inbound
from askgate.core.cards import status
from askgate.core.cards.body import heading
from askgate.core.delivery import strays
from askgate.core.engine import outbox, sign_ins
from askgate.core.engine.base import Engine
from askgate.core.model.destinations import Destination
from askgate.core.model.records import Sender
from askgate.core.model.views import Link, Part, View
from askgate.core.overview import waiting
from askgate.core.overview.chat_lists import entries, remainder
from askgate.core.reader.packs import phrase
from askgate.core.rules.turn import Turn
from askgate.core.store.database import Transaction

_MOST_LISTED = 20
# A chat app may send `start` when someone first opens the DM. `help` gets the list of commands.
_ALIASES = {"start": "whoami", "help": "help"}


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
    # What it returns is told instead.
    store: Callable[[Transaction], Sequence[Part] | None] = lambda tx: None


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
    sender, here, language = command.sender, command.destination, command.language
    found = waiting.open_asks(engine, waiting.routes_for(engine.config(), sender.who, here))
    page = waiting.first(found, lambda turn: waiting.is_for(turn, sender, here), waiting.MOST_READ)
    shown = [
        turn
        for turn in page.turns
        if here.is_direct or any(card.destination == here for card in turn.record.cards)
    ]
    parts = [Part(phrase(language, "pending"))] if shown else []
    parts += entries(engine, shown[:_MOST_LISTED], here, language)
    elsewhere = len(page.turns) - len(shown)
    if shown or not elsewhere:
        parts += remainder(replace(page, turns=shown), _MOST_LISTED, language)
    if elsewhere:
        parts.append(Part(phrase(language, "pending_elsewhere", count=elsewhere)))
    if shown and here.is_direct:
        return Outcome(parts, lambda tx: strays.note(tx, here))
    return Outcome(parts)


def login(engine: Engine, command: Command) -> Outcome:
    """The code goes to their DM, wherever they asked for it."""
    sender, language = command.sender, command.language
    if (console := engine.config(strict=True).console) is None:
        return Outcome([Part(phrase(language, "no_console"))])
    if (person := sender.person) is None:
        return Outcome([Part(phrase(language, "login_unknown")), *whoami(engine, command).told])
    dm = Destination(sender.account)
    link = Link(phrase(language, "in_console"), console.url)
    view = View(body=(Part(phrase(language, "login_code")), Part(console.url, "note", link=link)))

    def store(tx: Transaction) -> list[Part]:
        if not sign_ins.may_have_a_code(tx, person):
            return [Part(phrase(language, "login_slowly"))]
        what = outbox.Content(view=view, only_for=dm.chat, code_for=person)
        outbox.enqueue(tx, dm.platform, dm.chat, "notice", what)
        return [] if command.destination == dm else [Part(phrase(language, "login_sent"))]

    return Outcome(store=store)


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


HANDLERS: dict[str, Handler] = {"pending": pending, "login": login, "whoami": whoami}
