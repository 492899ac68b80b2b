"""Views as Telegram HTML with an inline keyboard."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from typing import Literal

from telegram import ForceReply, InlineKeyboardButton, InlineKeyboardMarkup

from askgate.core.bot import Traits
from askgate.core.cards.styles import MARKED, PLAN, spans, split_title
from askgate.core.cards.text import clip
from askgate.core.model.destinations import Destination
from askgate.core.model.views import Limits, Mention, Part, View, utc

# A message holds 4,096 UTF-16 units after parsing; the rest is for mentions and the ask's id.
_LIMITS = Limits(body=3150, footer=750, parts=40)
TRAITS = Traits(rich=_LIMITS, plain=_LIMITS, inline=("tap",), keeps_taps=150)

_MOST_ENTITIES = 100  # Telegram drops the rest, and what they kept inert would go live.
# Outside code, Telegram turns these into mentions and commands.
_LIVE = re.compile(r"((?<![A-Za-z0-9_])@\w+|(?<![A-Za-z0-9_/<>])/[A-Za-z0-9_]+(?:@\w+)?)")
_TAGS = {
    "title": "b",
    "strong": "b",
    "note": "i",
    "byline": "i",
    "bold": "b",
    "italic": "i",
    "strike": "s",
}
# "lean" styles only headings, and "sparing" uses one entity a part at most.
_Detail = Literal["full", "lean", "sparing"]
_DETAILS: tuple[_Detail, ...] = ("full", "lean", "sparing")


def html(view: View) -> str:
    mentions = " ".join(map(_mention, view.mentions))
    ref = f"\n<code>{view.ref}</code>" if view.ref else ""
    for detail in _DETAILS[-1:] if view.plain else _DETAILS:
        text = "".join(_joined(view, detail))
        if text.count("</") + len(view.mentions) < _MOST_ENTITIES - 1:
            break
    return f"{mentions}\n{text}{ref}".lstrip("\n")


def _joined(view: View, detail: _Detail) -> Iterator[str]:
    previous = None
    for part in (*view.body, *view.footer):
        if previous:
            together = part.question is not None and part.question == previous.question
            tight = "code" in (part.kind, previous.kind) or (
                part.kind == "note" and (part in view.footer[1:] or _is_an_entry(previous, view))
            )
            boxed = previous.kind == "title" and previous.syntax
            # A quote is in the same font as the card's own lines, so a gap ends it.
            quoted = previous.syntax in (MARKED, PLAN) and part.kind != "code"
            yield "\n" if together or boxed or (tight and not quoted) else "\n\n"
        yield _part(part, detail)
        previous = part


def _is_an_entry(part: Part, view: View) -> bool:
    """The title of a line in a list, whose facts follow it closely."""
    return part.kind == "strong" and view.ref is None


def _mention(mention: Mention) -> str:
    user = Destination(mention.account).chat
    return f'<a href="tg://user?id={user}">{escape(clip(mention.name, 30), False)}</a>'


def _part(part: Part, detail: _Detail) -> str:
    if link := part.link:
        anchor = f'<a href="{escape(link.url)}">{escape(link.label, False)}</a>'
        text = part.text and _part(replace(part, link=None), detail)
        return " · ".join(filter(None, (text, anchor)))
    if detail == "sparing":
        text = escape(part.text, False)
        return f"<pre>{text}</pre>" if part.kind == "code" or _LIVE.search(part.text) else text
    if part.kind == "title" and part.syntax:
        return "\n".join(_part(each, detail) for each in split_title(part))
    if styled := spans(part, inline=detail == "full"):
        text = "".join(_styled(*span) for span in styled)
        return f"<blockquote>{text}</blockquote>" if part.kind == "code" else text
    if part.kind == "code":
        text = escape(part.text, False)
        if part.syntax:
            text = f'<code class="language-{escape(part.syntax)}">{text}</code>'
        return f"<pre>{text}</pre>"
    if part.at is not None:
        local = f'<tg-time unix="{int(part.at)}" format="dt">{utc(part.at)}</tg-time>'
        return _styled(part.text, part.kind).replace(utc(part.at), local)
    return _styled(part.text, part.kind)


def _styled(text: str, style: str) -> str:
    if style == "code":
        return f"<code>{escape(text, False)}</code>"
    pieces = []
    for index, piece in enumerate(_LIVE.split(text)):
        tag, piece = "code" if index % 2 else _TAGS.get(style), escape(piece, False)
        pieces.append(f"<{tag}>{piece}</{tag}>" if tag and piece else piece)
    return "".join(pieces)


def keyboard(view: View) -> InlineKeyboardMarkup:
    listed = [part.button for part in view.body if part.button]
    pairs = (listed[start : start + 2] for start in range(0, len(listed), 2))
    return InlineKeyboardMarkup(
        [
            [InlineKeyboardButton(button.label, callback_data=button.token) for button in row]
            for row in (*pairs, *view.rows, view.exits)
            if row
        ]
    )


def markup(view: View) -> InlineKeyboardMarkup | ForceReply | None:
    if view.wants_reply:
        return ForceReply(selective=bool(view.mentions))
    return keyboard(view) if view.rows or any(part.button for part in view.body) else None
