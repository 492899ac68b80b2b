"""Where a gate stands: who has voted, who is awaited, who objects, and what was said.

`size` is the most that any one name list or quotation may take, so that a card can be made to fit.
"""

from collections.abc import Iterable, Iterator

from askgate.core.cards.text import clip, prose
from askgate.core.model.asks import Status
from askgate.core.model.destinations import ADDRESSING
from askgate.core.model.groups import GROUP
from askgate.core.model.policy import Seats
from askgate.core.model.records import Card, Voice
from askgate.core.model.views import Mention, Part, utc
from askgate.core.reader.packs import phrase
from askgate.core.rules import circumstances, confirming, tally
from askgate.core.rules.confirming import Stage
from askgate.core.rules.turn import Turn

SIZES = (300, 120, 60, 30, 12)
_MOST_QUOTED = 3
_MOST_SEATS = 6
_MOST_MENTIONS, _MENTION = 20, 14


def title_of(platform: str) -> str:
    return ADDRESSING[platform].title if platform in ADDRESSING else platform


def _names(names: Iterable[str], size: int) -> str:
    return clip(prose(", ".join(names)), size)


def _words(voice: Voice, size: int) -> str:
    return f": “{clip(prose(voice.text), size)}”" if voice.text else ""


def _quotes(sign: str, voices: list[Voice], size: int) -> list[str]:
    latest = [voice for voice in voices if voice.text][-(_MOST_QUOTED if size > 60 else 1) :]
    return [f"{sign} {_names([voice.by.name], size)}{_words(voice, size)}" for voice in latest]


def _part(lines: Iterable[str]) -> list[Part]:
    return [Part(text)] if (text := "\n".join(lines)) else []


def progress(turn: Turn, language: str, size: int) -> list[Part]:
    """What stands between an open or approved gate and its action."""
    if circumstances.has_lapsed(turn):
        return []
    is_open = turn.record.status is Status.OPEN
    count = _tally(turn, language, size) if is_open else ()
    closing = _closing(turn, language, size) if is_open else ()
    lines = (*count, *_pauses(turn, language, size), *closing)
    return [*_closed(turn, language, size), *_part(lines)]


def _tally(turn: Turn, language: str, size: int) -> Iterator[str]:
    votes, missing = tally.standing_votes(turn), tally.missing(turn)
    line = f"⏳ {phrase(language, 'tally', have=len(votes), need=len(votes) + missing.count)}"
    if votes:
        line += f" ({_names((vote.by.name for vote in votes), size)})"
    if votes and missing:
        line += f" · {phrase(language, 'missing', count=missing.count)}"
    if missing.count > 1 or votes:
        yield line
    awaited = tally.awaited(turn) if missing else []
    wanted = [_wanted(turn, language, size, seats, awaited) for seats in missing.seats]
    for text in list(dict.fromkeys(filter(None, wanted)))[: _MOST_SEATS if size > 30 else 1]:
        yield f"👥 {text}"
    if missing and tally.needs_reason(turn):
        yield f"📝 {phrase(language, 'reason_needed')}"
    for group in circumstances.unchecked_groups(turn)[:_MOST_QUOTED]:
        yield f"📡 {phrase(language, 'unchecked', group=_names([group], size))}"


def _wanted(turn: Turn, language: str, size: int, seats: Seats, awaited: list[str]) -> str:
    """Who could give one of the yeses that are missing."""
    members = set(turn.groups.expand(seats.members))
    names = [turn.groups.name_of(who) for who in awaited if who in members or not seats.members]
    if not seats.name:
        listed = _names(names, size) or (phrase(language, "nobody") if seats.members else "")
        return listed and phrase(language, "awaited", names=listed)
    *first, last = names or [phrase(language, "nobody")]
    choice = phrase(language, "either", names=", ".join(first), last=last) if first else last
    label = f"{seats.name} × {seats.count}" if seats.count > 1 else seats.name
    return _names([choice if names == [label] else f"{label}: {choice}"], size)


def _closed(turn: Turn, language: str, size: int) -> list[Part]:
    if not (closed := circumstances.closed(turn) if turn.record.is_live else None):
        return []
    if freeze := closed.freeze:
        why = phrase(language, "frozen", name=_names([freeze.by], min(size, 60)))
        line = f"🧊 {why}: “{clip(prose(freeze.reason), size)}”"
    else:
        line = f"🕘 {phrase(language, 'outside_hours', hours=_names([closed.hours], size))}"
    if closed.until is None:
        return [Part(line)]
    until = phrase(language, "closed_until", time=utc(closed.until))
    return [Part(line), Part(until, at=closed.until)]


def mentions(turn: Turn, card: Card, names: Iterable[str]) -> tuple[Mention, ...]:
    """These people and live groups, as far as this card's platform can ping them."""
    platform, found = card.destination.platform, []
    for name in names:
        source = turn.config.groups.get(name)
        if source and source.kind == platform:
            found.append(Mention(f"{platform}:{source.address}", name.removeprefix(GROUP)))
            continue
        found += [
            Mention(account, clip(turn.groups.name_of(who), _MENTION))
            for who in turn.groups.expand([name])
            for account in turn.groups.accounts_of(who)
            if account.platform == platform
        ]
    return tuple(dict.fromkeys(found))[:_MOST_MENTIONS]


def _pauses(turn: Turn, language: str, size: int) -> Iterator[str]:
    first, others = turn.record.pauses[:_MOST_QUOTED], turn.record.pauses[_MOST_QUOTED:]
    for pause in first:
        key, name = "adjusting" if pause.adjusting else "paused_by", _names([pause.by.name], size)
        yield f"⏸ {phrase(language, key, names=name)}{_words(pause, size)}"
    if others:
        names = _names((pause.by.name for pause in others), size)
        yield f"⏸ {phrase(language, 'paused_by', names=names)}"


def _closing(turn: Turn, language: str, size: int) -> Iterator[str]:
    closing, stage = turn.record.closing, confirming.stage(turn)
    if closing and stage is Stage.UNDO:
        yield f"⏱ {phrase(language, 'undo')}"
    for platform, problem in ((closing and closing.unheard) or {}).items():
        if problem or stage is Stage.STALLED:
            why = phrase(language, "unheard", platform=title_of(platform))
            yield f"📡 {why} {clip(prose(problem or ''), size)}".rstrip()
        else:
            yield f"📡 {phrase(language, 'catching_up', platform=title_of(platform))}"


def said(turn: Turn, language: str, size: int) -> list[Part]:
    """The voters' reasons and the latest remarks. An ended card also keeps who had voted."""
    ask = turn.record
    lines = []
    if ask.status.ended and ask.votes and not ask.approved:
        names = _names((vote.by.name for vote in ask.votes), size)
        lines.append(phrase(language, "had_voted", names=names))
    for key, platforms in (("waived", ask.waived), ("used_unheard", ask.unheard)):
        if without := ", ".join(map(title_of, platforms)):
            lines.append(f"📡 {phrase(language, key, platform=without)}")
    remarks = [each for each in (*ask.remarks, *ask.offers) if each not in ask.pauses]
    remarks.sort(key=lambda each: each.at)
    return _part((*lines, *_quotes("👍", ask.votes, size), *_quotes("💬", remarks, size)))


def deadline(turn: Turn, language: str) -> list[Part]:
    at = turn.record.expires_at
    return [Part(phrase(language, "expires", time=utc(at)), "note", at=at)] if at else []
