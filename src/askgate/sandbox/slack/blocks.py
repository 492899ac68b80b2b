"""Block Kit's shapes and limits, as Slack's own type definitions give them.

Slack does not say how it counts characters, so lengths are in UTF-16 units, the larger count.
"""

import json
import re
from collections.abc import Callable, Iterator
from datetime import date
from decimal import Decimal
from typing import Any, NoReturn

from askgate.sandbox.values import Json, Violation, utf16_length

# Undocumented; the smallest size at which `msg_blocks_too_long` has been reported is just above.
MAX_TOTAL_TEXT = 11_000

Rule = Callable[[Any, str], None]


def _refuse(problem: str, path: str) -> NoReturn:
    raise Violation("invalid_blocks", detail=f"{problem} [json-pointer:{path}]")


def _string(most: int, least: int = 1) -> Rule:
    def check(value: Any, path: str) -> None:
        if not isinstance(value, str) or not least <= utf16_length(value) <= most:
            _refuse(f"must be a string of {least} to {most} characters", path)

    return check


def _among(*allowed: Any) -> Rule:
    def check(value: Any, path: str) -> None:
        if value not in allowed:
            _refuse(f"must be one of {allowed}", path)

    return check


def _number(most: int) -> Rule:
    def check(value: Any, path: str) -> None:
        if not isinstance(value, int) or not 0 <= value <= most:
            _refuse(f"must be a number up to {most}", path)

    return check


def is_number(text: Any, *, decimal: bool = True) -> bool:
    pattern = r"-?(\d+|\d*\.\d+)" if decimal else r"-?\d+"
    return isinstance(text, str) and bool(re.fullmatch(pattern, text, re.ASCII))


def is_date(text: Any) -> bool:
    try:
        return bool(date.fromisoformat(text).isoformat() == text)
    except (TypeError, ValueError):
        return False


def _such(test: Callable[[Any], bool], what: str) -> Rule:
    def check(value: Any, path: str) -> None:
        if not test(value):
            _refuse(f"must be {what}", path)

    return check


def _list(item: Rule, most: int, least: int = 1, unique: str = "") -> Rule:
    def check(value: Any, path: str) -> None:
        if not isinstance(value, list) or not least <= len(value) <= most:
            _refuse(f"must be a list of {least} to {most} items", path)
        for index, each in enumerate(value):
            item(each, f"{path}/{index}")
        ids = [each[unique] for each in value if unique in each]
        if len(ids) != len(set(ids)):
            _refuse(f"{unique} must be unique", path)

    return check


def _object(required: dict[str, Rule], **optional: Rule) -> Rule:
    rules = required | optional

    def check(value: Any, path: str) -> None:
        if not isinstance(value, dict):
            _refuse("must be an object", path)
        for name in required.keys() - value.keys():
            _refuse(f"missing required field: {name}", path)
        for name in value.keys() - rules.keys() - {"type"}:
            _refuse(f"invalid additional property: {name}", path)
        for name in value.keys() & rules.keys():
            rules[name](value[name], f"{path}/{name}")
        # What starts out selected must be on offer.
        for option in value.get("initial_options") or [value.get("initial_option")]:
            if option and option not in value["options"]:
                _refuse("an initial option must equal one of the options", path)

    return check


def _typed(**shapes: Rule) -> Rule:
    def check(value: Any, path: str) -> None:
        if not isinstance(value, dict) or value.get("type") not in shapes:
            _refuse(f"type must be one of {list(shapes)}", path)
        shapes[value["type"]](value, path)

    return check


def _plain(most: int) -> Rule:
    return _typed(plain_text=_object({"text": _string(most)}, emoji=_FLAG))


def _text(most: int) -> Rule:
    return _typed(plain_text=_plain(most), mrkdwn=_object({"text": _string(most)}, verbatim=_FLAG))


def _choice(label: Rule, most: int, *, multi: bool, **more: Rule) -> Rule:
    # Sources give 75 or 150 for a value; only the smaller is safe.
    option = _object({"text": label, "value": _string(75)}, description=label)
    more |= {"initial_options": _list(option, most)} if multi else {"initial_option": option}
    options = {"options": _list(option, most)}
    return _object(options, action_id=_ID, confirm=_CONFIRM, focus_on_load=_FLAG, **more)


_FLAG, _ID, _STYLE = _among(True, False), _string(255), _among("primary", "danger")
_CONFIRM = _object(
    {"title": _plain(100), "text": _text(300), "confirm": _plain(30), "deny": _plain(30)},
    style=_STYLE,
)
_BUTTON = _object(
    {"text": _plain(75)},
    action_id=_ID,
    value=_string(2000),
    url=_string(3000),
    style=_STYLE,
    confirm=_CONFIRM,
    accessibility_label=_string(75),
)
_CHOICES = {
    "radio_buttons": _choice(_text(75), 10, multi=False),
    "checkboxes": _choice(_text(75), 10, multi=True),
    "static_select": _choice(_plain(75), 100, multi=False, placeholder=_plain(150)),
    "multi_static_select": _choice(
        _plain(75), 100, multi=True, placeholder=_plain(150), max_selected_items=_number(100)
    ),
}
_TEXT_INPUT = _object(
    {},
    action_id=_ID,
    placeholder=_plain(150),
    initial_value=_string(3000, 0),
    multiline=_FLAG,
    min_length=_number(3000),
    max_length=_number(3000),
    focus_on_load=_FLAG,
)
_DATEPICKER = _object(
    {},
    action_id=_ID,
    placeholder=_plain(150),
    initial_date=_such(is_date, "a date as YYYY-MM-DD"),
    confirm=_CONFIRM,
    focus_on_load=_FLAG,
)


