"""The labels and notices of each language."""

from string import Formatter

import pytest

from askgate.core import limits
from askgate.core.cards.status import quoted
from askgate.core.reader import packs
from askgate.core.reader.choices import read_label
from askgate.core.reader.decisions import read_decision

every_pack = pytest.mark.parametrize("tag", packs.languages())
GATE_LABELS = {
    "confirm": "required",
    "adjust": "required",
    "cancel": "offer",
    "skip": "optional",
    "decline": "offer",
}


@every_pack
def test_a_pack_has_every_label(tag: str) -> None:
    assert packs.load_phrases(tag)["labels"].keys() == packs.load_phrases("en")["labels"].keys()


def test_a_phrase_falls_back_to_english_and_is_filled_in(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(packs.load_phrases("en"), "notices", {"hello": "Hello, {key}"})
    assert packs.phrase("pt-BR", "decline") == "Não"
    assert packs.phrase("fi", "decline") == "No"
    assert packs.phrase("pt", "hello", key="Ana") == "Hello, Ana"


def notice_fields(tag: str) -> dict[str, set[str]]:
    return {
        key: {name for _, name, _, _ in Formatter().parse(template) if name is not None}
        for key, template in packs.load_phrases(tag)["notices"].items()
    }


@every_pack
def test_a_pack_has_every_notice_with_the_fields_of_the_english_one(tag: str) -> None:
    assert notice_fields(tag) == notice_fields("en")


@every_pack
def test_every_notice_fits_a_telegram_toast(tag: str) -> None:
    words = quoted(tag, "confirm", "adjust", "skip", "cancel")
    values = {
        "words": words,
        "how": packs.phrase(tag, "how_gate", words=words),
        "question": "x" * 80,
        "limit": limits.TEXT,
    }
    for key, names in notice_fields(tag).items():
        filled = {name: values.get(name, "x" * 40) for name in names}
        assert len(packs.phrase(tag, key, **filled)) <= 200, key


@every_pack
def test_every_label_can_be_typed(tag: str) -> None:
    for key, label in packs.load_phrases(tag)["labels"].items():
        assert read_label(label, tag) == key
        assert read_label(f"{label.rstrip('…').lower()}.", "en") == key
    for key, kind in GATE_LABELS.items():
        for language in (tag, "en"):
            label = packs.phrase(tag, key)
            if (label, language) != ("Tak", "en"):  # Indonesian for "no"
                assert read_decision(label, language, kind).decision == key, label


@every_pack
def test_a_pack_keeps_the_order_of_the_english_one(tag: str) -> None:
    for section, phrases in packs.load_phrases("en").items():
        assert list(packs.load_phrases(tag)[section]) == list(phrases)


@every_pack
def test_an_offer_fits_a_telegram_toast_with_the_longest_quotation(tag: str) -> None:
    accept = packs.phrase(tag, "accept")
    assert len(packs.phrase(tag, "offer", words="x" * 80, accept=accept)) <= 200


@every_pack
def test_the_labels_that_change_a_stance_fit_a_phone_button(tag: str) -> None:
    for key in ("no_objection", "take_back", "revoke", "accept"):
        assert len(packs.phrase(tag, key)) <= 20, key
    assert len(packs.phrase(tag, "approve_without", platform="Slack")) <= 22


@every_pack
def test_a_label_means_the_same_on_a_card_in_any_language(tag: str) -> None:
    for key in ("no_objection", "take_back", "revoke", "accept"):
        for language in packs.languages():
            assert read_label(packs.phrase(tag, key), language) == key, language


@every_pack
@pytest.mark.parametrize("key", ["take_back", "revoke"])
def test_taking_back_and_revoking_never_read_as_a_yes(tag: str, key: str) -> None:
    for language in packs.languages():
        reading = read_decision(packs.phrase(tag, key), language)
        assert reading.decision != "confirm", language
        assert reading.leans != "yes", language
