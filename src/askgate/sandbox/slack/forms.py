"""What one person has picked or typed in a message or view: Slack's `state.values`.

A pick can outlive an update only if its block id, action id and option stay the same.
"""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from askgate.sandbox.slack.blocks import is_date, is_number
from askgate.sandbox.slack.display import controls
from askgate.sandbox.values import Json, find_label, utf16_length

# By block id and action id: the chosen options' values, or the typed text.
Picks = dict[tuple[str, str], Any]

_MULTI = ("checkboxes", "multi_static_select")
# For each input that is typed into: its name in the state, and the field that presets it.
_TYPED = {
    "plain_text_input": ("value", "initial_value"),
    "number_input": ("value", "initial_value"),
    "datepicker": ("selected_date", "initial_date"),
}


def _key(element: Json) -> tuple[str, str]:
    return element["block_id"], element["action_id"]


def _value(picks: Picks, element: Json) -> Json:
    if element["type"] in _TYPED:
        name, preset = _TYPED[element["type"]]
        return {name: picks.get(_key(element), element.get(preset)) or None}
    if _key(element) in picks:
        chosen = [each for each in element["options"] if each["value"] in picks[_key(element)]]
    else:
        initial = element.get("initial_option")
        chosen = [initial] if initial else element.get("initial_options", [])
    if element["type"] in _MULTI:
        return {"selected_options": chosen}
    return {"selected_option": chosen[0] if chosen else None}


def state(picks: Picks, blocks: list[Json]) -> Json:
    values: Json = {}
    for element in controls(blocks):
        if element["type"] != "button":
            entry = {"type": element["type"]} | _value(picks, element)
            values.setdefault(element["block_id"], {})[element["action_id"]] = entry
    return {"values": values}


def carry_over(picks: Picks, before: list[Json], after: list[Json]) -> Picks:
    """What was on screen stays where the ids do, whatever is now meant to start out selected."""
    staying, kept = set(map(_key, controls(after))), {}
    for element in controls(before):
        if "options" in element and _key(element) in staying:
            (shown,) = _value(picks, element).values()
            options = shown if isinstance(shown, list) else filter(None, [shown])
            kept[_key(element)] = [option["value"] for option in options]
    return kept


def pick(picks: Picks, element: Json, labels: str | Sequence[str]) -> Json:
    """Record a selection, and return the action that reports it."""
    labels = [labels] if isinstance(labels, str) else labels
    if element["type"] not in _MULTI and len(labels) != 1:
        raise ValueError(f"{element['type']} takes exactly one option")
    options = element["options"]
    shown = [option["text"]["text"] for option in options]
    picks[_key(element)] = [options[find_label(label, shown)]["value"] for label in labels]
    named = ("type", "block_id", "action_id", "placeholder")
    return {name: element[name] for name in named if name in element} | _value(picks, element)


def _takes(element: Json, text: str) -> bool:
    if element["type"] == "datepicker":
        return is_date(text)
    if element["type"] == "number_input":
        least, most = element.get("min_value", "-inf"), element.get("max_value", "inf")
        fits = is_number(text, decimal=element["is_decimal_allowed"])
        return fits and Decimal(least) <= Decimal(text) <= Decimal(most)
    return bool(utf16_length(text) <= element.get("max_length", 3000))


def type_into(picks: Picks, blocks: list[Json], text: str) -> None:
    """Fill the first typed input, then refuse what Slack's client would not let through."""
    inputs = [each for each in controls(blocks) if each["type"] in _TYPED]
    if text:
        if not inputs or not _takes(inputs[0], text):
            raise ValueError("The modal has no input that takes this text")
        picks[_key(inputs[0])] = text
    required = [each for each in blocks if each["type"] == "input" and not each.get("optional")]
    for element in controls(required):
        if not any(_value(picks, element).values()):
            raise ValueError(f"The required input {element['block_id']} is empty")
