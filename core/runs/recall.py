"""What people have already answered in this run, so that they are not asked twice.

Only questions are recalled. Every gate needs a yes of its own.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from askgate.core.errors import InvalidInput
from askgate.core.model.asks import Answer, Question, Request
from askgate.core.parsing.documents import parse_json
from askgate.core.parsing.tool_calls import ASK_ASYNC, CLARIFY
from askgate.core.runs.records import Call, RunRecord
from askgate.core.runs.tools import as_request


@dataclass(frozen=True)
class Earlier:
    answer: Answer | None
    declined: bool = False


def request_of(run: RunRecord, call: Call) -> Request | None:
    """All that a call asked. None also for one that only an earlier release would accept."""
    if call.name in (CLARIFY, ASK_ASYNC):
        with suppress(InvalidInput):
            return as_request(call.name, parse_json(call.arguments, ""), run.request.route)
    return None


def recall(run: RunRecord, request: Request) -> dict[str, Earlier]:
    """By key, for the questions that were settled before. Another context makes a new question."""
    found = {}
    for asked, context, earlier in _settled(run):
        if _plain(request.context) in ("", _plain(context)):
            for question in request.questions:
                if carried := _carried(asked, earlier, question):
                    found[question.key] = carried
    return found


def _settled(run: RunRecord) -> Iterator[tuple[Question, str | None, Earlier]]:
    for each in run.skill.clarifications:
        if each.input in run.unknown:
            yield each.question, None, Earlier(None, declined=True)
        elif isinstance(value := run.inputs.get(each.input), list):
            yield each.question, None, Earlier([str(item) for item in value])
        elif value is not None:
            yield each.question, None, Earlier(str(value))
    for call in run.calls:
        if call.ask_id and call.result and (request := request_of(run, call)):
            told = json.loads(call.result)
            for question in request.questions:
                answer = told["answers"].get(question.key)
                yield question, request.context, Earlier(answer, told["declined"] and not answer)


def _carried(old: Question, earlier: Earlier, new: Question) -> Earlier | None:
    """The answer in the new question's values, unless that offers more or rules it out."""
    if _plain(old.text) != _plain(new.text) or _plain(new.header) not in ("", _plain(old.header)):
        return None
    offered = {(_plain(o.label), text) for o in old.options for text in (o.description, None)}
    if not {(_plain(o.label), o.description) for o in new.options} <= offered:
        return None
    if new.multi_select != old.multi_select:
        return None
    if not earlier.answer:
        return earlier if earlier.declined or not new.required else None
    labels = {option.value: option.label for option in old.options}
    carried = []
    for value in [earlier.answer] if isinstance(earlier.answer, str) else earlier.answer:
        label = labels.get(value, value)
        alike = [o.value for o in new.options if _plain(o.label) == _plain(label)]
        if value in alike or len(alike) == 1:
            carried.append(value if value in alike else alike[0])
        elif new.allow_free_text and not alike and not (new.options and value in labels):
            carried.append(label)
        else:
            return None
    return Earlier(carried if new.multi_select else carried[0])


def _plain(text: str | None) -> str:
    return " ".join((text or "").casefold().split()).rstrip("?.!？。 ")
