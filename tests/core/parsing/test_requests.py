import json

import pytest

from askgate import InvalidInput
from askgate.core.parsing.documents import parse_document
from askgate.core.parsing.requests import parse_request


def read(text):
    return parse_request(parse_document(text.encode(), "ask.yaml"), "ask.yaml")


def question(**more):
    return {"questions": [{"text": "Which?", "options": ["a"]} | more]}


def test_values_stay_the_text_that_was_typed():
    request = read("questions:\n- text: Which?\n  options: [no, on, 1.10, 010, 1e3, null, ~]")
    values = [option.value for option in request.questions[0].options]
    assert values == ["no", "on", "1.10", "010", "1e3", "null", "~"]
    request = read('{"questions": [{"text": "Which?", "options": [1.10, 7]}]}')
    assert [option.value for option in request.questions[0].options] == ["1.10", "7"]


def test_metadata_keeps_its_types_where_that_loses_nothing():
    request = read("gate: {title: t}\nmetadata: {n: 7, v: 1.10, f: 1.5, ok: true, s: '7', z: null}")
    assert request.metadata == {"n": 7, "v": "1.10", "f": 1.5, "ok": True, "s": "7", "z": None}
    assert request.gate.action == "t"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({}, "either `questions` or a `gate`"),
        (question() | {"gate": {"title": "t"}}, "exactly one"),
        (question(options=[]), "needs `options` or `allow_free_text"),
        (question(options=["a", {"value": "a", "label": "b"}]), "used twice"),
        ({"questions": question(key="k")["questions"] * 2}, "used twice"),
        (question(multiselect=True), "Did you mean 'multi_select'"),
        (question(text=" "), "missing or empty"),
        (question(text="\ud800"), "not valid Unicode"),
        (question() | {"url": "javascript:alert(1)"}, "https://"),
        (question() | {"route": ""}, "missing or empty"),
        (question() | {"metadata": float("nan")}, "not a JSON value"),
        (question() | {"expires": -1}, "not a duration"),
        ({"gate": {"title": "t", "action": ""}}, "missing or empty"),
        ({"gate": {"title": "t", "kind": "optinal"}}, "Did you mean 'optional'"),
    ],
)
def test_a_malformed_ask_is_refused_with_its_cause(body, message):
    with pytest.raises(InvalidInput, match=message):
        parse_request(body)


@pytest.mark.parametrize(
    ("limit", "make"),
    [
        (20, lambda n: {"questions": question()["questions"] * n}),
        (100, lambda n: question(options=[str(each) for each in range(n)])),
        (500, lambda n: question(options=["x" * n])),
        (10_000, lambda n: question(text="x" * n)),
        (10_000, lambda n: question() | {"context": "x" * n}),
        (100_000, lambda n: {"gate": {"title": "t", "action": "x" * n}}),
    ],
)
def test_each_limit_is_exact_and_named(limit, make):
    assert parse_request(make(limit)).title
    with pytest.raises(InvalidInput, match=f"limit of {limit:,}"):
        parse_request(make(limit + 1))


def test_an_ask_is_no_larger_from_python_than_over_http():
    options = [{"label": str(n), "description": "x" * 10_000} for n in range(100)]
    with pytest.raises(InvalidInput, match="1 MB"):
        parse_request(question(options=options))


@pytest.mark.parametrize(
    "text",
    [
        "[" * 33 + "]" * 33,
        "[" * 400_000,
        "a: " + "[" * 100_000,
        "a0: &a0 [x, x]\n"
        + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25)),
        "a: &a " + "[" * 20 + "]" * 20 + "\nb: " + "[" * 20 + "*a" + "]" * 20,
    ],
    ids=["json", "deep json", "deep yaml", "alias bomb", "deep by alias"],
)
def test_depth_and_alias_expansion_are_bounded(text):
    with pytest.raises(InvalidInput, match="past the limit"):
        parse_document(text.encode(), "ask.yaml")
    assert parse_document(json.dumps(json.loads("[" * 32 + "]" * 32)).encode(), "ask.json")


def test_an_error_in_a_file_gives_its_line():
    with pytest.raises(InvalidInput, match=r"ask\.yaml:3: questions\[0\]\.optoins: .*'options'"):
        read("questions:\n- text: Which?\n  optoins: [a]")
    with pytest.raises(InvalidInput, match="given twice"):
        read('{"route": "a", "route": "b"}')
