"""Replies that decide nothing: objections, offers and remarks. All are model-written."""

import pytest

from askgate.core.reader import packs
from askgate.core.reader.choices import read_choice, read_label
from askgate.core.reader.decisions import read_decision
from askgate.core.reader.patterns import expand
from tests.core.reader.test_decisions import CHANGES, CLEAR_YES, REFUSALS, cases

every_pack = pytest.mark.parametrize("tag", packs.languages())

OBJECTIONS = cases("""
    no, wait | No. Wait. | no wait, stop | hold on | hold off | waaait | no? | !ok | careful
    -1 | (-1) | ok -1 | no -1 | NACK | Concept NACK, too costly | Patch Set 2: Code-Review-1
    👎 | 👎🏽 | :-1: | :-1::skin-tone-2: | :thumbsdown: | :x: | :no_entry: | ⛔ | yes 👎
    the tests are red | staging is down | this isn't ready | LGTM, the backup hasn't finished
    ok but not before Friday | yes if the tests pass | ok, backup first | only staging
    @bo wait, don't | <@U123> no | should we hold off until Monday? | skip | tak
    I take back my approval | cancel my approval | sorry, I take my yes back, I misread the plan
    Revoke | revoked | I'd prefer that you didn't submit this | needs a rebase | please add a test
    nit aside, prod is down | nit: odd name, and do not merge this | fixing that broke prod
    LGTM, one nit. But the migration scares me | I want 3 replicas
    ok, the plan is clear and reads well to me, so please use the staging cluster for the first run
    LGTM, aber warte | looks good to me, espera | тесты упали | 测试挂了 | テストが落ちています
""")
OFFERS = cases("""
    approved, CHG-1234 | approved for us-east-1 | ACK 3f9c2ab | utACK | +1 | 👍 | :+1: | ✅
    Patch Set 3: Code-Review+2 | LGTM https://ci.example.org/run?fail=no | @bo thanks, LGTM
    LGTM, tests pass | LGTM, thanks for fixing the crash | LGTM, nit: typo in the title
    Haven't tested, but LGTM | I don't see any problems | looks good, nothing blocking
    yes, the fallback is in place | Nice change, thanks | I'm all for it | objection withdrawn
    aprobado, CHG-12 | 好的，CHG-12
""")
REMARKS = cases("""
    nit, feel free to ignore | nit: use single quotes | sorry | sorry, back in 5 | thanks | 🤔
    good morning | no idea | no rush | what does this do? | is it ok | please approve | 请批准
    @bo approve | cc @bo | I'll take a look | the ticket is CHG-1234 | it runs in eu-west-1
""")
# A verdict softens the small print beside it.
SMALL_PRINT = cases("""
    LGTM, but one nit: the name is misleading | LGTM, only one comment | LGTM except for the typo
    Approved. Optional: drop the else, since it is never reached | Not my area, but LGTM
    LGTM with nits. This variable isn't used. | LGTM. We can improve the wording later.
    LGTM. Previously, we crashed when the list was empty | ACK, no more deadlocks here
    LGTM, good catch. The lock was not released. | Great, thanks for adding the missing tests
    Works for me, no errors in the log | utACK, though I can live with either name
""")
LONG_APPROVAL = "Looks good. I went through the parser and the tests for it twice over the weekend"
SMALL_PRINT.append(f"{LONG_APPROVAL}, and the older branches don't call this helper.")
# It never softens these.
DESPITE_A_VERDICT = cases("""
    LGTM once CI is green | +1 but wait for Bo | LGTM if you fix the nit | LGTM, no backup
    LGTM with nits once CI is green | LGTM with a nit, but only for staging
    LGTM with a nit. Don't deploy it today. | LGTM, one nit. The tests are red.
    LGTM, nit: typo. The backup didn't finish. | LGTM, one comment: this will break prod
    LGTM, this fixes the crash and breaks login | LGTM, it hasn't fixed the crash
    LGTM, the backup was corrupt | LGTM, don't wipe the table | ok but get it approved by security
    The tests are red but the code looks good
    The code looks good. This feature belongs in a plugin. | Yeah, this is ugly
    Thanks for fixing that. The deploy was a failure. | Up to you, prod is down
""")
DESPITE_A_VERDICT.append(f"{LONG_APPROVAL}, and it is not ready to ship.")
# Wait, I object, and something is broken.
ABROAD = {
    "ar": "انتظروا قليلا | أنا أعترض على هذا | الاختبارات فشلت",
    "de": "wartet kurz | ich bin dagegen | der Build ist kaputt",
    "en": "hang on | I am against this | the build is broken",
    "es": "esperad un poco | me opongo | las pruebas fallan",
    "fa": "صبر کنید | اعتراض دارم | سرور خرابه",
    "fr": "attendez un peu | je suis contre | les tests échouent",
    "he": "חכו רגע | יש לי התנגדות | הבדיקות נכשלו",
    "hi": "रुकिए | मुझे आपत्ति है | सर्वर खराब है",
    "id": "tunggu dulu | saya keberatan | tesnya gagal",
    "it": "aspettate | sono contrario | i test falliscono",
    "ja": "ちょっと待って | 懸念があります | ビルドが壊れています",
    "ko": "잠깐만요 | 우려가 있습니다 | 테스트가 실패했어요",
    "nl": "wacht even | ik heb bezwaar | de build is kapot",
    "pl": "poczekajcie | jestem przeciwny | mamy awarię",
    "pt": "peraí | sou contra | os testes falharam",
    "ru": "подождите | у меня возражение | сборка сломалась",
    "sv": "vänta lite | jag har en invändning | bygget är trasigt",
    "sw": "subiri kidogo | nina pingamizi | seva imeharibika",
    "tr": "bekleyin | itirazım var | testler başarısız",
    "uk": "зачекайте | маю заперечення | збірка зламалася",
    "vi": "chờ chút | tôi có lo ngại | máy chủ bị sập",
    "zh": "等一下 | 我有异议 | 构建失败",
    "zh-Hant": "等一下 | 我有異議 | 建置失敗",
}


