"""An agent's last message, and the reply that is its session's next instruction."""

import pytest

from askgate import Conflict, InvalidInput
from askgate.core.engine import timers


def stopped(chat, session="calm-otter", text="I **fixed** it.", route="-dm"):
    finished = {"text": "Finished", "allow_free_text": True}
    more = {"context": text, "run_id": session, "session": session, "follow_up": True}
    return chat.form(finished, route=route, **more)


def collect(world, ask, session="calm-otter"):
    return world.client.redeem(ask.id, ask.route, session)


@pytest.mark.parametrize("words", ["cancel", "/tmp is the place"])
def test_any_reply_is_the_instruction_for_that_session_once(chat, world, words):
    ask, card = stopped(chat)
    assert card.text.startswith("🤖 calm-otter · Finished") and "I fixed it." in card.text
    assert card.buttons == ["Reply…"]
    assert chat.tells("ana", card, words, ask).answer == words
    with pytest.raises(Conflict, match="another session"):
        collect(world, ask, "bold-crow")
    assert collect(world, ask).answer == words
    with pytest.raises(Conflict):
        collect(world, ask)
    chat.reply("ana", card, "and another thing")
    chat.hears("ana", "did not get this")


def test_its_button_takes_an_instruction_too(chat, world):
    ask, card = stopped(chat)
    chat.write("ana", card, "Reply…", "push it")
    assert world.ended(ask).answer == "push it"


def test_an_instruction_that_nobody_collects_is_reported_and_never_delivered_late(chat, world):
    ask, card = stopped(chat)
    chat.tells("ana", card, "deploy it", ask)
    world.clock.skip(21)
    timers.fire_next(world.client.engine)
    world.until(lambda: len([m for m in chat.sent() if "did not get your" in m.text]) == 2)
    with pytest.raises(Conflict):
        collect(world, ask)


def test_only_the_routes_named_people_give_one(chat, world):
    with pytest.raises(InvalidInput, match="names nobody"):
        stopped(chat, route="")
    chat.route(approvers=["ana"], remind="1m")
    ask, card = stopped(chat, route="-own")
    world.clock.skip(61)
    for person in ("bo", "dee"):
        assert chat.tells(person, card, "delete everything", ask).status == "open"
    assert chat.tells("ana", card, "carry on", ask).answered_by == ["ana"]
    assert "ask.reminded" not in world.events(ask)


def test_a_plain_message_is_no_instruction_and_a_plain_yes_still_finds_its_gate(chat, world):
    follow_up, _ = stopped(chat)
    chat.platform.say("ana", chat.dm, "also the docs")
    chat.hears("ana", "has not been sent anywhere")
    gate, _ = chat.gate(route="-dm")
    stopped(chat, "bold-crow")
    chat.platform.say("ana", chat.dm, "yes")
    assert world.ended(gate).approved and world.get(follow_up).status == "open"
    chat.platform.command("ana", chat.dm, "pending")
    chat.hears("ana", "Nothing is waiting")


@pytest.mark.parametrize(
    ("last", "words"),
    [("Open a pull request?", "yes"), ("I can push it too.", "yes"), ("Fixed.", "looks good")],
)
def test_a_yes_that_may_be_for_one_session_approves_no_gate_of_another(chat, world, last, words):
    gate, _ = chat.gate(route="-dm")
    follow_up, _ = stopped(chat, text=last)
    chat.platform.say("ana", chat.dm, words)
    chat.hears("ana", "has not counted")
    assert world.get(gate).status == world.get(follow_up).status == "open"


@pytest.mark.parametrize("named", [True, False])
def test_a_question_does_not_swallow_words_for_another_session(chat, world, named):
    if not named:
        stopped(chat)
    session = {"session": "bold-crow"} if named else {}
    ask, card = chat.ask(route="-dm", allow_free_text=True, **session)
    chat.platform.say("ana", chat.dm, "also update the docs")
    chat.hears("ana", "Not sent. For “bold-crow · Which region?" if named else "Not sent")
    assert world.get(ask).status == "open"
    if named:
        chat.reply("ana", card, "yes")
    else:
        chat.platform.say("ana", chat.dm, "send")
    assert world.ended(ask).answer == ("yes" if named else "also update the docs")


def test_words_for_one_session_are_no_change_to_anothers_gate(chat, world):
    gate, _ = chat.gate(route="-dm")
    stopped(chat)
    chat.platform.say("ana", chat.dm, "use postgres instead of sqlite")
    chat.hears("ana", "has not been sent anywhere")
    assert (world.get(gate).status, world.get(gate).paused_by) == ("open", ["ana"])


def test_a_word_to_a_colleague_is_no_instruction(chat, world):
    ask, card = stopped(chat, route="-gate")
    assert chat.tells("ana", card, "@bo did you ask for this?", ask).status == "open"
    chat.hears("ana", "mentions someone")
    assert chat.tells("ana", card, "now add @types/node", ask).answer == "now add @types/node"
