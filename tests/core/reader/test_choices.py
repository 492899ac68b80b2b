import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from askgate.core.reader.choices import markers, read_choice
from askgate.core.reader.decisions import read_decision

PLACES = [("stg", "Staging"), ("prod", "Production"), ("eu", "🌍 Europe (Frankfurt)")]


def plain(*labels: str) -> list[tuple[str, str]]:
    return [(label, label) for label in labels]


@pytest.mark.parametrize(
    "text",
    [
        *("2", "2.", "2)", "#2", "２", "٢", "२", "2️⃣", ":two:", "option 2", "number two", "2nd"),
        *("the second one", "PRODUCTION", "prod", "2. Production", "*production*", "`prod`"),
        *("go with production please", "Production is fine, thanks", "I'd like production 👍"),
        *("let's do production", "~staging~ production", "> 1 or 2?\n2", "ok, 2"),
        *("a segunda", "второй вариант", "第二个", "2番でお願いします", "الخيار الثاني", "2번"),
    ],
)
def test_one_option_is_picked(text: str) -> None:
    assert read_choice(text, PLACES) == (1,)


@pytest.mark.parametrize(
    "text",
    [
        *("back in ten", "back in 2", "staging is down", "staging is", "one sec", "the one", "yes"),
        *("not staging", "no staging", "anything but staging", "don't use production", "não 2"),
        *("maybe 2", "2?", "is staging ok", "staging if it is free", "staging or production"),
        *("1, 2", "1-2", "all", "1. Production", "0", "4", "the fifth", "-1", "+1", "1.5", "2:30"),
        *("~2~", "> 2", "@bo staging", "staging 👎", "👍", "", "due", "2 minutes", "staging..."),
        *("staging is out", "staging, right", "!staging", "-staging", "staging and", "pick one"),
    ],
)
def test_anything_less_stays_open(text: str) -> None:
    assert read_choice(text, PLACES) is None


@pytest.mark.parametrize(
    ("text", "picks"),
    [
        ("1, 3", (0, 2)),
        ("3 1", (0, 2)),
        ("1-3", (0, 1, 2)),
        ("1 to 3", (0, 1, 2)),
        ("1、3", (0, 2)),
        ("staging and europe", (0, 2)),
        ("the first and the last", (0, 2)),
        ("all of them", (0, 1, 2)),
        ("todas", (0, 1, 2)),
        ("all except 2", None),
        ("1, 9", None),
        ("3-1", None),
        ("1 or 3", None),
        ("all good", None),
        ("one second", None),
        ("the first three", None),
        ("thanks all", None),
        ("obrigado a todos", None),
        ("staging to europe", None),
    ],
)
def test_several_options(text: str, picks: tuple[int, ...] | None) -> None:
    assert read_choice(text, PLACES, multi=True) == picks


def test_options_are_lettered_when_a_number_could_be_a_label() -> None:
    assert markers(["Red", "Python 3"]) == ["1", "2"]
    assert markers(["3 days", "Never"]) == ["A", "B"]
    assert markers([str(number) for number in range(28)])[-3:] == ["Z", "AA", "AB"]
    assert markers(["1", "A"]) == ["B", "C"]


@pytest.mark.parametrize(
    ("text", "picks"),
    [("1", (2,)), ("b", (1,)), ("option C", (2,)), ("the first", (0,)), ("2", None), ("5", (1,))],
)
def test_a_number_means_the_label_when_options_are_lettered(
    text: str, picks: tuple[int, ...] | None
) -> None:
    assert read_choice(text, plain("3", "5 replicas", "1")) == picks


def test_the_number_shown_outranks_a_hidden_value() -> None:
    assert read_choice("1", [("2", "Small"), ("1", "Large")]) == (0,)


def test_awkward_labels() -> None:
    labels = ["C", "C++", "C#", "👍", "?", "Not now, maybe later", "> 100 ms", "us", "US", "~x~"]
    for index, label in enumerate(labels):
        assert read_choice(label, plain(*labels)) == (index,)
    assert read_choice("go with c++ please", plain(*labels)) == (1,)
    assert read_choice("c and c#", plain(*labels), multi=True) == (0, 2)
    assert read_choice("Us", plain(*labels)) is None


@pytest.mark.parametrize(
    ("text", "picks"),
    [
        *((text, (1,)) for text in ("yep", "sim", "yes please", "2")),
        *((text, (0,)) for text in ("nope", "нет", "no thanks", "option 1")),
        *((text, None) for text in ("no idea", "yes and no", "no, go ahead", "yes?", "cancel")),
    ],
)
def test_yes_and_no_options_take_any_yes_or_no(text: str, picks: tuple[int, ...] | None) -> None:
    assert read_choice(text, plain("No", "Yes")) == picks
    assert read_choice(text, plain("No, keep it", "Yes, delete it")) == picks


@pytest.mark.parametrize("text", ["no, delete it", "no, don't keep it", "yes, keep it"])
def test_a_yes_or_no_that_contradicts_its_label_picks_nothing(text: str) -> None:
    assert read_choice(text, plain("No, keep it", "Yes, delete it")) is None


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text(min_size=1).filter(str.strip), min_size=1, unique_by=str.strip))
def test_every_label_and_marker_can_be_typed(labels: list[str]) -> None:
    for index, (marker, label) in enumerate(zip(markers(labels), labels, strict=True)):
        assert read_choice(label, plain(*labels)) == (index,)
        assert read_choice(marker, plain(*labels)) == (index,)


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_any_text_can_be_read(text: str) -> None:
    assert set(read_choice(text, PLACES, multi=True) or ()) <= {0, 1, 2}
    assert read_decision(text).reason
