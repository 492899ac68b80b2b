"""Files under a card, and long actions that become one."""

import pytest

from askgate.core.model.asks import Status
from askgate.core.parsing.actions import call_action
from tests.support.files import BINARY, SUMMARY, picture, plan, shared, upload
from tests.support.toy import toy_in

TOKEN = "ghp_" + "a1" * 18
_UPLOAD = {"slack": "files.getUploadURLExternal", "telegram": "sendDocument"}


def start(chat, action="terraform apply", **files):
    """A gate whose card is up, whatever becomes of its files."""
    world = chat.world
    world.listen([chat.name])
    gate, ids = {"title": "Apply", "action": action}, upload(world.client, **files)
    ask = world.start(route=f"{chat.name}-gate", gate=gate, attachments=ids)
    return ask, world.card(chat.name, ask)


def test_a_long_action_is_one_card_and_one_silent_file(chat, world):
    ask, card = chat.gate("Apply", plan(), requested_by="bo")
    (_, below) = chat.sent()
    assert [(each.name, each.data) for each in below.files] == [("action.txt", plan().encode())]
    assert below.reply_to == card.id and (below.silent or chat.name == "slack") and not card.silent
    for words in ("for bo", "Terraform will perform", "631 lines · 19 kB", SUMMARY):
        assert words in card.text
    assert card.text.count("\n") < 35
    chat.click("ana", card, "Yes")
    assert world.ended(ask).approved


def test_a_long_context_leaves_a_short_action_whole_and_loses_its_colours(chat):
    _, card = chat.gate("Apply", "make \x1b[1mit", context=plan(200, colour=True))
    assert shared(chat.platform)["context.txt"].data == plan(200).encode()
    assert "make ⟨U+001B⟩[1mit" in card.text and card.text.count("U+001B") == 1


def test_padding_cannot_push_the_end_of_an_action_off_its_card(chat):
    _, card = chat.gate("Tidy", "echo hello\n" * 500 + "rm -rf /srv" + "\n" * 200 + " " * 3000)
    assert "rm -rf /srv" in card.text


def test_a_question_with_a_long_context_is_one_card_and_one_file(chat, world):
    ask, card = chat.ask(context=plan(250))
    assert len(chat.sent()) == 2 and SUMMARY in card.text and "Which region?" in card.text
    chat.click("ana", card, "EU")
    assert world.ended(ask).answer == "EU"


def test_attachments_arrive_in_order_as_what_they_are(chat, world):
    text = f"export GH={TOKEN}\nsafe\u202eevil\n{plan(colour=True)}"
    ask, card = start(chat, plan_txt=text, plan_bin=BINARY, graph_png=picture(), empty_txt="")
    world.until(lambda: "Yes" in card.buttons)
    first, second, third = shared(chat.platform).values()
    assert first.data.decode() == f"export GH=ghp_••••••\nsafe⟨U+202E⟩evil\n{plan()}"
    assert (second.name, second.data, second.picture) == ("plan.bin", BINARY, False)
    assert (third.data, third.picture) == (picture(), True)
    for words in (
        "plan.txt · 633 lines",
        SUMMARY,
        "plan.bin · 260 B",
        "🖼 graph.png",
        "empty.txt · 0 B",
    ):
        assert words in card.text
    assert TOKEN not in card.text + str(world.last_event(ask, "opened"))


def test_no_yes_counts_until_the_last_file_is_there_but_a_no_does(chat, world):
    held = chat.platform.fail(_UPLOAD[chat.name], "late")
    ask, card = start(chat, plan_bin=BINARY)
    world.until(lambda: held.hits)
    assert "Yes" not in card.buttons and "no yes counts" in card.text
    chat.platform.press("ana", card, card.data("Cancel").replace(".x.", ".y."))
    chat.reply("bo", card, "yes").ack.wait()
    chat.reply("cy", card, "hold on").ack.wait()
    assert world.get(ask).paused_by == ["cy"]
    held.release()
    world.until(lambda: "Yes" in card.buttons)
    assert world.settled(ask).votes == [] and "no yes counts" not in card.text
    chat.hears("bo", "before everything was shown")


@pytest.mark.parametrize("fault", [429, 500, "lost", "hang"])
def test_an_upload_that_fails_for_now_is_tried_again(chat, world, fault):
    chat.platform.fail({"slack": "upload"}.get(chat.name, "sendDocument"), fault, seconds=0.05)
    _, card = start(chat, plan_bin=BINARY)
    world.until(lambda: "Yes" in card.buttons)
    assert shared(chat.platform)["plan.bin"].data == BINARY


def test_without_files_all_the_text_comes_as_silent_pages(chat, world):
    chat.forbid_files()
    ask, card = start(
        chat, plan(), notes_txt=f"first note\nGH={TOKEN}\n" + "filler\n" * 900 + "last"
    )
    world.until(lambda: "Yes" in card.buttons)
    pages = chat.sent()[1:]
    text = "\n".join(page.text for page in pages)
    assert all(line.strip() in text for line in plan().split("\n"))
    assert "first note\nGH=ghp_••••••" in text and text.count("filler") == 900
    assert text.index(SUMMARY) < text.index("first note")
    assert chat.name == "slack" or all(page.silent for page in pages)
    assert SUMMARY in card.text and not shared(chat.platform)
    chat.click("ana", card, "Yes")
    assert world.ended(ask).approved


def test_a_gate_whose_file_cannot_be_shown_cannot_be_approved_there(chat, world):
    chat.forbid_files()
    ask, card = start(chat, graph_png=picture(), notes_txt="short")
    ended = world.ended(ask)
    assert ended.status is Status.UNDELIVERABLE and "graph.png could not be sent" in ended.reason
    chat.hears("ana", "graph.png could not be sent here")
    assert not any(each.label == "Yes" for each in card.past_buttons)


