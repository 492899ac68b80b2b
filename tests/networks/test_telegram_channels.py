"""In a Telegram channel people can tap, but not type."""

import pytest

from askgate.bots.telegram import checks
from askgate.setup.doctor import examine


@pytest.fixture
def telegram(world, box):
    box.telegram.add_channel("-1005")
    route = {"to": "telegram:-1005", "approvers": "sre", "quorum": 2}
    world.configure(routes={"news": route, "plain": route | {"style": "text"}})
    yield box.telegram
    assert box.telegram.refusals == []


def test_a_gate_offers_only_what_a_tap_can_finish(world, telegram):
    ask, card = world.gate(route="news"), world.card("telegram")
    telegram.click("ana", card, "Yes")
    world.until(lambda: card.edits)
    assert not [each for each in card.past_buttons if "Adjust" in each.label]
    telegram.click("bo", card, "Yes")
    assert world.ended(ask).approved


def test_a_question_keeps_its_options(world, telegram):
    ask, card = world.ask(route="news", allow_free_text=True), world.card("telegram")
    assert "Other…" not in card.buttons
    telegram.click("ana", card, "EU")
    assert world.ended(ask).answer == "EU"


@pytest.mark.parametrize(("route", "options"), [("news", []), ("plain", ["EU", "US"])])
def test_what_needs_typing_is_undeliverable_at_once(world, telegram, route, options):
    ask = world.ask("Why?", options, route, allow_free_text=True)
    assert ask.status == "undeliverable" and "Use a group" in ask.reason


@pytest.mark.parametrize(
    ("may_post", "status", "words"), [(True, "ok", "buttons only"), (False, "fail", "an admin")]
)
def test_doctor_explains(world, telegram, monkeypatch, may_post, status, words):
    monkeypatch.setattr(checks, "RIVAL_SECONDS", 0)
    telegram.add_channel("-1005", may_post=may_post)
    (found,) = [each for each in examine(world.path) if each.check == "telegram:-1005"]
    assert found.status == status and words in found.detail
