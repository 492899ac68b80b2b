"""Views as Block Kit.

Callers' and people's text goes only into `plain_text` and `rich_text`, where Slack reads no
markup, or into the top-level text, escaped and with parsing off. Slack does not say what
`plain_text` does with line breaks or entities, so text with either is `rich_text`.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from urllib.parse import quote

from askgate.bots.slack.client import Json
from askgate.core.bot import Traits
from askgate.core.cards.paging import paginate
from askgate.core.cards.styles import OWN, Span, spans, split_title
from askgate.core.cards.text import clip
from askgate.core.model.views import (
    Button,
    Dialog,
    Field,
    Limits,
    Part,
    View,
    utc,
    utf16_size,
    with_link_as_text,
)

REF_BLOCK = "ref"


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _fenced(text: str) -> str:
    """Nothing escapes a backtick, and three of them would end a code block."""
    return text.replace("```", "``⟨U+0060⟩")


TRAITS = Traits(
    # With a batch's controls this stays near 8,000 characters and within 50 blocks.
    rich=Limits(body=4000, footer=900, parts=20, forms=True),
    # chat.update takes 4,000 characters of text, counted after escaping.
    plain=Limits(
        body=2800, footer=800, parts=20, size=lambda text: utf16_size(escape(_fenced(text)))
    ),
    inline=("command",),
    threads=True,
)
_TEXT = Limits(body=3000, footer=0, parts=1)  # One text object.
_HEADER = 150
_RADIO = 10
_INPUT = 3000
_NOT_FOR_PLAIN_TEXT = re.compile(r"\n|&#?\w+;")


def message(view: View, *, literal: bool = False) -> Json:
    """Only chat.postMessage can turn styling off and so be `literal`."""
    mentions = " ".join(_ping(each.account.partition(":")[2]) for each in view.mentions)
    if view.plain:
        text = _plain_text((*view.body, *view.footer), literal)
        text, blocks = "\n".join(filter(None, [mentions, escape(text), view.ref])), []
    else:
        lead = next((part for part in view.body if part.kind == "title"), view.body[0])
        text = f"{mentions} {escape(clip(view.lead or lead.text, 150))}".strip()
        blocks = _blocks(view, mentions)
    return {"text": text, "blocks": blocks, "parse": "none", "link_names": False}


def _plain_text(parts: tuple[Part, ...], literal: bool) -> str:
    parts = tuple(map(with_link_as_text, parts))
    if any(part.syntax in OWN for part in parts):
        # Only a fence tells a value from the label after it. `Limits.parts` bounds their cost.
        return "\n".join(
            _fence(part.text)
            if part.kind == "code" or "```" in part.text
            else _plain_text((Part(part.text),), literal)
            for part in parts
        )
    text = "\n".join(part.text for part in parts)
    return _fence(text) if not literal and re.search(r"[*_~`]", text) else text


def _fence(text: str) -> str:
    return f"```\n{_fenced(text)}\n```"


def _ping(member_or_group: str) -> str:
    return f"<{'!subteam^' if member_or_group.startswith('S') else '@'}{member_or_group}>"


def home(view: View) -> Json:
    return {"type": "home", "blocks": _blocks(view, "")}


def private_reply(text: str, view: View | None = None) -> Json:
    """The response to a slash command."""
    blocks = _blocks(view, "") if view else list(_part(Part(text)))
    summary = escape(clip(text, 150))
    return {"response_type": "ephemeral", "text": summary, "mrkdwn": False, "blocks": blocks}


def _plain(text: str) -> Json:
    return {"type": "plain_text", "text": text, "emoji": False}


def _markup(text: str) -> Json:
    return _section({"type": "mrkdwn", "text": text, "verbatim": True})


def _section(text: Json) -> Json:
    return {"type": "section", "text": text, "expand": True}  # Or Slack may fold it.


def _blocks(view: View, mentions: str) -> list[Json]:
    blocks = [_markup(mentions)] if mentions else []
    fields = {field.question: field for field in view.fields}
    # Small print goes to the foot, so that nothing stands between a question and its buttons.
    body = list(view.body)
    notes = [body.pop()] if body[-1].kind == "byline" and len(body) > 1 else []
    for part, following in zip(body, (*body[1:], None), strict=True):
        blocks += _part(part)
        if part.question in fields and (following is None or following.question != part.question):
            blocks += _field(fields.pop(part.question), labelled=False)
    for field in fields.values():  # Their text is further down, in the thread.
        blocks += _field(field, labelled=True)
    standing = list(takewhile(lambda part: part.kind != "note", view.footer))
    for part in standing:
        blocks += _part(part)
    # Slack wraps buttons itself, so the rows that suit a phone's keyboard are joined.
    if buttons := [_button(button) for row in view.rows for button in row]:
        blocks.append({"type": "actions", "elements": buttons})
    if view.exits:
        blocks.append({"type": "actions", "elements": [_button(button) for button in view.exits]})
    for part in (*view.footer[len(standing) :], *notes):
        blocks += _part(part)
    if view.ref:
        blocks.append({"type": "context", "block_id": REF_BLOCK, "elements": [_plain(view.ref)]})
    return blocks


def _part(part: Part) -> Iterator[Json]:
    if part.link:
        linked = _markup(f"<{escape(part.link.url)}|{escape(part.link.label)}>")["text"]
        yield {"type": "context", "elements": [*([_plain(part.text)] if part.text else []), linked]}
    elif part.button:
        yield _section(_plain(part.text)) | {"accessory": _button(part.button)}
    elif part.at is not None:
        local = f"<!date^{int(part.at)}^{{date_short_pretty}} {{time}}|{utc(part.at)}>"
        text = _markup(escape(part.text).replace(utc(part.at), local))["text"]
        yield {"type": "context", "elements": [text]}
    elif part.kind == "title" and part.syntax:
        for each in split_title(part):
            yield from _part(each)
    elif styled := spans(part):
        kind = "rich_text_quote" if part.kind == "code" else "rich_text_section"
        yield _rich(kind, [_span(each) for each in styled])
    elif part.kind == "code":
        yield _rich("rich_text_preformatted", [{"type": "text", "text": part.text}])
    elif part.kind == "strong":
        bold = {"type": "text", "text": part.text, "style": {"bold": True}}
        yield _rich("rich_text_section", [bold])
    elif (
        part.kind == "link"
        and len(link := escape(quote(part.text, safe="%/:?#[]@!$&'()*+,;=~"))) < 2990
    ):
        yield _markup(f"<{link}>")
    elif part.kind == "title" and clip(part.text, _HEADER) == part.text:
        yield {"type": "header", "text": _plain(part.text)}
    elif _NOT_FOR_PLAIN_TEXT.search(part.text):
        style = {"style": {"italic": True}} if part.kind in ("note", "byline") else {}
        yield _rich("rich_text_section", [{"type": "text", "text": part.text} | style])
    else:
        for (piece,) in paginate([part], _TEXT, _TEXT.body):
            if part.kind in ("note", "byline"):
                yield {"type": "context", "elements": [_plain(piece.text)]}
            else:
                yield _section(_plain(piece.text))


def _span(span: Span) -> Json:
    text, style = span
    return {"type": "text", "text": text} | ({"style": {style: True}} if style else {})


def _rich(kind: str, elements: list[Json]) -> Json:
    return {"type": "rich_text", "elements": [{"type": kind, "elements": elements}]}


def _button(button: Button) -> Json:
    style = {"style": button.tone} if button.tone else {}
    label = _plain(button.label)
    return {
        "type": "button",
        "text": label,
        "action_id": button.token,
        "value": button.token,
    } | style


def _field(field: Field, labelled: bool) -> Iterator[Json]:
    options = [
        {"text": _plain(choice.label), "value": choice.token}
        | ({"description": _plain(choice.description)} if choice.description else {})
        for choice in field.choices
    ]
    element: Json = {"action_id": field.token, "options": options}
    if picked := [options[index] for index in field.picked]:
        element |= {"initial_options": picked} if field.multi else {"initial_option": picked[0]}
    other = [_button(field.other)] if field.other else []
    # A redraw may keep a selection while these ids stay the same, and cannot once they change.
    block = {"block_id": field.token}
    if len(options) > _RADIO:
        kind = "multi_static_select" if field.multi else "static_select"
        yield block | _section(_plain(field.label)) | {"accessory": element | {"type": kind}}
        if other:
            yield {"type": "actions", "elements": other}
        return
    if labelled:
        yield _section(_plain(field.label))
    picker = (
        [element | {"type": "checkboxes" if field.multi else "radio_buttons"}] if options else []
    )
    yield block | {"type": "actions", "elements": picker + other}


def _input(dialog: Dialog) -> Json:
    if dialog.type == "text":
        return {"type": "plain_text_input", "multiline": True, "max_length": _INPUT}
    if dialog.type == "date":
        return {"type": "datepicker"}
    bounds = {"min_value": dialog.min, "max_value": dialog.max}
    element = {"type": "number_input", "is_decimal_allowed": dialog.type == "number"}
    return element | {name: bound for name, bound in bounds.items() if bound}


def modal(dialog: Dialog, state: str) -> Json:
    element = _input(dialog) | {"action_id": "text"}
    return {
        "type": "modal",
        "callback_id": "askgate",
        "private_metadata": state,
        "title": _plain(clip(dialog.title, 24)),
        "submit": _plain(clip(dialog.submit, 24)),
        "close": _plain(clip(dialog.close, 24)),
        "blocks": [
            {"type": "input", "block_id": "text", "label": _plain(dialog.label), "element": element}
        ],
    }
