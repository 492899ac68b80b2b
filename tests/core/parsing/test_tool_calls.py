"""What models really send to the asking tools."""

import pytest

from askgate.core.errors import InvalidInput
from askgate.core.parsing.requests import parse_request
from askgate.core.parsing.tool_calls import APPROVAL, ASK_ASYNC, CLARIFY
from askgate.core.runs.tools import as_request
from askgate.core.runs.unparsed import is_unparsed_call


def asked(tool=CLARIFY, **arguments):
    (question,) = as_request(tool, arguments, "default").questions
    return question


@pytest.mark.parametrize(
    ("sent", "labels"),
    [
        ('["EU", "US"]', ["EU", "US"]),
        (" ['EU', 'US'] ", ["EU", "US"]),
        ("[EU, US]", ["EU", "US"]),
        (['["EU", "US"]'], ["EU", "US"]),
        ('[{"label": "EU", "value": ""}, "US"]', ["EU", "US"]),
        (["EU", "", None, "US", "EU"], ["EU", "US"]),
        ("[1.10, 2]", ["1.10", "2"]),
        ([0, "null"], ["0", "null"]),
        ({"label": "EU"}, ["EU"]),
        ("[draft]", ["[draft]"]),
        ("Paris, France", ["Paris, France"]),
        (["[1, 2]", "[3, 4]"], ["[1, 2]", "[3, 4]"]),
        *((blank, []) for blank in ("", " ", "[]", "{}", "null", None, [], {}, [""])),
    ],
)
def test_options(sent, labels):
    for question in (
        asked(questions=[{"text": "Which?", "options": sent, "allow_free_text": False}]),
        asked(question="Which?", choices=sent),
        asked(ASK_ASYNC, question="Which?", choices=sent),
        asked(ASK_ASYNC, text="Which?", options=sent),
    ):
        assert [option.label for option in question.options] == labels
        assert labels or question.allow_free_text


@pytest.mark.parametrize(
    "questions",
    [
        "Why?",
        ["Why?"],
        {"question": "Why?"},
        '[{"text": "Why?"}]',
        ['{"text": "Why?"}'],
        [{"text": "Why?", "key": "", "header": " ", "multi_select": "", "required": ""}],
    ],
)
def test_a_question_with_no_options_is_free_text(questions):
    strict = parse_request({"questions": [{"text": "Why?", "allow_free_text": True}]})
    assert asked(questions=questions, context="") == strict.questions[0]


def test_other_callers_get_no_leniency():
    with pytest.raises(InvalidInput, match="needs `options`"):
        parse_request({"questions": [{"text": "Why?"}]})


@pytest.mark.parametrize(
    ("tool", "arguments", "start"),
    [
        (ASK_ASYNC, {"question": "?", "choices": {"a": "EU"}}, "choices: expected a list"),
        (ASK_ASYNC, {"question": "?", "choices": '["EU", "U'}, "choices: is cut off"),
        (ASK_ASYNC, {"question": "?", "choices": [["EU"], "US"]}, r"choices\[0\]: expected text"),
        (ASK_ASYNC, {"choices": ["EU"]}, "question: is missing"),
        (CLARIFY, {"questions": [{"text": "?", "options": {"a": 1}}]}, r"questions\[0\].options"),
        (APPROVAL, {"action": "x"}, "title: is missing"),
        *((APPROVAL, {"title": "Go", "action": blank}, "action: ") for blank in ("", " ", [], {})),
    ],
)
def test_an_error_names_the_tools_own_field_and_gives_an_example(tool, arguments, start):
    with pytest.raises(InvalidInput, match=f"^{start}.* Example: {{"):
        as_request(tool, arguments, "default")


@pytest.mark.parametrize("action", ['["rm", "-rf"]', "null", " a\n", "{'a': 1}"])
def test_an_action_is_exactly_what_was_sent(action):
    gate = as_request(APPROVAL, {"title": "Go", "action": action, "kind": ""}, "default").gate
    assert (gate.action, gate.kind) == (action, "required")


CALL = '{"name": "deploy", "arguments": {"target": "prod"}}'


@pytest.mark.parametrize(
    "text",
    [
        f"<tool_call>\n{CALL}\n</tool_call>",
        'I will ask. <tool_call>{"name": "unknown", "argum',
        "<think>Hm.</think>\n<tool_call>",
        f"```xml\n<tool_call>{CALL}</tool_call>\n```",
        f"[TOOL_CALLS] [{CALL}]",
        "<|python_tag|>deploy.call()",
        "<function=deploy><parameter=target>prod</parameter></function>",
        "```tool_code\nprint(deploy())\n```",
        CALL,
        f"Now I call it:\n```json\n{CALL}\n```",
        'deploy(target="prod")',
    ],
)
def test_a_call_that_came_as_text(text):
    assert is_unparsed_call(text, ["deploy"])


@pytest.mark.parametrize(
    "text",
    [
        "Qwen wraps each call in a <tool_call> tag, which the server parses.",
        "`<tool_call>` starts a call.",
        'Like this:\n```\n<tool_call>{"name": "f", "arguments": {}}</tool_call>\n```\nThat is all.',
        '{"name": "Ana", "arguments": ["for", "against"]}',
        "deploy went well.",
    ],
)
def test_a_result_that_only_speaks_of_calls(text):
    assert not is_unparsed_call(text, ["deploy"])
