"""Keep the home page of everyone who has opened theirs showing what waits for them."""

import re
import time
from collections.abc import Iterator

from sqlalchemy import select

from askgate.core import codec
from askgate.core.bot import DeliveryError, Homes
from askgate.core.engine import feed
from askgate.core.engine.base import Engine
from askgate.core.model.callers import CONSOLE, Caller
from askgate.core.model.destinations import Destination
from askgate.core.model.records import Sender
from askgate.core.model.views import Link, Part, View, utc
from askgate.core.overview import history, listings, waiting
from askgate.core.overview.chat_lists import entries, remainder
from askgate.core.reader.packs import phrase
from askgate.core.rules.turn import Turn
from askgate.core.secrets import safe_logger
from askgate.core.store import marks, tables
from askgate.core.store.database import Transaction
from askgate.core.store.signals import PARKED

log = safe_logger("askgate.home")

_MARK = "home "  # Then an account. The mark holds a digest of that person's page.
_OPENED = "opened "
_MOST_WAITING, _MOST_ASKED = 30, 10  # At two blocks each, within a page's hundred.
_RECHECK = 300.0  # Live groups and hours change with no event.
_SETTLE = 1.0
_IDLE = 10.0


def opened(tx: Transaction, account: str) -> None:
    tx.lock(_MARK + account)
    marks.write(tx, _MARK + account, f"{_OPENED}{tx.now}")
    tx.topics.add(PARKED)


class HomeKeeper:
    def __init__(self, engine: Engine, name: str, bot: Homes) -> None:
        self._engine, self._bot = engine, bot
        mark = tables.marks.c.name
        self._query = select(tables.marks).where(mark.startswith(f"{_MARK}{name}:"))
        self._seen: object = None
        self._todo: list[str] = []
        self._known: dict[str, Turn] = {}
        self._rest_until = self._free_at = 0.0

    def step(self) -> float:
        """Redraw one page: one that was just opened, or else the next that may be stale."""
        if (wait := self._free_at - time.monotonic()) > 0:
            return wait
        with self._engine.database.read() as tx:
            shown = {row.name.removeprefix(_MARK): row.value for row in tx.run(self._query)}
            if not shown:
                return _IDLE
            state = (feed.latest(tx), self._engine.config().saved_at, tx.now // _RECHECK)
        if state != self._seen:
            self._known = {}
        if fresh := next((each for each in shown if shown[each].startswith(_OPENED)), None):
            self._redraw(Destination(fresh), shown[fresh], {})
        elif self._todo:
            began, account = time.thread_time(), self._todo.pop()
            self._redraw(Destination(account), shown.get(account, ""), self._known)
            # A busy database changes all the time, and pages must not take a whole core.
            spent = time.thread_time() - began
            self._rest_until = max(self._rest_until, time.monotonic()) + 10 * spent
        elif state == self._seen:
            self._known = {}
            return _IDLE
        elif (wait := self._rest_until - time.monotonic()) > 0:
            return wait
        else:
            self._seen, self._todo = state, list(shown)
            self._rest_until = time.monotonic() + _SETTLE
        return 0

    def _redraw(self, account: Destination, before: str, known: dict[str, Turn]) -> None:
        parts = tuple(self._parts(account, known))
        # Ages alone are not worth a call, since opening the page brings them up to date.
        digest = codec.digest(re.sub(r"\d+[smhd]\b", "", repr(parts)))[:16]
        if digest == before:
            return
        with self._engine.database.read() as tx:
            stamp = Part(utc(tx.now), "note", at=tx.now)
        try:
            pause = self._bot.show_home(account.chat, View(body=parts, footer=(stamp,)))
        except DeliveryError as error:
            if error.may_pass:
                self._seen, self._free_at = None, time.monotonic() + max(error.retry_after, 2)
                return
            log.warning("%s's home page was refused. %s", account, error)
            pause = 0
        self._free_at = time.monotonic() + pause
        with self._engine.database.write() as tx:
            tx.lock(_MARK + account)
            if marks.read(tx, _MARK + account) == before:  # Unless it was opened again meanwhile.
                marks.write(tx, _MARK + account, digest)

    def _parts(self, account: Destination, known: dict[str, Turn]) -> Iterator[Part]:
        engine, config = self._engine, self._engine.config(strict=True)
        person = config.person(account)
        name = person.name if person else None
        language = (person and person.language) or config.language
        sender = Sender(via="chat", account=account, name=name or account, person=name)
        found = waiting.open_asks(engine, waiting.routes_for(config, sender.who, account), 0, known)
        page = waiting.first(found, lambda t: waiting.is_for(t, sender, account), waiting.MOST_READ)
        yield Part(phrase(language, "home_waiting"), "title")
        yield from entries(engine, page.turns[:_MOST_WAITING], account, language)
        yield from remainder(page, _MOST_WAITING, language)
        if name:
            listings.catch_up(engine)
            me = Caller(
                id=CONSOLE + name, label=name, abilities=("answer",), person=name, at_console=True
            )
            asked = history.search(engine, me, history.Filters(requester=name), None, _MOST_ASKED)
            yield from [Part(phrase(language, "home_asked"), "title")] if asked.turns else []
            yield from entries(engine, asked.turns, account, language)
        if config.console:
            yield Part("", "note", link=Link(phrase(language, "in_console"), config.console.url))
