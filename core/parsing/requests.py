"""Check what a caller sends, once, at the edge. The same shape serves HTTP, files and Python."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Any

from askgate.core import limits
from askgate.core.codec import mended
from askgate.core.model.asks import Gate, Option, Question, Request, RouteName
from askgate.core.model.inputs import ACTION, DURATION, NAME, NAMES, TEXT
from askgate.core.parsing.nodes import Fields, Node
from askgate.core.parsing.shapes import build, declared, read
from askgate.core.parsing.typed_answers import (
    EXAMPLES,
    Misfit,
    canonical,
    fitted,
    is_in_order,
    span,
)


@dataclass(frozen=True, kw_only=True)
class Redemption:
    route: Annotated[str, NAME, "The route that it must have been asked on."]
    action: Annotated[str, ACTION, "The action about to run, exactly as it was asked."]
    attempt: Annotated[
        str | None, NAME, "A fresh random id. With the same one, a lost response can be retried."
    ] = None
    attachments: Annotated[
        tuple[str, ...], NAMES, "The SHA-256 of each of its files as that is now, in any order."
    ] = ()


@dataclass(frozen=True, kw_only=True)
class Withdrawal:
    reason: Annotated[str | None, TEXT, "Shown on the cards, and kept in the audit trail."] = None


@dataclass(frozen=True, kw_only=True)
class Unfreezing:
    route: RouteName


@dataclass(frozen=True, kw_only=True)
class Freezing(Unfreezing):
    reason: Annotated[str, TEXT, "Why, for the cards and the audit trail."]
    duration: Annotated[float | None, DURATION, "Default: until it is lifted."] = None


@dataclass(frozen=True, kw_only=True)
class PolicyQuery:
    route: RouteName
    action: Annotated[str | None, ACTION, "Applies the `when` entries that match it."] = None


def mend_questions(body: Any) -> Any:
    """Replace each half of an emoji. A gate is refused for one, since its action must be exact."""
    return mended(body) if isinstance(body, dict) and not body.get("gate") else body


def parse_request(body: Any, source: str = "") -> Request:
    root = Node(body, source)
    given = root.fields(*declared(Request), "supersedes")
    questions = parse_questions(given["questions"])
    gate = _gate(given["gate"]) if given["gate"] else None
    if bool(questions) == bool(gate):
        root.fail("An ask holds either `questions` or a `gate`. Give exactly one of them.")
    if supersedes := given["supersedes"].optional_name():
        if not gate or gate.supersedes not in (None, supersedes):
            given["supersedes"].fail("only a gate supersedes, and only one other gate.")
        gate = replace(gate, supersedes=supersedes)
    host = read(Request, "host", given["host"])
    request = build(Request, given, questions=questions, gate=gate, host=host and host.lower())
    if request.follow_up and not (request.run_id and _is_plain_text(questions)):
        given["follow_up"].fail("needs a `run_id`, and one question that takes only free text.")
    _require_unique("file", list(request.attachments), given["attachments"].items())
    texts = (o.label + (o.description or "") for q in questions for o in q.options)
    extra = len(str(request.metadata)) if request.metadata else 0
    if sum(map(len, texts)) + extra > limits.DOCUMENT_BYTES:
        root.fail("The ask is past the limit of 1 MB. Shorten its options or its metadata.")
    return request


def _is_plain_text(questions: tuple[Question, ...]) -> bool:
    kinds = [(each.options, each.type, each.allow_files, each.required) for each in questions]
    return kinds == [((), "text", False, True)]


def parse_questions(node: Node, extra_keys: Iterable[str] = ()) -> tuple[Question, ...]:
    items = read(Request, "questions", node)
    questions = tuple(
        _question(item, f"q{number}" if len(items) > 1 else "answer", extra_keys)
        for number, item in enumerate(items, 1)
    )
    _require_unique("key", [question.key for question in questions], items)
    return questions


def _question(node: Node, default_key: str, extra_keys: Iterable[str]) -> Question:
    given = node.fields(*declared(Question), *extra_keys)
    items = read(Question, "options", given["options"])
    key = given["key"].optional_name() or default_key
    question = build(Question, given, key=key, options=tuple(map(_option, items)))
    if not question.options and (question.allow_files or question.type != "text"):
        question = replace(question, allow_free_text=True)
    if not question.options and not question.allow_free_text:
        node.fail("a question needs `options` or `allow_free_text: true`.")
    _require_unique("value", [option.value for option in question.options], items)
    return _with_type(question, given, items)


def _with_type(question: Question, given: Fields, options: list[Node]) -> Question:
    kind, bounds = question.type, {}
    for name in ("min", "max"):
        if (text := getattr(question, name)) is None:
            continue
        if kind == "text":
            given[name].fail("needs a `type` of integer, number or date.")
        try:
            bounds[name] = canonical(kind, text)
        except Misfit:
            given[name].fail(f"expected {EXAMPLES[kind]}.")
    if kind == "text":
        return question
    question = replace(question, min=bounds.get("min"), max=bounds.get("max"))
    if len(bounds) == 2 and not is_in_order(kind, bounds["min"], bounds["max"]):
        given["min"].fail("is past `max`, so no answer would fit.")
    if question.multi_select:
        given["multi_select"].fail(f"a question of type {kind} takes one answer.")
    for option, node in zip(question.options, options, strict=True):
        with suppress(Misfit):
            if option.label == option.value == fitted(question, option.value):
                continue
        node.fail(f"expected {EXAMPLES[kind]}{span(question)}, as both its value and its label.")
    return question


def _option(node: Node) -> Option:
    if not isinstance(node.value, dict):
        text = read(Option, "label", node)
        return Option(value=text, label=text)
    given = node.fields(*declared(Option))
    given.update(value=given["value"] or given["label"], label=given["label"] or given["value"])
    return build(Option, given)


def _gate(node: Node) -> Gate:
    given = node.fields(*declared(Gate))
    # An empty action is usually an unset variable, so it is refused rather than defaulted.
    given["action"] = given["action"] or given["title"]
    return build(Gate, given)


def _require_unique(what: str, names: list[str], nodes: list[Node]) -> None:
    seen: set[str] = set()
    for name, node in zip(names, nodes, strict=True):
        if name in seen:
            node.fail(f"the {what} {name[:80]!r} is used twice. Make each one different.")
        seen.add(name)