def test_a_question_goes_on_without_such_a_file_and_says_so(chat, world):
    chat.forbid_files()
    ask, card = chat.ask(attachments=upload(world.client, graph_png=picture()))
    chat.hears("ana", "graph.png could not be sent here")
    assert chat.tells("ana", card, "EU", ask).answer == "EU"


@pytest.mark.parametrize("by", ["asker", "approver"])
def test_a_stopped_gate_sends_no_more_of_its_files(chat, world, by):
    held = chat.platform.fail(_UPLOAD[chat.name], "late")
    ask, card = start(chat, one_bin=BINARY, wrong_bin=BINARY + b"!")
    world.until(lambda: held.hits)
    world.client.cancel(ask.id) if by == "asker" else chat.click("ana", card, "Cancel")
    held.release()
    world.settled(ask)
    assert "wrong.bin" not in shared(chat.platform)


def test_a_gate_that_replaces_another_says_when_only_its_files_differ(chat, world):
    old, _ = start(chat, plan_txt="one")
    ids = upload(world.client, plan_txt="two")
    _, card = chat.gate("Apply", "terraform apply", attachments=ids, supersedes=old.id)
    assert "The files differ" in card.text


def test_where_one_platform_takes_no_files_the_other_can_approve(world):
    world.box.slack.uploads = "none"
    world.configure(routes={"both": {"to": ["slack:C01", "telegram:-1001"], "approvers": "sre"}})
    ask = world.gate(route="both", attachments=upload(world.client, plan_bin=BINARY))
    slack, telegram = world.card("slack", ask), world.card("telegram", ask)
    world.until(lambda: "no yes counts here" in slack.text and "Yes" in telegram.buttons)
    world.box.slack.say("ana", "C01", "yes", slack).ack.wait()
    ask = world.settled(ask)
    assert ask.votes == [] and "Ask an admin" in ask.cards[0].error
    world.box.telegram.click("ana", telegram, "Yes")
    assert world.ended(ask).approved


def test_slack_saying_ok_is_not_enough_and_a_restart_uploads_no_second_copy(world):
    slack = world.box.slack
    slack.holds_shares = True
    world.listen(["slack"])
    ask = world.start(route="slack-gate", gate={"title": "Apply", "action": plan()})
    card = world.card("slack", ask)
    world.until(lambda: sum(call.method == "files.info" for call in slack.calls) > 1)
    assert "Yes" not in card.buttons
    world.client.runtime.close()  # With no last sends, as in a crash.
    world.stop()
    slack.release_shares()
    world.listen(["slack"])
    world.until(lambda: "Yes" in card.buttons)
    assert sum(call.method == "upload" for call in slack.calls) == 1


def test_a_share_that_never_lands_gives_way_to_pages(world):
    slack = world.box.slack
    slack.holds_shares = True
    world.start(route="slack-gate", gate={"title": "Apply", "action": plan()})
    card = world.card("slack")
    world.until(lambda: any(call.method == "files.info" for call in slack.calls))
    world.clock.skip(31)
    world.until(lambda: "Yes" in card.buttons)
    assert any('resource_300 = "value 300"' in page.text for page in slack.messages())


def test_a_picture_that_telegram_will_not_show_goes_as_a_document(world):
    world.gate(route="telegram-gate", attachments=upload(world.client, page_png=picture(2, 100)))
    file = shared(world.box.telegram)["page.png"]
    assert (file.data, file.picture) == (picture(2, 100), False)


def test_a_platform_without_files_gets_pages(world):
    with toy_in(world) as toy:
        world.gate("Apply", plan(), route="toy-gate")
        assert "Yes" in world.card("toy").buttons
        assert any('resource_300 = "value 300"' in page.text for page in toy.messages())


@pytest.mark.parametrize("lost", ["sendDocument", "sendMessage"])
def test_a_no_to_a_file_or_page_whose_sending_seemed_lost_is_heard(world, lost):
    telegram = world.box.telegram
    telegram.chats["-1001"].may_send_files = lost == "sendDocument"
    first = telegram.fail("sendMessage", "slow")
    telegram.fail(lost, "lost")
    world.listen(["telegram"])
    ask = world.start(route="telegram-gate", gate={"title": "Apply", "action": plan()})
    card = world.card("telegram", ask)
    first.release()
    world.until(lambda: "Yes" in card.buttons)
    _, stray, again, *_ = telegram.messages()
    assert (stray.text, stray.files) == (again.text, again.files)
    telegram.say("bo", "-1001", "no", stray)
    assert world.ended(ask).decision == "cancel"


def test_the_end_of_an_excerpt_says_which_argument_it_is_of(chat):
    texts = {name: "\n".join(f"{name} {n}" for n in range(600)) for name in ("new", "old")}
    _, card = chat.gate("Edit", call_action("edit", texts))
    beginning, end = card.text.split("✂️")
    assert "new:\nnew 0" in beginning and "old:\nold 592" in end


def test_a_file_of_several_texts_says_where_the_action_begins(chat, world):
    ids = upload(world.client, details_txt="mine")
    ask, _ = chat.gate("Apply", plan(), context=plan(250), attachments=ids)
    own, attached = shared(chat.platform).values()
    assert (own.name, attached.name) == (f"{ask.id}-details.txt", "details.txt")
    assert own.data.decode().endswith(f"===== action.txt · 631 lines · 19 kB =====\n{plan()}")
