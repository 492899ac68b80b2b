"""What became of an approval: it waits, lapsed or was used, and how the action went.

A green tick heads only an approval that can still be used, and an action that succeeded.
"""

from askgate.core.cards.text import clip, prose
from askgate.core.model.records import Reported
from askgate.core.model.views import Part, utc
from askgate.core.reader.packs import phrase
from askgate.core.rules import circumstances, tally
from askgate.core.rules.turn import Turn
from askgate.core.secrets import MASK

_SIGNS = {"running": "▶️", "succeeded": "✅", "failed": "❌"}


def approval(turn: Turn, language: str, size: int | None = None, link: bool = True) -> list[Part]:
    """`size` limits names and the detail. A result can change, so it never runs on into replies."""
    ask = turn.record

    def dated(key: str, at: float, more: str = "") -> Part:
        return Part(phrase(language, key, time=utc(at)) + more, "note", at=at)

    names, standing = clip(prose(", ".join(ask.answered_by)), size or 300), tally.grants_rule(turn)
    approved = phrase(language, "ended_standing" if standing else "ended_confirm", names=names)
    time = Part(utc(ask.ended_at or 0), "note", at=ask.ended_at)
    if circumstances.has_lapsed(turn):
        return [Part(f"⌛ {phrase(language, 'lapsed')}", "strong"), Part(approved), time]
    if ask.redeemed_at is None:
        return [Part(f"✅ {approved}", "strong"), time, Part(phrase(language, "unused"), "note")]
    if ask.result is None:  # No cause for alarm: a hook, for one, never learns how it went.
        used = dated("used", ask.redeemed_at, f" · {phrase(language, 'no_result')}")
        return [Part(f"👍 {approved}", "strong"), time, used]
    status = ask.result.status
    return [
        Part(f"{_SIGNS[status]} {phrase(language, f'result_{status}')}", "strong"),
        *_particulars(ask.result, language, size, link),
        Part(approved),
        time,
        dated("used", ask.redeemed_at),
        dated("still_running" if status == "running" else "reported", ask.result.at),
    ]


def _particulars(result: Reported, language: str, size: int | None, link: bool) -> list[Part]:
    parts = []
    if detail := prose(result.detail or ""):
        # On one line and in quotes, so that it cannot pass for the card's own words.
        parts.append(Part(f"“{clip(detail, 2 * (size or len(detail)))}”"))
    if result.url and link:
        url = prose(result.url)
        parts.append(Part(url, "link" if url == result.url and MASK not in url else "text"))
    elif result.url:
        parts.append(Part(phrase(language, "long_link")))
    return parts
