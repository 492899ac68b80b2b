"""A gated call that follows an Adjust supersedes that gate, so its card shows what changed.

The adjusted gate is found in the database, by run, route and tool, so a restart loses nothing.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from askgate.clients import follow_through
from askgate.clients.base import Client
from askgate.core.errors import Conflict, InvalidInput, NotFound
from askgate.core.model.asks import Ask, Decision

Body = dict[str, Any]

_LOOK_BACK = 100


class Revisions:
    """For calls that are put to people together. None of them revises another."""

    def __init__(self, client: Client, bodies: Sequence[Body]) -> None:
        self._bodies = bodies
        runs = {body.get("run_id") for body in bodies if "gate" in body}
        asks = []
        for run_id in filter(None, runs):
            with suppress(InvalidInput):  # Creating the gate reports a bad id, if it matters.
                asks += follow_through.all_asks(client, None, run_id, _LOOK_BACK + len(bodies))
        self._earlier = [[ask for ask in asks if _is_same_tool(ask, body)] for body in bodies]
        self._adjusted = self._pair()

    def open(self, number: int, create: Callable[[Body], Ask], *otherwise: Body) -> Ask:
        """A key holds for one exact request. So a replay tries each that it could have been."""
        body = self._bodies[number]
        adjusted = [self._adjusted[number]] if number in self._adjusted else []
        replayed = [
            ask.gate.supersedes
            for ask in self._earlier[number]
            if ask.gate and ask.gate.supersedes and ask.gate.action == body["gate"]["action"]
        ]
        tries = [
            *(body | {"supersedes": ask_id} for ask_id in adjusted),
            body,
            *(body | {"supersedes": ask_id} for ask_id in replayed),
            *otherwise,
        ]
        errors = []
        for each in tries:
            try:
                return create(dict(each))
            except (InvalidInput, Conflict, NotFound) as error:  # Nothing was stored.
                errors.append(error)
        raise errors[len(adjusted)]

    def _pair(self) -> dict[int, str]:
        """Each adjusted gate goes to the call that is most like it; of equals, the newest does."""
        pairs = [
            (_likeness(ask.gate.action, self._bodies[number]["gate"]["action"]), number, ask.id)
            for number, asks in enumerate(self._earlier)
            for ask in asks
            if ask.gate and ask.decision is Decision.ADJUST and not ask.superseded_by
        ]
        found: dict[int, str] = {}
        for _, number, ask_id in sorted(pairs, key=lambda pair: -pair[0]):
            if ask_id not in found.values():
                found.setdefault(number, ask_id)
        return found


def _is_same_tool(ask: Ask, body: Mapping[str, Any]) -> bool:
    if not (ask.gate and (gate := body.get("gate"))):
        return False
    theirs = (ask.run_id, ask.route, ask.gate.action.partition(" {")[0])
    route = body.get("route") or "default"
    return theirs == (body.get("run_id"), route, gate["action"].partition(" {")[0])


def _likeness(one: str, other: str) -> float:
    first, second = (set(re.findall(r"[^\W_]+", text)) for text in (one, other))
    return len(first & second) / (len(first | second) or 1)
