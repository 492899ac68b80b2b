"""One declaration gives a field its parsing and its schemas."""

from dataclasses import MISSING, dataclass
from typing import Annotated

import pytest

from askgate import Decision, InvalidInput
from askgate.core.model.asks import Gate, Question, Request
from askgate.core.model.inputs import FLAG, choice, text
from askgate.core.parsing.replies import ReplyBody, parse_reply_body
from askgate.core.parsing.requests import Redemption
from askgate.core.parsing.schemas import for_api, for_model
from askgate.core.parsing.shapes import declared, parse
from askgate.core.runs.values import RunRequest
from askgate.server.schemas import SCHEMAS


@dataclass(frozen=True, kw_only=True)
class Verdict:
    decision: Annotated[Decision, choice(Decision)]
    why: Annotated[str | None, text(5), "A word."] = None
    loud: Annotated[bool, FLAG] = True


def test_a_declaration_is_parsed():
    verdict = parse(Verdict, {"decision": "Skip", "why": " "})
    assert verdict == Verdict(decision=Decision.SKIP) and verdict.decision is Decision.SKIP
    assert not parse(Verdict, {"decision": "skip", "loud": "no"}).loud


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({}, "decision: is missing or empty"),
        ({"decision": "skp"}, "Did you mean 'skip'"),
        ({"decision": "skip", "why": "sixsix"}, "why: 6 characters are past the limit of 5"),
        ({"decision": "skip", "lowd": True}, "Did you mean 'loud'"),
    ],
)
def test_a_declaration_is_enforced(body, message):
    with pytest.raises(InvalidInput, match=message):
        parse(Verdict, body)


def test_a_declaration_is_described():
    why = {"type": "string", "description": "A word."}
    properties = for_api(Verdict)["properties"]
    assert properties["why"] == why | {"minLength": 1, "maxLength": 5}
    assert properties["loud"] == {"type": "boolean", "default": True}
    assert for_model(Verdict, "why") == {"why": why}
    assert for_model(Verdict, why="Be brief.")["why"] == why | {"description": "Be brief."}


@pytest.mark.parametrize(
    ("name", "shape", "worked_out"),
    [
        ("NewAsk", Request, set()),
        ("NewQuestion", Question, {"key"}),
        ("NewGate", Gate, {"action"}),
        ("Reply", ReplyBody, set()),
        ("Redemption", Redemption, set()),
        ("NewRun", RunRequest, set()),
    ],
)
def test_openapi_requires_what_has_no_default(name, shape, worked_out):
    needed = {field for field, (*_, default) in declared(shape).items() if default is MISSING}
    assert set(SCHEMAS[name].get("required", ())) == needed - worked_out


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({}, "exactly one"),
        ({"text": "yes", "decision": "cancel"}, "exactly one"),
        ({"decision": " "}, "decision: is missing or empty"),
        ({"answers": {"a": [""]}}, r"answers\.a\[0\]: is missing or empty"),
    ],
)
def test_a_malformed_reply_is_refused_with_its_cause(body, message):
    with pytest.raises(InvalidInput, match=message):
        parse_reply_body(body)
