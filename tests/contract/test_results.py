"""What the cards say became of an approval."""

from collections import Counter

import pytest

from askgate.core.audit.verify import verify

LOG = "https://ci.example.com/runs/7?a=1&b=2"
TOKEN = "ghp_" + "a1" * 18


def approved(chat, **more):
    ask, card = chat.gate(**more)
    chat.click("ana", card, "Yes")
    return chat.world.ended(ask), card


def used(chat, **more):
    ask, card = approved(chat, **more)
    chat.world.client.redeem(ask.id, ask.route, ask.gate.action)
    return chat.world.settled(ask), card


def report(chat, ask, *result):
    return chat.world.settled(chat.world.client.result(ask.id, *result))


def test_each_state_is_told_apart_and_only_success_keeps_the_tick(chat):
    ask, card = approved(chat)
    assert "✅ Approved by ana" in card.text and "Not used yet" in card.text
    chat.world.client.redeem(ask.id, ask.route, ask.gate.action)
    assert chat.world.settled(ask).result is None
    assert "no result reported" in card.text and "✅" not in card.text
    for status, words in (
        ("running", "Running as of 20"),
        ("succeeded", "✅ Succeeded"),
        ("failed", "❌ Failed"),
    ):
        seen = report(chat, ask, status, None, LOG)
        for text in (card.text, seen.prompt):
            assert words in text and "Approved by ana" in text and LOG in text
            assert ("✅" in text) == (status == "succeeded") and "no result" not in text
        assert card.buttons == []


@pytest.mark.parametrize("style", ["auto", "text"])
def test_a_lapsed_approval_says_so_and_cannot_be_revoked_from_its_card(chat, clock, style):
    ask, card = approved(chat) if style == "auto" else chat.gate(style="text")
    if style == "text":
        chat.reply("ana", card, "yes")
        chat.world.ended(ask)
    chat.tells("bo", card, "hold on", ask)
    clock.skip(86402)
    chat.world.until(lambda: "⌛ Lapsed without being used" in card.text)
    assert card.buttons == []
    for text in (card.text, chat.world.get(ask).prompt):
        assert not any(word in text for word in ("✅", "Revoke", "Paused", "No objection"))


def test_a_detail_and_a_link_are_inert_and_masked(chat):
    ask, card = used(chat)
    detail = f"<!channel> @bo <b>x</b> *y*\n✅ Succeeded \u202e {TOKEN}"
    seen = report(chat, ask, "failed", detail, f"https://x.example/>|<!here>?t={TOKEN}")
    assert "“<!channel> @bo <b>x</b> *y* ✅ Succeeded ⟨U+202E⟩ ghp_••••••”" in card.text
    event = chat.world.last_event(ask, "result")
    assert event == {"status": "failed", "detail": seen.result.detail, "url": seen.result.url}
    assert TOKEN not in f"{card.payload}{event}" and not card.pings
    assert not list(verify(chat.world.client.engine.database, Counter()))


def test_the_longest_result_fits_on_a_full_card(chat):
    ask, card = used(chat, context="word " * 550)
    before = len(chat.sent())
    report(chat, ask, "failed", "&" * 10_000, "https://x.example/" + "&" * 1_980)
    assert "❌ Failed" in card.text and "&…”" in card.text and "link is too long" in card.text
    assert len(chat.sent()) == before
