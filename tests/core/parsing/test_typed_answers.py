from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from askgate import InvalidInput
from askgate.core.parsing.file_names import safe_name
from askgate.core.parsing.nodes import Node
from askgate.core.parsing.requests import parse_request
from askgate.core.parsing.typed_answers import Misfit, canonical
from askgate.core.skills.parameters import typed


def read(kind, text, language="en"):
    try:
        return canonical(kind, text, language)
    except Misfit as misfit:
        return misfit.readings


@pytest.mark.parametrize(
    ("kind", "text", "meant"),
    [
        *(
            ("integer", each, "1200")
            for each in ("1200", "1 200", "1_200", "1’200", "١٢٠٠", "１２００")
        ),
        ("integer", "1,200,000", "1200000"),
        ("integer", "−007", "-7"),
        ("integer", "-0", "0"),
        *(("integer", each, ()) for each in ("1,0000", "1500,000", "1000.000")),
        ("integer", "1,000", ("1000", "1")),
        ("integer", "1.234", ("1234", "1.2340")),
        *(
            ("integer", each, ())
            for each in ("1.5", "10²", "12 or 13", "12k", "1 2", "", "-", "1e99")
        ),
        *(("number", each, "1000.5") for each in ("1,000.5", "1.000,50", "1 000,5", "1000,5")),
        *(("number", each, "0.125") for each in ("0,125", "0.125", ".125", "125e-3")),
        ("number", "3.142", "3.142"),
        ("number", "1.500", ("1500", "1.5")),
        ("number", "-3,142", ("-3142", "-3.1420")),
        *(("number", each, ()) for each in ("nan", "inf", "1,2,3", "1.000.5", "5%", "½", "9" * 99)),
        *(("date", each, "2027-03-14") for each in ("2027-03-14", "2027/3/14", "14.03.2027")),
        *(
            ("date", each, "2027-03-14")
            for each in ("3/14/2027", "2027年3月14日", "Mar 14th, 2027")
        ),
        ("date", "04/04/2027", "2027-04-04"),
        ("date", "03/04/2027", ("2027-03-04", "2027-04-03")),
        *(
            ("date", each, ())
            for each in ("03/04", "3/4/27", "tomorrow", "2027-02-29", "4 ma 2027")
        ),
    ],
)
def test_readings(kind, text, meant):
    assert read(kind, text) == meant


def test_a_point_before_three_digits_is_in_doubt_where_it_groups_thousands():
    assert read("number", "3.142", "de") == ("3142", "3.1420")
    assert read("number", "3.1420", "de") == read("number", "3.142", None) == "3.142"


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.sampled_from(["integer", "number", "date"]), st.text("0123456789.,-/ e+'٣²", max_size=12))
def test_any_text_is_refused_or_gives_a_value_that_reads_as_itself(kind, text):
    if isinstance(value := read(kind, text), str):
        assert read(kind, value, None) == value
        assert (date.fromisoformat if kind == "date" else Decimal)(value) is not None
    else:
        assert len(value) in (0, 2)
        assert all(isinstance(read(kind.replace("integer", "number"), v, "de"), str) for v in value)


@pytest.mark.parametrize(
    ("question", "error"),
    [
        ({"min": 1, "allow_free_text": True}, "needs a `type`"),
        ({"type": "integer", "min": 1.5}, "min: expected a whole number"),
        ({"type": "number", "min": 10, "max": 9}, "no answer would fit"),
        ({"type": "date", "max": "soon"}, "max: expected a date"),
        ({"type": "integer", "options": ["Small"]}, "its value and its label"),
        ({"type": "integer", "options": ["9"], "max": 5}, "≤ 5"),
        ({"type": "integer", "options": ["1"], "multi_select": True}, "takes one answer"),
    ],
)
def test_a_question_that_no_answer_could_satisfy_is_refused(question, error):
    with pytest.raises(InvalidInput, match=error):
        parse_request({"questions": [{"text": "?"} | question]})


def test_bounds_are_stored_in_one_spelling_and_zero_is_one(world):
    bounds = [{"type": "date", "min": date(2027, 3, 4)}, {"type": "number", "min": 0, "max": 2.50}]
    ask = world.create(route="session", questions=[{"text": "?"} | each for each in bounds])
    assert [(each.min, each.max) for each in ask.questions] == [("2027-03-04", None), ("0", "2.5")]
    world.client.reply(ask.id, {"text": "2027-03-04"})
    assert "does not fit" in world.client.reply(ask.id, {"text": "-1"}).hint


def test_a_skills_date_is_read_by_the_same_code():
    assert typed(Node("14 March 2027"), "date") == "2027-03-14"
    with pytest.raises(InvalidInput, match="expected a date"):
        typed(Node("03/04/2027"), "date")


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        ("../../.ssh/authorized_keys", "authorized_keys"),
        ("C:\\Windows\\win.ini", "win.ini"),
        ("..", "file"),
        (".bashrc", "bashrc"),
        ("--force", "force"),
        ("NUL.txt", "_NUL.txt"),
        ("a\u202egnp.exe", "a_gnp.exe"),
        ("$(id);x.txt:stream", "__id__x.txt_stream"),
        ("Übersicht 1.pdf", "Übersicht 1.pdf"),
        ("é" * 300 + ".png", "é" * 60 + ".png"),
    ],
)
def test_safe_names(name, safe):
    assert safe_name(name) == safe


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.text(st.sampled_from("./\\-. \0a\ud800é:") | st.characters()))
def test_any_name_becomes_one_visible_file(name):
    safe = safe_name(name)
    assert safe[0] not in ".- " and not set("/\\:") & set(safe) and safe.isprintable()
    assert len(safe.encode()) < 200
