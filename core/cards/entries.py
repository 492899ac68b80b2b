"""An ask in brief: its state in a word, and its entry in a list."""

from askgate.core.cards import standing, status, use
from askgate.core.cards.body import byline, heading
from askgate.core.cards.text import clip
from askgate.core.model.asks import Decision
from askgate.core.model.config import Config
from askgate.core.model.records import Record
from askgate.core.model.views import Link, Part, View
from askgate.core.parsing.durations import format_duration
from askgate.core.reader.packs import phrase
from askgate.core.rules.turn import Turn

OUTCOMES = (
    *("open", "paused", "held", "approved", "answered", "refused", "adjust", "revoked"),
    *("superseded", "cancelled", "expired", "undeliverable"),
)


def outcome_of(ask: Record) -> str:
    if ask.revoked_by:
        return "revoked"
    if ask.superseded_by and ask.decision in (None, Decision.CONFIRM):
        return "superseded"
    if ask.pauses and ask.is_live:
        return "paused"
    if ask.decision:
        return "approved" if ask.approved else "adjust" if ask.decision == "adjust" else "refused"
    return ask.status.value


def age(seconds: float) -> str:
    """Its largest unit is enough to tell what has waited longest."""
    return format_duration(max(seconds, 0)).split()[0]


def state(turn: Turn, language: str) -> list[Part]:
    """What it still lacks, or how it ended."""
    ask = turn.record
    ended = use.approval(turn, language, 60) if ask.approved else []
    if ask.status.ended and not ended:
        ended = status.outcome(ask, language)
    is_live_gate = ask.request.gate and ask.takes_replies
    return [*ended[:1], *(standing.progress(turn, language, 60) if is_live_gate else ())]


def facts(turn: Turn, language: str) -> str:
    """Its asker, source, age and state, on one line."""
    ask = turn.record
    waited = phrase(language, "ago", age=age(turn.now - ask.created_at))
    where = " · ".join(part.text.replace("\n", " · ") for part in state(turn, language))
    return " · ".join(filter(None, (clip(byline(ask, language), 110), waited, clip(where, 130))))


def console_link(config: Config, ask: Record, language: str) -> Link | None:
    if config.console is None or ask.request.follow_up:
        return None
    return Link(phrase(language, "in_console"), f"{config.console.url}/asks/{ask.id}")


def ending(turn: Turn, language: str) -> View:
    """For its requester, who is not waiting for it."""
    ask = turn.record
    how = use.approval(turn, language, 300) if ask.approved else status.outcome(ask, language)
    link = console_link(turn.config, ask, language)
    title = Part(heading(ask, 200), "strong")
    return View(
        body=(title, *how),
        footer=(Part(ask.id, "note", link=link),),
        lead=f"{title.text}: {how[0].text}",
    )
