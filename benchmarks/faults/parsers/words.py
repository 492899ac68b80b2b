"""The readers of what people type."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from decimal import Decimal, InvalidOperation

from askgate.core.model.asks import Gate, Option, Question
from askgate.core.model.replies import Utterance
from askgate.core.parsing.typed_answers import Misfit, canonical
from askgate.core.reader import packs
from askgate.core.reader.choices import markers, read_choice
from askgate.core.reader.decisions import read_decision
from askgate.core.reader.meanings import at_a_glance, read_meaning
from askgate.core.reader.patterns import expand
from benchmarks.faults.parsers.targets import target, text_of

_KINDS = ("required", "optional", "offer")


def _vocabulary():
    """Phrases of every role in every language, and half of them English."""
    found = []
    for tag in packs.languages():
        pack = packs.load_pack(tag)
        for patterns in (*pack["words"].values(), *pack.get("signs", {}).values()):
            phrases = expand(patterns)
            found += phrases[:: len(phrases) // (60 if tag == "en" else 3) + 1]
    return found


@target(
    *("en yes", "en LGTM, ship it!", "en yes, but only staging", "en no, wait", "en skip"),
    *("en > ok?\n~no~ sure 👍", "pt sim, pode", "zh 好的", "ar نعم", "ru да, но не сейчас"),
    words=_vocabulary,
    longest=120,
)
def decisions(data):
    language, _, text = text_of(data).partition(" ")
    gate = Gate(title="Deploy", action="make deploy", kind=_KINDS[len(data) % 3])
    meaning = read_meaning(Utterance(text=text, language=language, gate=gate))
    assert meaning.decision in (None, *gate.decisions)
    assert not (meaning.decision and meaning.leans)
    if meaning.decision == "confirm":
        assert any(map(str.isalnum, text)), "a lone emoji approved"
        assert meaning.label not in ("cancel", "decline", "take_back"), "it is also a no"
        for kind in _KINDS:
            assert (
                read_decision(text, language, kind, card="Deploy\nmake deploy").decision
                == "confirm"
            )
        for doubted in (f"zqxj\n{text}", f"cancel\n{text}"):
            assert read_decision(doubted, language).decision != "confirm", "a word was ignored"


@target(
    *("2.|Europe|US|Asia", "the second one|EU|US", "1-3, not 2|a|b|c|d", "B|10|20|30"),
    *("no|Yes, delete it|No, keep it", "٢|> 100 ms|< 100 ms", "all but US please|EU|US|Asia"),
    words=_vocabulary,
    longest=120,
)
def choices(data):
    text, *labels = text_of(data).split("|")[:101]
    labels = [label for label in dict.fromkeys(labels) if label.strip()]
    options = tuple(Option(value=label, label=label) for label in labels)
    question = Question(key="a", text="Which?", options=options, multi_select=len(data) % 2 == 0)
    said = Utterance(text=text, language="en", question=question)
    picks = read_meaning(said).picks
    assert list(picks) == sorted(set(picks) & set(range(len(labels))))
    assert len(picks) <= 1 or question.multi_select
    if glanced := at_a_glance(said):
        assert glanced.picks == picks, "the short cut reads it otherwise"
    pairs = [(label, label) for label in labels]
    if labels:
        marker = markers(labels)[index := len(data) % len(labels)]
        assert read_choice(marker, pairs) == (index,), "a number does not pick its option"


@target(
    *("12", "-0.50", "1,234.5", "1.234", "1 000 000", "١٢٫٥", "＋1e3", "3,14", "2027-03-31"),
    *("31.3.2027", "01/02/2027", "March 3rd, 2027", "3 of sept. 2027", "2027年3月1日"),
    longest=80,
)
def typed_answers(data):
    text = text_of(data)
    digits = "".join(str(unicodedata.decimal(each)) for each in text if each.isdecimal())
    for kind, language in (("integer", "en"), ("number", "en"), ("number", "de"), ("date", "en")):
        try:
            value = canonical(kind, text, language)
        except Misfit as misfit:
            retyped = {
                canonical(kind.replace("integer", "number"), r, language) for r in misfit.readings
            }
            assert len(retyped) == len(misfit.readings), "what it offers cannot be typed"
            continue
        assert canonical(kind, value) == value, "it has two spellings"
        if kind == "date":
            day = date.fromisoformat(value)
            assert f"{day.year:04}" in digits and str(day.day) in digits
            continue
        assert re.fullmatch(r"-?[0-9]+" + r"(\.[0-9]+)?" * (kind == "number"), value)
        if not re.search("(?i)[eｅ]", text):
            assert re.sub(r"\D", "", value).strip("0") == digits.strip("0"), "a digit changed"
        with suppress(InvalidOperation):
            assert Decimal(value) == Decimal(text), "Python reads another number"
