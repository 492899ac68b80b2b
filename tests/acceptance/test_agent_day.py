"""Claude Code sessions run from one Telegram DM, with the hooks that `askgate install` writes."""

import re

import pytest

from tests.support.hosts import Claude, install
from tests.support.server import Server

COMMANDS = ("npm test", "git status", "make lint")
QUESTION = {"questions": [{"question": "Which port?", "options": [{"label": "8080"}]}]}


class Phone:
    def __init__(self, world):
        self.world, self.telegram, self.taps, self.sessions = world, world.box.telegram, 0, []

    def session(self, *flags):
        assert install("claude", "--yes", "--route", "me", *flags).exit_code == 0
        self.sessions.append(Claude(f"session-{len(self.sessions)}"))
        return self.sessions[-1]

    def cards(self, session):
        sent = (each for each in self.telegram.messages() if each.from_bot)
        return [each for each in sent if session.name in each.text.partition("\n")[0]]

    def live(self, session, words=""):
        def found():
            return [each for each in self.cards(session) if each.buttons and words in each.text]

        return self.world.until(found)[-1]

    def tap(self, card, label):
        self.taps += 1
        self.world.until(lambda: self.telegram.click("ana", card, label).ok)

    def reply(self, card, text):
        self.telegram.say("ana", "1001", text, reply_to=card)

    def hears(self, words):
        return self.world.until(lambda: [m for m in self.telegram.messages() if words in m.text])


@pytest.fixture
def phone(world, monkeypatch):
    monkeypatch.delenv("CLAUDE_CONFIG_DIR", raising=False)
    world.configure(routes={"me": {"to": "telegram:1001", "standing": True}}, slack=None)
    world.configure(routes={name: None for name in world.settings["routes"] if name != "me"})
    with Server(world) as server:
        for name, value in server.ready().env().items():
            monkeypatch.setenv(name, value)
        yield (held := Phone(world))
        for session in held.sessions:
            session.close()


def test_three_sessions_and_forty_prompts(world, phone):
    sessions = [phone.session("--follow-ups") for _ in range(3)]
    assert len({session.name for session in sessions}) == 3
    for number in range(40):
        session, command = sessions[number % 3], f"{COMMANDS[number // 3 % 3]} part{number}"
        if not session.is_allowed(command):
            prompt = session.prompt(command)
            card = phone.live(session, command)
            assert f"Bash({COMMANDS[number // 3 % 3]}:*)" in card.text
            phone.tap(card, "Yes, for this session")
            assert session.decision(prompt) == "allow"
    assert phone.taps <= 9 and all(len(session.rules) == 3 for session in sessions)

    first, second, third = sessions
    assert not first.is_allowed("git push origin")
    prompt = first.prompt("git push origin")
    phone.tap(phone.live(first, "git push"), "Yes")
    assert first.decision(prompt) == "allow" and not first.is_allowed("git push origin")

    prompt = second.prompt("rm -r build")
    card = phone.live(second, "rm -r build")
    second.ran("rm -r build")
    assert second.output(prompt) == {}
    world.until(lambda: "at the desk" in card.text and not card.buttons)

    stops = [
        each.start("Stop", last_assistant_message=f"**Done** in {each.id}") for each in sessions
    ]
    cards = [phone.live(each, f"Done in {each.id}") for each in sessions]
    phone.reply(cards[1], "now update the changelog ✍️")
    said, instruction = stops[1].communicate(timeout=60)
    assert (stops[1].returncode, said) == (2, "")
    assert instruction.endswith("\nnow update the changelog ✍️\n")
    world.until(lambda: "The session has it" in cards[1].text)
    assert stops[0].poll() is stops[2].poll() is None

    first.fire("UserPromptSubmit", prompt="I am back")
    third.fire("SessionEnd", reason="other")
    assert first.output(stops[0]) == third.output(stops[2]) == {}
    phone.reply(cards[2], "one more thing")
    phone.hears("did not get this")
    world.until(lambda: not any(each.buttons for each in phone.telegram.messages()))
    assert world.run("audit", "verify", "--config", world.path).status == 0


