"""Views as Telegram HTML with an inline keyboard."""

import re
from collections.abc import Iterator
from html import escape

from telegram import ForceReply, InlineKeyboardButton, InlineKeyboardMarkup

from askgate.core.bot import Traits
from askgate.core.cards.markdown import spans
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


def html(view: View) -> str:
    mentions = " ".join(map(_mention, view.mentions))
    ref = f"\n<code>{view.ref}</code>" if view.ref else ""
    text = "".join(_joined(view, sparing=False))
    if view.plain or text.count("</") + len(view.mentions) >= _MOST_ENTITIES - 1:
        text = "".join(_joined(view, sparing=True))
    return f"{mentions}\n{text}{ref}".lstrip("\n")


def _joined(view: View, sparing: bool) -> Iterator[str]:
    previous = None
    for part in (*view.body, *view.footer):
        if previous:
            together = part.question is not None and part.question == previous.question
            tight = "code" in (part.kind, previous.kind) or (
                part.kind == "note" and part in view.footer[1:]
            )
            yield "\n" if together or tight else "\n\n"
        yield _part(part, sparing)
        previous = part


def _mention(mention: Mention) -> str:
    user = Destination(mention.account).chat
    return f'<a href="tg://user?id={user}">{escape(clip(mention.name, 30), False)}</a>'


def _part(part: Part, sparing: bool) -> str:
    """A `sparing` part uses one entity at most."""
    if part.kind == "code" or (sparing and _LIVE.search(part.text)):
        return f"<pre>{escape(part.text, False)}</pre>"
    if sparing:
        return escape(part.text, False)
    if part.at is not None:
        local = f'<tg-time unix="{int(part.at)}" format="dt">{utc(part.at)}</tg-time>'
        return _styled(part.text, [part.kind]).replace(utc(part.at), local)
    if part.kind == "markdown":
        return "".join(_styled(text, sorted(styles)) for text, styles in spans(part.text))
    return _styled(part.text, [part.kind])


def _styled(text: str, styles: list[str]) -> str:
    pieces = []
    for index, piece in enumerate(_LIVE.split(text)):
        inert = index % 2 or "code" in styles
        tags = ["code"] if inert else [_TAGS[style] for style in styles if style in _TAGS]
        piece = escape(piece, False)
        for tag in tags if piece else ():
            piece = f"<{tag}>{piece}</{tag}>"
        pieces.append(piece)
    return "".join(pieces)


def keyboard(view: View) -> InlineKeyboardMarkup:
    return InlineKeyboardMarkup(
        [
            [InlineKeyboardButton(button.label, callback_data=button.token) for button in row]
            for row in (*view.rows, view.exits)
            if row
        ]
    )


def markup(view: View) -> InlineKeyboardMarkup | ForceReply | None:
    if view.wants_reply:
        return ForceReply(selective=bool(view.mentions))
    return keyboard(view) if view.rows else None
