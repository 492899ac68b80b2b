"""Gate replies. Every sentence here is model-written."""

import pytest

from askgate.core.reader.decisions import read_decision


def cases(table: str) -> list[str]:
    return [case.strip() for line in table.strip().splitlines() for case in line.split(" | ")]


CLEAR_YES = cases("""
    yes | OK | LGTM | ship it | Go ahead, thanks! | yesss | okk | ＹＥＳ | *yes* | `approve`
    yes :+1::skin-tone-3: | ok 👍🏽 | looks good to me | Sure thing :) | no objections
    that’s fine by me | you can proceed with the rollout | I approve this change
    sim, pode seguir | ok, merci beaucoup | LGTM, obrigado | ¡Sí, adelante! | ja, passt | 好的~
    yes, deploy it | that is all correct | it would be fine | this is right
    نعم | はい、お願いします | 네, 진행해 주세요 | kyllä | ναι
    c'est bon | lgtm 👍 | approved ✅ | go for it | fine by me | pode sim | vale | passt
    great, run the script | yes, that is the right release | yep, got it | yes, that's all
    that will be all right | just what we needed | that is correct this time | sure, why not
    I'm comfortable with that | no issues, please proceed | yes, let's get this merged
    let's go with that one | ya pak | أجل، كل شيء صحيح | أؤكّد
""")
NEVER_YES = cases("""
    it works | oh wonderful | right then | ok, get me the script | ok, run the tests | no issues
    can you confirm it | is it ok | is that correct | is all good | are you sure | that ok
    please confirm | confirm please | confirm it is correct | please confirm that everything is ok
    please approve | does it look good | would that work | ok? | ok？ | ok؟ | ¿ok | yes :question:
    yes if tests pass | ok once CI is green | yes, assuming it is safe | ok when you can
    yes but | yes but… | yes... | ok so | ok wait | ok, one sec | hmm ok | yeah right
    not ok | not approved | don't go ahead | I can't approve | never ok | !ok | yes no | yeah nah
    I approved the other one | Bo said yes | looks good so far | good morning
    yes, and | right after lunch
    aprove | yse | ok I will look | ok, I will | got it | thanks | I'm good | that's alright
    it works now | yes, why | yes. what does it delete | "yes" | yes/no | yes /s | loss | u
    👍 | :+1: | +1 | ✅ | 🆗 | 🉑 | yes 👎 | ok :-1: | yes :( | ok 🤔 | ok ❌ | y̶e̶s̶
    ~yes~ | ~~ok~~ | > yes | >>> yes | ```yes``` | ok~ wait~ | 好~等一下~ | ~dis~approve
    @bo ok? | @bo approve | <@U123> yes | ok <@U123> | <!here> lgtm
    sim oui da | ja evet 好 | tak ano | ναι; | 好吗 | 好不好 | 不好 | 你好 | 可以的话
    そうですか | 結構です | 大丈夫です | 승인하지 마세요 | 네?
    هل هذا صحيح | نعم إذا نجح الاختبار
    غير موافق | да нет | да ладно | правильно ли это | не согласен | apakah sudah benar
    belum benar | si sahihi | je ni sawa | tamam mı | tamam değil | được không
    ist das ok | tudo bem | si funciona | não pode seguir | pas d'accord | ठीक नहीं है | לא מאשר
    ok \u202eon | it's ok, right | the plan was approved | it should be ok | ya sudah
    please correct | correct the details | ok correct it | deal with it | they approved it
    yeah, right | oh sure | sure you did | ok you do it | ok with you | that correct | confirming
    ok let me check | ok thanks will look | sure? | ok got it | ok please confirm | what I need
    ok that's all | fine, thanks for asking | great, thanks for the info | ok send me the details
    the date is fine | yes, just the migration | yes, also the rollout | ok a taxi | ok your way
    ok run a build | yes I want to make changes | rob | bra | nickel | c'est bon, merci
    أجّل | أجل العملية | إن صح ذلك | حسنا شكرا، هذا كل شيء | بخير الحمد لله | شكرا جزيلا يا سيدي
    ага, конечно | хорошо, всего доброго | ок, понял | хорошо, подтвердите | спасибо, коллега
    terima kasih pak ya | oke itu saja ya | tolong ya | oh iya | baik, sampai jumpa
    asante sana kabisa | sawa, ni hayo tu | nzuri, asante | sawa, siku njema | uko sawa
    承認お願いします | 承認をお願いいたします | 请批准 | 請批准 | 请您同意 | tolong setujui
    vui lòng phê duyệt | graag goedkeuren | موافقة من فضلك | कृपया मंज़ूर करें | please ok this
    可以是可以 | 好是好 | sure about that | oh perfect | oh, great | yes +2 | ok -1
    both are fine | they're both ok | both good | all of those would work | that works too
    都是可以的 | 这个也行那个也行
""")
CHANGES = cases("""
    yes, but only staging | ok but without the migration | yes, only the first two | adjust
    go ahead but skip the backup | looks good but use the blue cluster | no, make it 3 replicas
    use staging instead | change the region to Frankfurt | No, can you move it to Monday?
    wait, make it 5 | actually I need two nodes | no, run it on the replica | no, assign it to @bo
    sim, mas só em staging | oui mais seulement la préprod | да, но только на стенде
    si, pero solo staging | 可以，但是只部署测试环境 | ya, tapi hanya staging | نعم لكن بدون الترحيل
    please correct the date | no, I said Frankfurt | actually, can we do Friday?
""")
REFUSALS = cases("""
    no | Nope. | nooo | no thanks | not now | not ok | don't do it | I don't approve | rejected
    no, too risky | no, it will break things in prod | that's not right | ~yes~ no
    não | nein danke | нет, спасибо | 不行 | لا شكرا | hapana | tidak setuju | όχι
    no, I changed my mind | I'd rather wait | no, I need to check with legal | don't run the script
    No. We are in a freeze until Monday | no because we are frozen until Monday
    No, why would we do that? | No. If we ship this, prod dies | No, see CHG-1234
    No. The customer demo is at 3pm | no, prod is at 95% CPU | no, we have 3 incidents open
    No. The vendor has not moved, so if it goes bad we are on our own for a day or so and I am away
    not really | not needed, thanks
    Rejected. This takes prod down for 10 minutes | нет, у нас фриз до понедельника
""")
STOPS = cases("stop | cancel | please abort | cancel the rollout | never mind | cancela | 取消")
CHATTER = cases("""
    back in ten | no idea | no one told me | no tests ran | don't cancel | stop by my desk later
    the bus stop moved | I changed my password | change is hard | sorry, back in 5 | maybe
    what does it change? | should we cancel? | why not use staging instead? | yes but | @bo no
    ok, see you tomorrow | yes, but only if the tests pass | not wrong | lunch at 12 anyone
    nit: use single quotes | rename it to count, feel free to ignore | Nice change, thanks
    Sorry for the delay, I was away last week | my mistake, it is on line 12 | nvm, found it
    I used a set instead of a list | LGTM but I didn't test it | Looks good! Only nit is the name.
    the worker calls stop, then join, then exit | right, it's only called from the tests
    fair enough | sure, can't hurt | right, I'll move it to the other file | sorry, I need coffee
    Rebased instead of merging | Done. Switched to a map instead. | Change abandoned
    Good question. No, it is only used in tests. | Switch statements are slower here
    Not needed, the caller checks it first | Looks good, but one question
    Right, but I want to understand the cost | I don't want to bikeshed, looks good
    use the helper from the other module here so that both code paths stay in step
""")


