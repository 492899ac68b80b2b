"""Read a model's call of an asking tool, forgiving the slips whose meaning is plain.

Only for models: people and programs get the strict parser. A gate's action is never touched.
"""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from askgate.core import limits
from askgate.core.errors import InvalidInput
from askgate.core.model.asks import Gate, Request
from askgate.core.parsing.documents import parse_json, parse_yaml
from askgate.core.parsing.nodes import Fields, Node
from askgate.core.parsing.requests import parse_request
from askgate.core.parsing.shapes import declared

CLARIFY = "ask_clarifying_question"
ASK_ASYNC = "ask_user_async"
APPROVAL = "request_approval"

_EXAMPLES = {
    CLARIFY: '{"questions": [{"text": "Which region?", "options": ["EU", "US"]}]}',
    ASK_ASYNC: '{"question": "Which region?", "choices": ["EU", "US"]}',
    APPROVAL: '{"title": "Deploy api", "action": "make deploy"}',
}
# From where the parser found a fault to the name that this tool has for it.
_PLACES = {
    ASK_ASYNC: {"questions[0].options": "choices", "questions[0].text": "question"},
    APPROVAL: {"gate.": ""},
}
_IN_QUESTION = {"question": "text", "choices": "options", "multiSelect": "multi_select"}
_IN_ASYNC = {"text": "question", "options": "choices"}
_ONE_QUESTION = (*_IN_QUESTION, *_IN_QUESTION.values(), "key", "header", "allow_free_text")
# Here the word null is that word. A route could be so named, and its policy must apply.
_WORDS = ("text", "question", "title", "label", "value", "key", "path", "route")


def read_arguments(tool: str, arguments: Any, known: Collection[str]) -> Fields:
    try:
        Node(arguments).entries()
        given = _filled(arguments or {})
        if tool == CLARIFY and "questions" not in given:
            flat = {name: given.pop(name) for name in _ONE_QUESTION if name in given}
            given["questions"] = [flat] if flat else []
        elif tool == ASK_ASYNC:
            given = _renamed(given, _IN_ASYNC)
        if "answers" in given:
            given["answers"] = _decoded(Node(given["answers"], path="answers")).value
        return Node(given).fields(*known)
    except InvalidInput as error:
        raise _explained(tool, error) from None


def read_request(tool: str, given: Fields, details: Mapping[str, Any]) -> Request:
    """The ask that a call stands for. `details` are its fields beside the questions or gate."""
    body: dict[str, Any]
    try:
        if tool == CLARIFY:
            if not (items := _decoded(given["questions"]).items(limits.QUESTIONS)):
                given["questions"].fail("is missing or empty. Give at least one question.")
            body = {"questions": [_question(item) for item in items]}
        elif tool == ASK_ASYNC:
            question = {"text": given["question"].value, "options": _options(given["choices"])}
            body = {"questions": [question | {"allow_free_text": True}]}
        else:
            body = {"gate": {name: given[name].value for name in declared(Gate)}}
        return parse_request({**details, **body})
    except InvalidInput as error:
        raise _explained(tool, error) from None


def _explained(tool: str, error: InvalidInput) -> InvalidInput:
    problem = str(error)
    for place, own in _PLACES.get(tool, {}).items():
        if problem.startswith(place):
            problem = own + problem.removeprefix(place)
    return InvalidInput(f"{problem} Example: {_EXAMPLES[tool]}") if tool in _EXAMPLES else error


def _filled(mapping: Mapping[str, Any]) -> dict[str, Any]:
    """Models fill in every argument, with a blank for those that they do not mean.

    A blank action stays, to be refused: its default would have something else approved.
    """

    def is_blank(name: str, value: Any) -> bool:
        if isinstance(value, str):
            return not value.strip() or (value == "null" and name not in _WORDS)
        return value in (None, [], {})

    return {k: v for k, v in mapping.items() if k == "action" or not is_blank(k, v)}


def _renamed(mapping: dict[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    return {k if names.get(k) in mapping else names.get(k, k): v for k, v in mapping.items()}


def _decoded(node: Node) -> Node:
    """A list or an object that came as text: in JSON, with Python's quotes, or with none."""
    text = node.value.strip() if isinstance(node.value, str) else ""
    if not text.startswith(("[", "{")):
        return node
    quoted = re.match(r"""[\[{\s]+["']""", text)
    with suppress(InvalidInput):
        return Node(parse_json(text, node.path), path=node.path)
    with suppress(InvalidInput):
        found = parse_yaml(text, node.path)
        if quoted or (isinstance(found, list) and len(found) > 1):  # [draft] is a label.
            return Node(found, path=node.path)
    return node.fail("is cut off, or not valid JSON.") if quoted else node


def _question(node: Node) -> Any:
    node = _decoded(node)
    given = {"text": node.value} if isinstance(node.value, str) else node.value
    if not isinstance(given, dict):
        return given
    given = _renamed(_filled(given), _IN_QUESTION)
    if given.get("type", "text") == "text":  # Filled in with zeros, they would be refused.
        given = {name: value for name, value in given.items() if name not in ("min", "max")}
    options = _options(Node(given.get("options"), path=f"{node.path}.options"))
    return given | {"options": options} | ({} if options else {"allow_free_text": True})


def _options(node: Node) -> list[Any]:
    node = _decoded(node)
    if node.value and isinstance(node.value, dict) and not node.value.keys() & {"label", "value"}:
        node.fail("expected a list of texts, not an object.")
    items = node.items(limits.OPTIONS)
    if len(items) == 1:  # The whole list, as the text of its only item.
        with suppress(InvalidInput):
            inner = _decoded(items[0])
            items = inner.items() if isinstance(inner.value, list) else items
    options: list[Any] = []
    for item in items:
        option = _filled(item.value) if isinstance(item.value, dict) else item.value
        if _filled({"label": option}) and option not in options:
            options.append(option)
    return options
