"""Pictures, documents and voice notes as answers."""

import logging
from pathlib import Path

import httpx
import pytest

from askgate.bots.slack.files import is_own
from askgate.core import limits
from askgate.core.engine import arrivals
from tests.support.files import BINARY, digest, picture
from tests.support.stub import Stub

SHOT = [("shot.png", picture())]
ANY_FILE = {"text": "What do you see?", "allow_files": True}


def downloads(chat):
    return [call for call in chat.platform.calls if call.method == "download"]


def test_a_picture_answers_with_its_caption(chat, world):
    ask, card = chat.form(ANY_FILE)
    chat.reply("ana", card, "cancel", files=SHOT)
    ended = world.ended(ask)
    (file,) = ended.files
    assert (ended.answer, file.size, file.sha256) == ("cancel", len(picture()), digest(picture()))
    assert world.client.download(file.id) == picture() and file.name in card.text
    assert world.last_event(ask, "answered")["files"][0]["sha256"] == file.sha256


def test_a_voice_note_alone_answers(chat, world):
    ask, card = chat.form(ANY_FILE, route="-dm")
    chat.platform.say("ana", card.chat, "", voice=True)
    ended = world.ended(ask)
    assert ended and ended.answer == ended.files[0].name and ended.files[0].size


def test_files_sent_together_arrive_together(chat, world):
    world.clock.stop()
    ask, card = chat.form(ANY_FILE)
    chat.reply("ana", card, "all three", files=[(f"{n}.bin", BINARY * n) for n in (1, 2, 3)])
    chat.drain()
    world.clock.skip(4)
    ended = world.ended(ask)
    assert ended.answer == "all three"
    assert [(f.name, f.size) for f in ended.files] == [(f"{n}.bin", 260 * n) for n in (1, 2, 3)]


def test_beside_options_a_file_waits_for_its_senders_choice(chat, world):
    ask, card = chat.form(ANY_FILE | {"options": ["Fine", "Broken"]})
    assert chat.tells("bo", card, "", ask, files=[("meme.bin", b"\0" * 9)]).status == "open"
    assert chat.tells("ana", card, "look", ask, files=[("log.txt", b"boom")]).status == "open"
    chat.hears("ana", "is kept")
    chat.click("ana", card, "Broken")
    ended = world.ended(ask)
    assert (ended.answer, [file.name for file in ended.files]) == ("Broken", ["log.txt"])


def test_in_a_form_a_file_goes_to_the_question_that_takes_it(chat, world):
    ask, card = chat.form({"text": "Where?", "options": ["EU", "US"]}, ANY_FILE)
    chat.tells("ana", card, "EU", ask, files=[("log.txt", b"boom")])
    ended = chat.tells("ana", card, "US", ask)
    if ended.status == "open":
        ended = chat.tells("ana", card, "continue", ask)
    assert ended.answers == {"q1": "US", "q2": "EU"} and len(ended.files) == 1


def test_elsewhere_a_file_gets_a_hint_and_is_never_fetched(chat, world):
    question, card = chat.ask()
    assert chat.tells("ana", card, "EU", question, files=SHOT).status == "open"
    chat.hears("ana", "cannot answer")
    gate, card = chat.gate()
    assert chat.tells("ana", card, "yes", gate, files=SHOT).votes == []
    chat.route(responders="ana")
    closed, card = chat.form(ANY_FILE, route="-own")
    assert chat.tells("dee", card, "here", closed, files=SHOT).status == "open"
    chat.platform.say("bo", chat.account("bo"), "", files=SHOT)
    chat.hears("bo", "Nothing is waiting")
    assert downloads(chat) == []


def test_a_file_past_the_limit_is_refused_unread(chat, world):
    ask, card = chat.form(ANY_FILE)
    big = [("big.bin", bytes(limits.FILE_BYTES + 1))]
    assert chat.tells("ana", card, "here", ask, files=big).status == "open"
    chat.hears("ana", "10 MB")
    assert downloads(chat) == []


def test_an_acknowledged_file_outlasts_a_failed_download_and_a_restart(chat, world):
    ask, card = chat.form(ANY_FILE)
    broken = chat.platform.fail("download", 503, times=None)
    assert chat.reply("ana", card, "", files=[("log.txt", b"boom")]).ack.wait().ok
    world.until(lambda: broken.hits)
    chat.reply("ana", card, "a later word").ack.wait()
    world.client.runtime.close()
    world.stop()
    chat.platform.heal()
    world.listen([chat.name])
    ended = world.ended(ask)
    assert ended.answer == "log.txt" and world.client.download(ended.files[0].id) == b"boom"


