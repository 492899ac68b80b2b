"""The keywords are written out for type checkers. They must say what the declared fields say."""

from typing import get_type_hints

import pytest

from askgate.api.keywords import FunctionDetails, GateDetails, QuestionDetails
from askgate.core.model.asks import Gate, Question, Request

# Python callers give these as plain values, which are then parsed.
UNPARSED = {"expires", "options", "questions", "attachments", "min", "max"}
FOR_THE_HOOK = {"follow_up"}


@pytest.mark.parametrize(
    ("keywords", "part", "not_keywords"),
    [
        (QuestionDetails, Question, {"gate", "text", "notify"}),
        (GateDetails, Gate, {"gate", "questions", "title"}),
        (
            FunctionDetails,
            Gate,
            {"gate", "questions", "title", "action", "supersedes", "standing", "notify"},
        ),
    ],
)
def test_the_keywords_are_the_declared_fields(keywords, part, not_keywords):
    declared, typed = get_type_hints(Request) | get_type_hints(part), get_type_hints(keywords)
    assert typed.keys() == declared.keys() - not_keywords - FOR_THE_HOOK | {"idempotency_key"}
    for name in typed.keys() & declared.keys() - UNPARSED:
        assert typed[name] in (declared[name], declared[name] | None), name
