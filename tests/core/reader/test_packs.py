import pytest

from askgate.core.reader import packs
from askgate.core.reader.choices import read_choice, read_label
from askgate.core.reader.decisions import read_decision
from askgate.core.reader.lexicon import Role, lexicon
from askgate.core.reader.patterns import expand
from askgate.core.reader.tokens import tokenize

every_pack = pytest.mark.parametrize("tag", packs.languages())


@pytest.mark.parametrize(
    ("tag", "pack"),
    [
        *(("pt-BR", "pt"), ("PT_br", "pt"), ("en_US.UTF-8", "en"), ("iw", "he")),
        *(("zh-TW", "zh-Hant"), ("zh-HK", "zh-Hant"), ("zh-hant-CN", "zh-Hant")),
        *(("zh-CN", "zh"), ("zh-Hans-HK", "zh"), ("fi", None), ("", None), ("../en", None)),
    ],
)
def test_a_tag_resolves_to_its_pack(tag: str, pack: str | None) -> None:
    assert packs.resolve_language(tag) == pack


def test_cldr_languages_are_known() -> None:
    assert packs.known_language("fi-FI")
    assert not packs.known_language("klingon")


def test_patterns() -> None:
    assert expand("go [on], (a|b)c") == ["go on", "go", "ac", "bc"]
    for unbalanced in ("(a", "a]", "(a, b)"):
        with pytest.raises(ValueError, match="Unbalanced"):
            expand(unbalanced)


@every_pack
def test_a_pack_is_complete(tag: str) -> None:
    pack = packs.load_pack(tag)
    assert pack["words"].keys() >= {"yes", "no", "stop", "skip", "change", "doubt", "if", "pick"}
    assert len(pack["ordinals"].split(",")) == 10


@every_pack
def test_no_phrase_both_agrees_and_objects(tag: str) -> None:
    words = lexicon(tag, picking=False)
    for text in expand(",".join(packs.load_pack(tag)["words"][role] for role in ("yes", "good"))):
        (phrase,) = words.split(tokenize(text))
        assert not phrase.is_(Role.NO, Role.STOP, Role.NOT, Role.DOUBT, Role.IF), text


@every_pack
def test_a_yes_with_any_objection_is_not_a_yes(tag: str) -> None:
    words, yes = packs.load_pack(tag)["words"], packs.phrase(tag, "confirm")
    for role in ("no", "stop", "skip", "not", "doubt", "question", "but", "change", "dont_know"):
        for objection in expand(words[role]):
            for text in (objection, f"{yes}, {objection}", f"{objection}, {yes}"):
                assert read_decision(text, tag).decision != "confirm", text


@every_pack
def test_every_ordinal_picks_its_option(tag: str) -> None:
    options = [(f"v{letter}", f"x{letter}x") for letter in "abcdefghij"]
    for index, pattern in enumerate(packs.load_pack(tag)["ordinals"].split(",")):
        for text in expand(pattern):
            assert read_choice(text, options, language=tag) == (index,), text


def test_every_cldr_word_reads_in_its_own_language() -> None:
    wrong = {
        tag: words
        for tag, words in packs.load_cldr()["words"].items()
        if [read_decision(word, tag).decision for word in words] != ["confirm", "cancel"]
    }
    assert wrong == {}


def test_no_cldr_no_approves_in_english() -> None:
    noes = {no for _, no in packs.load_cldr()["words"].values()}
    # Luo's "da" gives way to the yes of Russian, Romanian and the South Slavic languages.
    assert {no for no in noes if read_decision(no).decision == "confirm"} == {"da"}


@pytest.mark.parametrize(
    ("text", "key"),
    [
        *(("idk", "dont_know"), ("No idea!", "dont_know"), ("nao sei", "dont_know")),
        *(("done", "continue"), ("other...", "other"), ("undo", "withdraw")),
        *(("cancel?", None), ("~cancel~", None), ("cancel the order", None), ("…", None)),
    ],
)
def test_labels_and_their_equivalents(text: str, key: str | None) -> None:
    assert read_label(text) == key