def test_only_the_prompt_that_was_answered_is_withdrawn(world, phone):
    one, other = phone.session(), phone.session()
    assert one.name in one.fire("SessionStart", source="startup")["systemMessage"]
    prompts = [one.prompt("make a"), other.prompt("make a"), one.prompt("make b", agent_id="a1")]
    cards = [phone.live(one, "make a"), phone.live(other), phone.live(one, "make b")]
    one.ran("make c")
    one.ran("make a", agent_id="a1")
    assert [prompt.poll() for prompt in prompts] == [None] * 3
    assert one.fire("Stop", last_assistant_message="Denied, so I stopped.") == {}
    assert one.output(prompts[0]) == {}
    world.until(lambda: not cards[0].buttons)
    assert cards[1].buttons and cards[2].buttons and len(phone.telegram.messages()) == 3
    prompts[2].kill()
    prompts[2].wait()
    one.fire("SessionEnd")
    world.until(lambda: "session has ended" in cards[2].text and not cards[2].buttons)
    assert cards[1].buttons


def test_with_after_a_prompt_goes_to_chat_only_if_it_is_left(world, phone, tmp_path):
    at_desk = phone.session("--after", "2m")
    prompt = at_desk.start("PermissionRequest", tool_name="AskUserQuestion", tool_input=QUESTION)
    world.until(lambda: [*tmp_path.glob("home/**/waiting/*")])
    answered = QUESTION | {"answers": {"Which port?": "8080"}}
    at_desk.fire("PostToolUse", tool_name="AskUserQuestion", tool_input=answered)
    assert at_desk.output(prompt) == {} and world.client.page().asks == []
    assert not [*tmp_path.glob("home/**/waiting/*")]

    away = phone.session("--after", "1s")
    prompt = away.start("PermissionRequest", tool_name="AskUserQuestion", tool_input=QUESTION)
    phone.tap(phone.live(away), "8080")
    assert away.output(prompt)["hookSpecificOutput"]["decision"]["updatedInput"] == answered


def test_a_host_that_was_killed_takes_no_instruction(world, phone):
    session = phone.session("--follow-ups")
    stop = session.start("Stop", last_assistant_message="x" * 20_000, background_tasks=[{}])
    card = phone.live(session, "background work")
    assert "message.md" in card.text
    stop.stderr.close()
    assert stop.wait(60) == 0
    world.until(lambda: "session has ended" in card.text and not card.buttons)


def test_a_stop_that_fails_never_wakes_the_agent(world, phone, monkeypatch):
    session = phone.session("--follow-ups")
    monkeypatch.setenv("ASKGATE_KEY", "agk_wrong")
    assert "unknown or revoked" in session.fire("Stop")["systemMessage"]
    broken = world.run("hook", "claude", "--follow-ups", stdin="{")
    assert broken.status == 0 and "not JSON" in broken.json["systemMessage"]


def test_where_nobody_is_named_the_end_is_only_announced(world, phone):
    session = phone.session("--follow-ups")
    world.configure(routes={"me": {"to": "telegram:-1001"}})
    assert session.fire("Stop", last_assistant_message="All green") == {}
    [note] = phone.hears("All green")
    assert session.name in note.text and not note.buttons and world.client.page().asks == []


def test_a_later_event_loads_no_client(world):
    event = '{"hook_event_name": "PostToolUse", "session_id": "s", "tool_name": "Read", '
    profiled = {"PYTHONPROFILEIMPORTTIME": "1"}
    process = world.run("hook", "claude", stdin=event + '"tool_input": {}}', env=profiled)
    loaded = set(re.findall(r"\| +(\w+)", process.stderr))
    assert process.json == {} and "askgate" in loaded
    assert not loaded & {"sqlalchemy", "pydantic", "yaml", "typer"}
    assert "askgate.clients.remote" not in process.stderr