def _number_input(value: Any, path: str) -> None:
    decimal = bool(value.get("is_decimal_allowed"))
    number = _such(lambda text: is_number(text, decimal=decimal), "a string with such a number")
    _object(
        {"is_decimal_allowed": _FLAG},
        action_id=_ID,
        placeholder=_plain(150),
        initial_value=number,
        min_value=number,
        max_value=number,
        focus_on_load=_FLAG,
    )(value, path)
    if Decimal(value.get("min_value", "-inf")) > Decimal(value.get("max_value", "inf")):
        _refuse("min_value cannot be greater than max_value", path)


_CONTROL = _typed(button=_BUTTON, datepicker=_DATEPICKER, **_CHOICES)
_UNBOUNDED = 1_000_000
_RICH_STYLE = _object({}, bold=_FLAG, italic=_FLAG, strike=_FLAG, code=_FLAG)
_RICH_LEAF = _typed(
    text=_object({"text": _string(_UNBOUNDED)}, style=_RICH_STYLE),
    link=_object({"url": _string(3000)}, text=_string(_UNBOUNDED), style=_RICH_STYLE),
    user=_object({"user_id": _ID}, style=_RICH_STYLE),
    broadcast=_object({"range": _among("here", "channel", "everyone")}),
    emoji=_object({"name": _ID}),
)
_RICH_RUN = _object({"elements": _list(_RICH_LEAF, _UNBOUNDED)}, border=_number(1))
_RICH_LIST = _object(
    {
        "style": _among("bullet", "ordered"),
        "elements": _list(_typed(rich_text_section=_RICH_RUN), _UNBOUNDED),
    },
    indent=_number(8),
    offset=_number(_UNBOUNDED),
    border=_number(1),
)
_RICH_PART = _typed(
    rich_text_section=_RICH_RUN,
    rich_text_preformatted=_RICH_RUN,
    rich_text_quote=_RICH_RUN,
    rich_text_list=_RICH_LIST,
)
_BLOCK = _typed(
    header=_object({"text": _plain(150)}, block_id=_ID),
    divider=_object({}, block_id=_ID),
    section=_object(
        {},
        text=_text(3000),
        fields=_list(_text(2000), 10),
        accessory=_CONTROL,
        expand=_FLAG,
        block_id=_ID,
    ),
    context=_object({"elements": _list(_text(3000), 10)}, block_id=_ID),
    actions=_object(
        {"elements": _list(_CONTROL, 25, unique="action_id")},
        block_id=_ID,
    ),
    input=_object(
        {
            "label": _plain(2000),
            "element": _typed(
                plain_text_input=_TEXT_INPUT,
                number_input=_number_input,
                datepicker=_DATEPICKER,
                **_CHOICES,
            ),
        },
        hint=_plain(2000),
        optional=_FLAG,
        dispatch_action=_FLAG,
        block_id=_ID,
    ),
    rich_text=_object({"elements": _list(_RICH_PART, _UNBOUNDED)}, block_id=_ID),
)


def _blocks(most: int) -> Rule:
    def block(value: Any, path: str) -> None:
        _BLOCK(value, path)
        if value["type"] == "section" and not value.keys() & {"text", "fields"}:
            _refuse("a section needs text or fields", path)

    return _list(block, most, least=0, unique="block_id")


_MODAL = _object(
    {"title": _plain(24), "blocks": _blocks(100)},
    submit=_plain(24),
    close=_plain(24),
    private_metadata=_string(3000, 0),
    callback_id=_ID,
    external_id=_ID,
    clear_on_close=_FLAG,
    notify_on_close=_FLAG,
)


def _texts(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        if isinstance(node.get("text"), str):
            yield node["text"]
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _texts(child)


def check_blocks(blocks: Any) -> None:
    if not isinstance(blocks, list):
        raise Violation("invalid_blocks_format")
    _blocks(50)(blocks, "/blocks")
    if sum(map(utf16_length, _texts(blocks))) > MAX_TOTAL_TEXT:
        raise Violation("msg_blocks_too_long")


def check_view(view: Json) -> None:
    try:
        _typed(modal=_MODAL, home=_object({"blocks": _blocks(100)}))(view, "/view")
        if "submit" not in view and any(block["type"] == "input" for block in view["blocks"]):
            _refuse("a view with an input needs submit", "/view")
    except Violation as violation:
        raise Violation("invalid_arguments", **violation.extra) from None
    if len(json.dumps(view, ensure_ascii=False).encode()) > 250_000:
        raise Violation("view_too_large")