@pytest.mark.parametrize("text", CLEAR_YES)
def test_a_clear_yes_confirms(text: str) -> None:
    assert read_decision(text).decision == "confirm"


@pytest.mark.parametrize("text", [*NEVER_YES, *CHANGES, *REFUSALS, *STOPS, *CHATTER, "", " \n"])
def test_nothing_else_confirms_in_any_language(text: str) -> None:
    approving = [
        language
        for language in ("en", "pt", "es", "ru", "ar", "id", "sw", "zh", "ja", "fi", "xx")
        if read_decision(text, language).decision == "confirm"
    ]
    assert approving == []


@pytest.mark.parametrize("text", CHANGES)
def test_a_change_adjusts(text: str) -> None:
    assert read_decision(text).decision == "adjust"


@pytest.mark.parametrize("text", CHATTER)
def test_chatter_and_doubt_leave_the_gate_open(text: str) -> None:
    assert read_decision(text).decision is None


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (REFUSALS, ["cancel", "cancel", "decline"]),
        (STOPS, ["cancel", "cancel", "cancel"]),
        (["skip", "skip this step", "pular", "跳过"], [None, "skip", "decline"]),
    ],
)
def test_the_kind_decides_what_a_refusal_means(
    texts: list[str], expected: list[str | None]
) -> None:
    kinds = ("required", "optional", "offer")
    read = {text: [read_decision(text, kind=kind).decision for kind in kinds] for text in texts}
    assert read == dict.fromkeys(texts, expected)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ar", "نعم، كل التفاصيل صحيحة وشكراً جزيلاً يا سيدي"),
        ("ar", "أجل، هذا مناسب لي تماماً، بارك الله فيك"),
        ("ru", "Да, всё верно, большое спасибо, коллега"),
        ("ru", "Да, меня это вполне устраивает"),
        ("ru", "Да, это именно то, что нужно"),
        ("id", "Iya, semuanya sudah benar, terima kasih banyak Pak"),
        ("id", "ya sudah benar kak"),
        ("sw", "Ndiyo, hayo yote ni sahihi kabisa, asante sana ndugu"),
        ("es", "si, está todo bien, muchas gracias"),
        ("fr", "Oui, ça me va, merci"),
        ("it", "Sì, va bene, grazie mille"),
        ("nl", "Ja hoor, dat klopt helemaal"),
        ("pl", "Tak, wszystko się zgadza, dziękuję"),
        ("uk", "Так, усе правильно, дякую"),
        ("tr", "Evet, hepsi doğru, teşekkürler hocam"),
        ("he", "כן, הכל בסדר, תודה רבה"),
        ("fa", "بله، همه چیز درست است، ممنون"),
        ("hi", "जी हाँ, सब ठीक है, धन्यवाद"),
        ("hi", "haan theek hai bhai"),
        ("vi", "Vâng, đúng rồi, cảm ơn anh"),
        ("vi", "dong y"),
        ("sv", "Ja, det ser bra ut, tack"),
        ("zh-TW", "沒問題，請繼續，謝謝"),
    ],
)
def test_polite_sentences_confirm_whatever_the_cards_language(language: str, text: str) -> None:
    assert read_decision(text, language).decision == "confirm"
    assert read_decision(text, "en").decision == "confirm"


