"""Whether a stored ask says the same as its trail. The trail has secrets masked; the ask not."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from askgate.core import codec
from askgate.core.model.asks import ENDINGS, Decision, File, Status
from askgate.core.model.config import Route
from askgate.core.model.records import Record, Voice
from askgate.core.rules.lifecycle import references
from askgate.core.secrets import Original
from askgate.core.store.database import Stored
from askgate.core.store.records import load_record


def disagreements(row: Stored, trail: Sequence[Stored]) -> list[str]:
    """The names of what differs, given a trail whose hashes hold."""
    ask = load_record(row.document)
    facts = (*_asked(row, ask, trail[0]), *_outcome(row, ask, trail), *_use(ask, trail))
    return list(dict.fromkeys(name for name, stored, logged in facts if stored != logged))


def _asked(row: Stored, ask: Record, first: Stored) -> Iterator[tuple[str, object, object]]:
    opening, request, gate = codec.parse(first.data), ask.request, ask.request.gate
    yield "id", ask.id, first.ask_id
    yield "route", {request.route, row.route}, {first.route}
    yield "caller", {ask.caller, row.caller}, {opening["caller"]}
    yield "title", _masked(request.title), _masked(opening["title"])
    yield "policy", ask.policy, codec.load(Route, json.dumps(opening["policy"]))
    yield "action", gate and codec.digest(gate.action), opening.get("digest")
    yield "attachments", _digests(ask.attachments), _logged_digests(opening, "attachments")
    for name, masked in references(request).items():
        if name in opening and opening[name] != masked:  # The first release left them out.
            yield name, _masked(getattr(request, name)), opening[name]
    if gate:
        yield "kind", gate.kind, opening.get("kind")
        yield "standing rule", _masked(ask.rule), opening.get("standing")
        yield "requester", ask.requester, opening.get("requester")
        yield "requester", ask.requester_verified, opening.get("requester_verified")


def _outcome(
    row: Stored, ask: Record, trail: Sequence[Stored]
) -> Iterator[tuple[str, object, object]]:
    names = {event.name for event in trail}
    end = next((event for event in trail if event.name in ENDINGS), None)
    ending = codec.parse(end.data) if end else {}
    waiting = Status.OPEN if "ask.opened" in names else Status.HELD
    yield "status", {ask.status, row.status}, {ENDINGS[end.name] if end else waiting}
    yield "time of ending", {ask.ended_at, row.ended_at}, {end.at if end else None}
    yield "decision", ask.decision, ending.get("decision")
    yield "answers", _masked(ask.answers), _masked(ending.get("answers", {}))
    yield "answers", ask.declined, ending.get("declined", False)
    yield "files", _digests(ask.files), _logged_digests(ending, "files")
    by = ending.get("answered_by") or ([ending["by"]] if "by" in ending else [])
    yield "who answered", ask.answered_by, by
    yield "escalation", ask.escalated, "ask.escalated" in names

    votes = [codec.parse(event.data) for event in trail if event.name == "ask.voted"]
    # The trail may hold more: in the first release, a yes lapsed without a record.
    yield "votes", _accounts(ask.votes) <= _standing(trail, "ask.voted", "ask.vote_withdrawn"), True
    yield "votes", len(ask.votes), len(_accounts(ask.votes))
    for_session = {vote["account"]: vote.get("standing", False) for vote in votes}
    yield "votes", all(for_session.get(v.by.account) for v in ask.votes if v.standing), True
    if ask.is_live:
        yield (
            "pauses",
            _standing(trail, "ask.paused", "ask.unpaused") <= _accounts(ask.pauses),
            True,
        )
    veto = next((vote["words"] for vote in votes if vote["decision"] != Decision.CONFIRM), None)
    yield "comment", _masked(ask.comment), _masked(veto)


def _digests(files: Sequence[File]) -> list[str]:
    return [file.sha256 for file in files]


def _logged_digests(data: dict[str, Any], name: str) -> list[str]:
    return [file["sha256"] for file in data.get(name, ())]


def _accounts(voices: list[Voice]) -> set[tuple[str | None, str]]:
    return {(voice.by.person, voice.by.account) for voice in voices}


def _standing(trail: Sequence[Stored], begins: str, ends: str) -> set[tuple[str | None, str]]:
    """Whose yes, or pause, the trail leaves in force. A person has at most one."""
    found: set[tuple[str | None, str]] = set()
    for event in trail:
        if event.name in (begins, ends):
            data = codec.parse(event.data)
            if data.get("decision", Decision.CONFIRM) != Decision.CONFIRM:
                continue  # The first release kept the yes of someone who then refused.
            person, account = data["person"], data["account"]
            found = {(p, a) for p, a in found if a != account and (p is None or p != person)}
            if event.name == begins:
                found.add((person, account))
    return found


def _use(ask: Record, trail: Sequence[Stored]) -> Iterator[tuple[str, object, object]]:
    redeemed = [event.at for event in trail if event.name == "ask.redeemed"]
    yield "redemption", [] if ask.redeemed_at is None else [ask.redeemed_at], redeemed
    # A stored attempt id lets its holder redeem again without a record.
    yield "redemption", ask.attempt is not None and not redeemed, False
    revoked = (codec.parse(event.data)["by"] for event in trail if event.name == "ask.revoked")
    yield "revocation", ask.revoked_by, next(revoked, None)
    results = [codec.parse(e.data) | {"at": e.at} for e in trail if e.name == "ask.result"]
    yield "result", ask.result and vars(ask.result), results[-1] if results else None
    later = (codec.parse(event.data) for event in trail if event.name == "ask.superseded")
    yield "successor", ask.superseded_by, next((data["superseded_by"] for data in later), None)


def _masked(value: Any) -> Any:
    """Compare with the stored value on the left. Any release may have masked the logged one."""
    if isinstance(value, dict):
        return {key: _masked(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_masked(each) for each in value]
    return Original(value) if isinstance(value, str) else value