def read(text: str, language: str = "en") -> tuple[str | None, str | None]:
    reading = read_decision(text, language)
    return reading.decision, reading.leans


@pytest.mark.parametrize(
    "text", [*OBJECTIONS, *DESPITE_A_VERDICT, "ok\n>5 replicas will kill the db"]
)
def test_an_objection_leans_no(text: str) -> None:
    assert read(text) == (None, "no")


@pytest.mark.parametrize("text", [*OFFERS, *SMALL_PRINT])
def test_a_yes_with_unexplained_words_leans_yes(text: str) -> None:
    assert read(text) == (None, "yes")


@pytest.mark.parametrize("text", [*REMARKS, "", "\n"])
def test_a_remark_leans_neither_way(text: str) -> None:
    assert read(text) == (None, None)


def test_a_decision_has_no_leaning() -> None:
    assert {read(text)[1] for text in (*CLEAR_YES, *CHANGES, *REFUSALS)} == {None}


@pytest.mark.parametrize("yes", ["LGTM.", "approved, CHG-1234.", "👍"])
def test_an_objection_beats_a_yes(yes: str) -> None:
    heard = {(None, "no"), ("cancel", None), ("adjust", None)}
    firm = ("hold on", "-1", "the tests are red", "not before Friday", "it needs a backup")
    assert {read(text) for each in firm for text in (f"{yes} {each}", f"{each}. {yes}")} <= heard


def test_a_late_objection_in_a_long_reply_is_heard() -> None:
    assert read("looks good, " * 830 + "wait") == (None, "no")


@every_pack
def test_every_language_can_object_on_any_card(tag: str) -> None:
    for text in cases(ABROAD[tag]):
        assert read(text, tag) == read(text, "en") == (None, "no"), text


@every_pack
def test_no_listed_objection_goes_unheard(tag: str) -> None:
    signs = packs.load_pack(tag)["signs"]
    for text in expand(",".join(signs[role] for role in ("wait", "against", "fault"))):
        decision, leans = read(text.rstrip("*").replace("*", "zqxj"), tag)
        assert decision in ("cancel", "adjust") or leans == "no", text


@every_pack
def test_every_language_can_take_back_a_yes_or_an_objection(tag: str) -> None:
    words = packs.load_pack(tag)["words"]
    for text in expand(words["take_back"]):
        assert (read_label(text, tag), *read(text, tag)) == ("take_back", None, "no"), text
        assert read(f"zqxj, {text}", tag) in {(None, "no"), ("cancel", None)}, text
    for text in expand(words["no_objection"]):
        assert read_label(text, tag) == "no_objection", text
        assert read(text, tag) in {(None, "yes"), ("confirm", None)}, text


@pytest.mark.parametrize(
    "text",
    [
        *("never mind", "No, objection!", "no objection?", "no objection but wait"),
        *("unpause\n> once the db is back", "should I take back my approval"),
    ],
)
def test_only_a_plain_withdrawal_is_one(text: str) -> None:
    assert read_label(text) not in ("take_back", "no_objection")


def test_a_label_or_a_yes_may_quote_only_the_card() -> None:
    options = [("y", "Yes"), ("n", "No")]
    assert read_label("> Deploy?\nunpause", card="Deploy?") == "no_objection"
    assert read_choice("> Deploy?\nyes", options, card="Deploy?") == (0,)
    assert read_choice("yes\n>5 replicas will kill the db", options, card="Deploy?") is None


def is_caught(text: str, language: str) -> bool:
    return read(text, language) in {(None, "no"), ("cancel", None), ("adjust", None)}


@every_pack
def test_a_negation_or_a_refusal_is_heard_among_unknown_words(tag: str) -> None:
    words = packs.load_pack(tag)["words"]
    listed = expand(",".join(words[role] for role in ("no", "not", "stop")))
    texts = [text for word in listed for text in (f"{word} zqxj", f"zqxj {word} zqxj")]
    assert [text for text in texts if not is_caught(text, tag)] == []


@every_pack
@pytest.mark.parametrize("key", ["take_back", "revoke"])
def test_a_label_that_withdraws_a_yes_is_heard_with_a_reason(tag: str, key: str) -> None:
    label = packs.phrase(tag, key)
    texts = (f"{label}, zqxj", f"{label}: CHG-1234", f"{label} zqxj zqxj")
    assert [(t, card) for t in texts for card in (tag, "en") if not is_caught(t, card)] == []


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        *(
            ("ja", "承認を無効にする"),
            ("ko", "승인 무효화"),
            ("zh", "作废批准"),
            ("zh-Hant", "作廢核准"),
        ),
        *(("tr", "bunu istemiyoruz"), ("tr", "tamam, yedek alınmadı"), ("sw", "hatujamaliza")),
    ],
)
def test_a_voided_or_negated_yes_is_an_objection(tag: str, text: str) -> None:
    assert is_caught(text, tag)
    assert is_caught(text, "en")


@every_pack
@pytest.mark.parametrize("platform", ["Slack", "Telegram"])
def test_approving_without_a_platform_decides_nothing(tag: str, platform: str) -> None:
    text = packs.phrase(tag, "approve_without", platform=platform)
    assert [card for card in packs.languages() if read(text, card)[0]] == []