@pytest.mark.parametrize(
    ("text", "language", "decision"),
    [
        ("tak", "pl", "confirm"),
        ("tak", "id", "cancel"),
        ("tak", "en", None),
        ("ja", "de", "confirm"),
        ("ja", "pl", None),
        ("ano", "cs", "confirm"),
        ("ano", "pt-BR", None),
        ("jo", "lb", "confirm"),
        ("jo", "sq", "cancel"),
        ("jo", "en", None),
        ("s", "pt", "confirm"),
        ("s", "en", None),
        ("i", "ha", "confirm"),
        ("i", "en", None),
        ("ego", "en", None),
        ("dung", "vi", None),
        ("naam", "sw", "confirm"),
        ("naam", "nl", None),
        ("igen", "hu", "confirm"),
        ("igen", "sv", None),
        ("akurat", "pl", None),
    ],
)
def test_the_asks_language_settles_a_disputed_word(
    text: str, language: str, decision: str | None
) -> None:
    assert read_decision(text, language).decision == decision


@pytest.mark.parametrize(
    ("text", "decision"),
    [
        *(("> Deploy?\nyes", "confirm"), ("> yes\nno", "cancel"), ("~no~ yes", "confirm")),
        *((">  scale  WEB to\n> 5 replicas\nok", "confirm"), ("ok\n>>> Deploy?\nScale", "confirm")),
        *(("ok\n>5 replicas will kill the db", None), ("ok\n>5 replicas", None)),
        *(("> Roll back?\nyes", None), ("yes\n> no", None), ("> Deploy?", None)),
        ("> use staging instead\nwho wrote this", None),
    ],
)
def test_only_the_persons_own_words_count(text: str, decision: str | None) -> None:
    card = "*Deploy?*\nScale web to 5 replicas now. Reply yes or cancel."
    assert read_decision(text, card=card).decision == decision


def test_with_no_card_no_line_is_a_quote() -> None:
    assert read_decision("> Deploy?\nyes").decision is None


def test_the_reason_names_the_unexplained_word() -> None:
    assert "banana" in read_decision("yes banana").reason


def test_a_late_word_in_a_long_reply_still_counts() -> None:
    assert read_decision("yes, " * 1990 + "unless").decision is None


def test_a_doubling_sign_with_no_letter_is_an_unknown_word() -> None:
    assert read_decision("yes \u0651", "ar").decision is None
    assert read_decision("no, \u0651").decision == "cancel"


def test_an_unknown_kind_is_refused() -> None:
    with pytest.raises(ValueError, match="kind"):
        read_decision("yes", kind="mandatory")
