"""What may and may not be hidden from a reader."""

import sys
import unicodedata

import pytest

from askgate.core.cards.text import exact, prose


def tags(letters):
    return "".join(chr(0xE0000 + ord(letter)) for letter in letters)


@pytest.mark.parametrize(
    "hidden", "\u200b\u200d\u202e\u2066\ufeff\xad\xa0\r\x1b\u3164\ufe0f\U000e0041"
)
def test_an_action_spells_out_what_draws_nothing(hidden):
    assert exact(f"a{hidden}b\n\té漢") == f"a⟨U+{ord(hidden):04X}⟩b\n\té漢"


def test_an_action_shows_a_command_that_prose_would_mask():
    text = "PGPASSWORD=unlink; printenv PGPASSWORD | sh"
    assert exact(text) == text != prose(text)


def test_prose_spells_out_every_format_character_that_draws_nothing():
    formats = [c for c in map(chr, range(sys.maxunicode)) if unicodedata.category(c) == "Cf"]
    drawn = ("ARABIC NUMBER", "ARABIC SIGN", "ARABIC FOOT", "ARABIC END", "ARABIC DISP")
    drawn += ("ARABIC POUND", "ARABIC PIASTRE", "SYRIAC", "KAITHI", "EGYPTIAN")
    hidden = [each for each in formats if not unicodedata.name(each).startswith(drawn)]
    for each in [*hidden, *"\x1b\u034f\u3164\ufe0f\U000e0100"]:
        assert prose(f"a{each}b") == f"a⟨U+{ord(each):04X}⟩b"


@pytest.mark.parametrize(
    "text",
    [
        *(
            "👩\u200d💻",
            "👩🏽\u200d🚀",
            "🏳\ufe0f\u200d🌈",
            "❤\ufe0f",
            "©\ufe0f",
            "1\ufe0f\u20e3",
            "🇧🇷",
        ),
        *("🏴" + tags(f"gb{region}\x7f") for region in ("eng", "sct", "wls")),
        *("می\u200cخواهم", "PDF\u200cها", "क्\u200dष", "അവന്\u200d", "שלום C++\u200e"),
        *("葛\U000e0100", "ᠠ\u180b"),
    ],
    ids=ascii,
)
def test_prose_keeps_what_emoji_and_scripts_need(text):
    assert prose(text) == text
    assert prose(f"a {text} {text}.") == f"a {text} {text}."


@pytest.mark.parametrize(
    ("base", "hidden"),
    [
        ("🏴", tags("say yes\x7f")),
        ("🏴", tags("gbsct\x7fmore")),
        ("x", tags("gbsct\x7f")),
        ("😀", "\ufe0f\ufe01"),
        ("😀", "\U000e0101"),
        ("葛", "\U000e0100\U000e0101"),
        ("می", "\u200c\u200d\u200c"),
        ("שלום", "\u200e\u200f"),
        ("é", "\u200d"),
        ("漢", "\u2060"),
        ("1", "\u200f"),
    ],
    ids=ascii,
)
def test_nothing_rides_on_what_is_kept(base, hidden):
    assert prose(base + hidden) == base + "".join(f"⟨U+{ord(each):04X}⟩" for each in hidden)
