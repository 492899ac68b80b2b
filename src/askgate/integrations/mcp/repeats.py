"""What a call gets when the model has made the same one before.

MCP gives a call no lasting id, so a repeat is known by its arguments, within one session.
Invariant: an ask that has ended goes only to a session that can be told from every other.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from askgate.clients.base import Client
from askgate.core import codec
from askgate.core.errors import Forbidden, NotFound
from askgate.core.model.asks import Ask, RedeemedAsk, Request, Status
from askgate.core.rules.review import ITSELF

_DAY = 86400
_MOST_REMEMBERED = 10_000
_MARK = "mcp_call"


@dataclass
class Memory:
    """What only this process knows. Forgetting costs a second card or a repeated "no"."""

    latest: dict[str, str] = field(default_factory=dict)  # The newest ask of each call.
    told: dict[str, str] = field(default_factory=dict)  # How each ask ended, as a model last read.
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def keep(self, table: dict[str, str], key: str, value: str) -> None:
        with self._lock:
            table.pop(key, None)
            table[key] = value
            if len(table) > _MOST_REMEMBERED:
                del table[next(iter(table))]

    def tell(self, ask: Ask) -> None:
        if ask.status.ended:
            self.keep(self.told, ask.id, _ending(ask))


def _ending(ask: Ask) -> str:
    return "revoked" if ask.revoked_by else ask.status


@dataclass(frozen=True, kw_only=True)
class Repeats:
    client: Client
    memory: Memory
    redeem: Callable[[Ask], Ask]
    scope: str  # Of a call with no `run_id`: this process, or nothing over HTTP.
    place: str  # With a `run_id`, what still tells sessions apart after a restart.
    key: str | None  # Over HTTP, where any number of sessions may share it.
    now: float

    def ask_for(self, request: Request) -> Ask:
        """The earlier ask while the model has something to get from it, else a new one."""
        call = codec.digest(f"{self.place if request.run_id else self.scope} {codec.dump(request)}")
        if request.run_id:
            request = replace(request, metadata=(request.metadata or {}) | {_MARK: call})
        entry = codec.digest(f"{self.key} {call}")
        if (earlier := self._in_run(request)) is None:
            earlier = self._remembered(entry)
        ask = self._open(call, request) if earlier is None else self._after(earlier, call, request)
        self.memory.keep(self.memory.latest, entry, ask.id)
        return ask

    def _in_run(self, request: Request) -> Ask | None:
        asks = self.client.page(None, request.run_id).asks if request.run_id else []
        for ask in asks:
            if ask.metadata == request.metadata and ask.status is not Status.HELD:
                try:
                    # An auditing key lists others' asks too. Only its owner may relay an ask,
                    # and that changes none but a held one.
                    return self.client.relay(ask.id)
                except Forbidden:
                    continue
        return None

    def _remembered(self, entry: str) -> Ask | None:
        try:
            return self.client.get(self.memory.latest[entry])
        except (KeyError, NotFound):
            return None

    def _after(self, ask: Ask, call: str, request: Request) -> Ask:
        if not ask.status.ended:
            return ask
        is_own = self.key is None or request.run_id is not None
        if is_own and _is_unspent(ask) and not self._was_refused_since(ask):
            ask = self.redeem(ask)
            # A pause or a closed route: the approval is good again once that is lifted.
            if isinstance(ask, RedeemedAsk) or "try again once" in (ask.reason or "").lower():
                return ask
        if is_own and self._is_owed(ask):
            return ask
        if _is_unspent(ask) and (is_own or ask.paused_by):
            # Superseding voids the old approval, and carries any objection over to the new card.
            return self.client.create(_superseding(request, ask.id), f"mcp:{call}:after:{ask.id}")
        if request.gate and request.gate.supersedes:  # Which can be done only once.
            return self._open(f"{call}:again", _superseding(request, None))
        return self._open(call, request)

    def _was_refused_since(self, ask: Ask) -> bool:
        """The model may have asked for the same action in other words, and been told no."""
        return any(
            later.created_at > ask.created_at
            and (later.gate and later.gate.action) == (ask.gate and ask.gate.action)
            and (later.paused_by or (later.decision and not later.approved))
            for later in self.client.page(None, ask.run_id, None, ask.route).asks
        )

    def _is_owed(self, ask: Ask) -> bool:
        """Whether people said something, other than yes, that the model should hear now."""
        spoke = ask.revoked_by != ITSELF if ask.revoked_by else ask.answered_by and not ask.approved
        if not spoke or ask.superseded_by or ask.ended_at is None:
            return False
        keeps_answer = ask.run_id and not ask.gate and ask.status is Status.ANSWERED
        is_news = self.memory.told.get(ask.id) != _ending(ask)
        return bool(keeps_answer or is_news) and self.now - ask.ended_at.timestamp() < _DAY

    def _open(self, call: str, request: Request) -> Ask:
        """Calls that come at once, perhaps to several nodes, must end up with one ask.

        So the keys form a chain in the database: each names the ask before it. A new chain each
        day keeps it short.
        """
        chain = f"mcp:{call}:{self.now // _DAY:.0f}"
        ask = self.client.create(request, chain)
        while ask.status.ended:
            ask = self.client.create(request, f"{chain}:{ask.id}")
        return ask


def _is_unspent(ask: Ask) -> bool:
    return ask.approved and ask.redeemed_at is None


def _superseding(request: Request, ask_id: str | None) -> Request:
    return replace(request, gate=request.gate and replace(request.gate, supersedes=ask_id))
