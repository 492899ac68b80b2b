"""`/askgate run` and `/run`, and the result in the thread."""

import json

import pytest

from askgate.clients.local_runs import schedule
from askgate.sandbox.model import Call
from tests.support.files import shared
from tests.support.model import clarify, question


@pytest.fixture
def command(chat, stage):
    chat.route(skills=["job", "regional-report"], responders=["ana", "bo"], approvers="sre")
    stage.world.client.runtime.start([chat.name], listen=True)
    stage.world.until(lambda: chat.platform.connected)
    return lambda text, person="ana", place=chat.group: chat.platform.command(person, place, text)


def posted(chat, words):
    return chat.world.until(lambda: [m for m in chat.sent() if words in m.text], 60)[0]


def is_under(message, start):
    payload = message.payload
    parent = payload.get("thread_ts") or payload.get("reply_parameters", {}).get("message_id")
    return str(parent) == str(start.id)


def test_questions_go_to_the_starter_and_the_result_to_the_thread(chat, stage, command):
    report = "# Sales\n**Up** <!channel> <@U02> @bo [here](tg://user?id=1002) <b>x</b>"
    stage.model.script = [Call("final_result", {"report": report})]
    schedule(stage.world.client.runtime)
    command("run regional-report")
    start, card = posted(chat, "ana started regional-report."), stage.world.card(chat.name)
    assert is_under(card, start)
    (ask,) = stage.world.client.page().asks
    stage.world.settled(ask)
    chat.click("bo", card, "EMEA")
    chat.drain()
    assert stage.world.get(ask).status == "open"
    chat.click("ana", card, "APAC")
    result = posted(chat, "regional-report is done.")
    assert '"apac"' in stage.model.prompts[0].task
    assert is_under(result, start)
    assert "Up <!channel> <@U02>" in result.text
    assert "**" not in result.text and "# Sales" not in result.text
    assert not result.pings


def test_a_long_result_is_one_message_and_one_file(chat, stage, command):
    report = "\n".join(["# Sales", *(f"- item **{n}**" for n in range(900)), "", "All in all: up."])
    stage.skill(report)
    schedule(stage.world.client.runtime)
    command("run job")
    result = posted(chat, "job is done.")
    assert stage.world.until(lambda: shared(chat.platform))["result.txt"].data == report.encode()
    assert "903 lines" in result.text and "All in all: up." in result.text
    assert len(chat.sent()) == 3


def test_a_typed_reply_in_the_thread_answers_in_the_starters_language(chat, stage, command):
    people = stage.world.settings["people"]
    stage.world.configure(people=people | {"ana": people["ana"] | {"language": "pt"}})
    stage.skill(clarify(), "Pronto, Ana.")
    schedule(stage.world.client.runtime)
    command("run job")
    card = stage.world.until(lambda: [m for m in chat.sent() if m.buttons], 60)[0]
    (ask,) = stage.world.client.page().asks
    assert stage.world.settled(ask).language == "pt"
    assert "the tag pt" in stage.model.prompts[0].said("system")[0]
    chat.reply("ana", card, "2")
    assert posted(chat, "Pronto, Ana.")


def test_inputs_need_no_quotes_and_survive_curled_ones(chat, stage, command):
    stage.skill("ok")
    schedule(stage.world.client.runtime)
    command("run job topic=what's new & <old> a=“x=1 y” b='it is' c=1 c=2")
    posted(chat, "job is done.")
    assert json.loads(stage.model.prompts[0].task.partition("Inputs: ")[2]) == {
        "topic": "what's new & <old>",
        "a": "x=1 y",
        "b": "it is",
        "c": ["1", "2"],
    }


def test_only_listed_people_start_only_the_routes_skills(chat, stage, command):
    stage.skill("ok", description="Does the job.")
    command("skills")
    (listing,) = chat.hears("ana", "regional-report region=…")
    assert "job: Does the job." in listing and "summarise-topic" not in listing
    command("run summarise-topic")
    chat.hears("ana", "SKILL NAME=VALUE")
    command("run regional-report regoin=x")
    chat.hears("ana", "Did you mean 'region'?")
    for person, place in (("dee", chat.group), ("cy", chat.group), ("ana", chat.dm)):
        before = len([text for text in chat.said(person) if "cannot run" in text])
        command("run regional-report", person, place)
        stage.world.until(
            lambda p=person, n=before: sum("cannot run" in text for text in chat.said(p)) > n
        )
    assert stage.world.client.page().asks == []


def test_a_timeout_is_posted_by_whoever_notices_it_before_they_exit(chat, stage, command, clock):
    command("run regional-report")
    stage.world.card(chat.name)
    (ask,) = stage.world.client.page().asks
    stage.world.settled(ask)
    stage.world.stop()
    clock.skip(901)
    assert stage.runs.get(ask.run_id).status == "failed"
    stage.world.stop()
    assert any("failed: clarification_timeout" in message.text for message in chat.sent())


def test_a_timeout_shows_a_command_that_starts_the_run_again(chat, stage, command, clock):
    stage.skill(clarifying_questions=[question()])
    command("""run job topic=“a <b> & c=d” tag=it's tag='"x" y=z'""")
    stage.world.card(chat.name)
    (first,) = stage.world.client.page().asks
    stage.world.settled(first)
    clock.skip(901)
    failed = stage.runs.get(first.run_id)
    line = failed.detail.split("\n")[-1]
    assert line in posted(chat, "failed: clarification_timeout").text
    command(line.removeprefix({"slack": "/askgate ", "telegram": "/"}[chat.name]))
    (second,) = stage.world.until(lambda: stage.world.client.page().asks[:-1])
    inputs = {"topic": "a <b> & c=d", "tag": ["it's", '"x" y=z']}
    assert stage.runs.get(second.run_id).inputs == failed.inputs == inputs
