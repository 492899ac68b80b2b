"""Records as lines of text. Nothing that a person or caller wrote can act on whatever reads them.

JSON Lines is exact. The table and CSV spell out hidden characters, and so are not.
"""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from askgate.core.cards.text import exact, visible
from askgate.core.codec import as_json
from askgate.core.model.events import Event

_OWN_COLUMNS = ("by", "person", "account", "decision", "words", "title", "action", "digest")
_CSV_HEADER = ("id", "at", "name", "ask_id", "run_id", "route", *_OWN_COLUMNS, "details")
# Where the list separator is not a comma, a spreadsheet also starts a cell in mid-text.
_FORMULA = re.compile(r"""(^|[;\t\n])(?=(?:[^\S\t\n]|")*+[=+\-@＝＋－＠])""")
_TABLE_ROW = "{:19}  {:16}  {:19}  {:12}  {}"
_POLICY_SHOWN = ("approvers", "responders", "quorum", "self_approval")
_AS_USUAL = {"reason_required": False, "adjusting": False}


def json_lines(values: Iterable[object]) -> Iterator[str]:
    return (json.dumps(as_json(value)) for value in values)


def csv_lines(events: Iterable[Event]) -> Iterator[str]:
    yield ",".join(_CSV_HEADER)
    for event in events:
        data = dict(event.data)
        cells = {name: data.pop(name, None) for name in _OWN_COLUMNS} | as_json(event)
        cells["details"] = data or None
        yield csv_line({name: cells[name] for name in _CSV_HEADER})


def csv_line(cells: dict[str, Any]) -> str:
    def text(value: Any) -> str:
        return value if isinstance(value, str) else "" if value is None else _json(value)

    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL, lineterminator="").writerow(
        _FORMULA.sub(r"\1'", _inert(name, text(value))) for name, value in cells.items()
    )
    return line.getvalue()


def table_lines(events: Iterable[Event]) -> Iterator[str]:
    """Columns have fixed widths, so that the first line need not wait for the last."""
    for number, event in enumerate(events):
        if not number:
            yield _TABLE_ROW.format("TIME (UTC)", "ASK OR RUN", "EVENT", "ROUTE", "DETAILS")
        subject = event.ask_id or event.run_id or ""
        when = f"{event.at:%Y-%m-%d %H:%M:%S}"
        row = _TABLE_ROW.format(when, subject, event.name, event.route, _details(event.data))
        yield visible(row).rstrip()


def _details(data: dict[str, Any]) -> str:
    shown = {name: value for name, value in data.items() if value is not _AS_USUAL.get(name)}
    if isinstance(policy := shown.pop("policy", None), dict):
        listed = _POLICY_SHOWN if "action" in shown else ("responders",)
        # What is recorded beside the policy has its `when` entries applied.
        shown |= {name: policy.get(name) for name in listed if name not in shown}
        if "action" in shown:
            shown["hours"] = [window["text"] for window in policy.get("hours", ())]
        if shown.get("could_approve") == shown.get("approvers"):
            shown.pop("could_approve", None)
        if shown.get("needed") == shown.get("quorum"):
            shown.pop("needed", None)
    if membership := shown.pop("membership", None):
        shown["groups"] = {name: group["members"] for name, group in membership.items()}
    if changes := shown.pop("changes", None):
        shown["changes"] = {each["key"]: _change(each["before"], each["after"]) for each in changes}
    if shown.get("person") == shown.get("by"):
        shown.pop("by", None)
    return pairs(shown)


def _change(before: Any, after: Any) -> dict[str, Any]:
    both = {"from": before, "to": after}
    if isinstance(before, list) and isinstance(after, list):
        old, new = ({_json(each): each for each in side} for side in (before, after))
        added = [each for key, each in new.items() if key not in old]
        removed = [each for key, each in old.items() if key not in new]
        return {k: v for k, v in (("added", added), ("removed", removed)) if v} or both
    return both


def pairs(shown: dict[str, Any]) -> str:
    """Values are quoted as JSON, so that words cannot pose as another field or another line."""
    return " ".join(
        f"{name}={_inert(name, _json(value))}"
        for name, value in shown.items()
        if value not in (None, [], {})
    )


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _inert(name: str, text: str) -> str:
    return exact(text) if name == "action" else visible(text)


FORMATS: dict[str, Callable[[Iterable[Event]], Iterator[str]]] = {
    "table": table_lines,
    "csv": csv_lines,
    "jsonl": json_lines,
}