def test_a_slow_download_holds_up_no_other_ask(chat, world):
    ask, card = chat.form(ANY_FILE)
    other, other_card = chat.gate()
    held = chat.platform.fail("download", "late")
    chat.reply("ana", card, "", files=SHOT)
    world.until(lambda: held.hits)
    chat.click("ana", other_card, "Yes")
    assert world.ended(other).approved and world.get(ask).status == "open"
    held.release()
    assert world.ended(ask).files


@pytest.mark.parametrize("trap", ["login page", "other host", "redirect", "other size", "huge"])
def test_slack_is_not_taken_at_its_word(world, trap):
    slack = world.box.slack
    ask = world.create(route="slack", questions=[ANY_FILE])
    held = slack.fail("files.info", "late")
    with Stub(lambda request: (200, b"boom", {})) as elsewhere:
        slack.say("ana", "C01", "", world.card("slack"), files=[("log.txt", b"boom")]).ack.wait()
        (file,) = slack.files.values()
        if trap == "login page":  # Of the very size that was promised.
            page = httpx.get(file.wire["url_private_download"]).content
            file.wire["size"], waiting = len(page), slack.fail("download", "late")
            held.release()
            world.until(lambda: waiting.hits)
            slack.scopes.discard("files:read")
            waiting.release()
        elif trap == "other host":
            file.wire["url_private_download"] = elsewhere.url
        elif trap == "redirect":
            slack.download_redirect = elsewhere.url
        else:
            file.data = b"boom!" if trap == "other size" else bytes(limits.FILE_BYTES + 1)
        held.release()
        world.until(lambda: any("did not count" in told for told in slack.told("ana")))
    assert world.get(ask).status == "open" and elsewhere.requests == []


@pytest.mark.parametrize(
    ("url", "own"),
    [
        ("https://files.slack.com/files-pri/T1-F1/a.png", True),
        ("http://files.slack.com/a", False),
        ("https://files.slack.com.example.org/a", False),
        ("https://notslack.com/a", False),
        ("https://files.slack.com@example.org/a", False),
        ("https://example.org\\@files.slack.com/a", False),
        ("https://files.slack.com:8443/a", False),
        ("file:///etc/hostname", False),
    ],
)
def test_which_addresses_are_slacks_own(url, own):
    assert is_own(url, "https://slack.com/api/") == own
    assert not is_own(url, "http://127.0.0.1:1/api/")


def test_telegrams_token_is_neither_stored_nor_logged(world, caplog):
    caplog.set_level(logging.DEBUG)
    telegram = world.box.telegram
    ask = world.create(route="telegram", questions=[ANY_FILE])
    for fault in (500, "lost", 404):
        telegram.fail("download", fault)
    for _ in range(2):
        telegram.say("ana", "-1001", "", world.card("telegram"), files=SHOT).ack.wait()
        world.settled(ask)
    assert world.get(ask).files and "HTTP 404" in caplog.text
    with world.client.engine.database.read() as tx:
        assert not arrivals.queue(tx)
    stored = b"".join(each.read_bytes() for each in Path(world.folder).glob("askgate.db*"))
    secret = telegram.token.partition(":")[2]
    ours = (each for each in caplog.records if each.name != "uvicorn.access")  # The sandbox's.
    assert secret not in "".join(map(caplog.handler.format, ours)) and secret.encode() not in stored


def test_a_later_file_joins_an_answer_and_replaces_none_of_it(chat, world):
    ask, card = chat.form(ANY_FILE, {"text": "Where?", "options": ["EU", "US"]})
    chat.tells("ana", card, "A 500 after paying", ask)
    chat.tells("ana", card, "", ask, files=SHOT)
    chat.tells("ana", card, "and its log", ask, files=[("log.txt", b"boom")])
    ended = chat.tells("ana", card, "EU", ask)
    assert ended.answers == {"q1": "A 500 after paying\nand its log", "q2": "EU"}
    assert len(ended.files) == 2


def test_another_album_is_no_part_of_the_answer(world):
    telegram, ask = world.box.telegram, world.create(route="telegram", questions=[ANY_FILE])
    telegram.privacy = False
    world.clock.stop()
    for name, to in (("shot", world.card("telegram")), ("salary", None)):
        telegram.say("ana", "-1001", "", to, files=[(f"{name}{n}.txt", b"x") for n in (1, 2)])
    telegram.command("cy", "-1001", "whoami")
    world.clock.skip(4)
    assert [file.name for file in world.ended(ask).files] == ["shot1.txt", "shot2.txt"]


def test_a_sender_is_told_when_sending_again_cannot_help(world):
    slack = world.box.slack
    slack.scopes.discard("files:read")
    world.create(route="slack", questions=[ANY_FILE])
    slack.say("ana", "C01", "", world.card("slack"), files=SHOT)
    world.until(lambda: any("The app lacks a scope" in told for told in slack.told("ana")))
