import json
import os
import pty
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Thread

import pytest

from askgate import Askgate
from askgate.bots.telegram import checks
from askgate.cli.main import app
from askgate.core.config.files import load_config, user_config_path
from askgate.core.errors import AskgateError, InvalidInput
from askgate.core.station import inbound_problem

CODE = r"(?:/askgate |\?start=)([a-z2-9]{10})\b"


class Newcomer:
    """Runs `askgate init` in this process, against the sandbox."""

    def __init__(self, box, capsys, pool):
        self.box, self._capsys, self._pool = box, capsys, pool
        self.path = user_config_path()
        self.env = self.path.parent / ".env"
        self.stdout = self._stderr = ""

    def start(self, platform, *more):
        settings = getattr(self.box, platform).settings()
        flags = {"--bot-token": settings.pop("token", None)}
        flags |= {f"--{key.replace('_', '-')}": value for key, value in settings.items()}
        words = [word for pair in flags.items() if pair[1] for word in pair]
        arguments = ["init", platform, "--wait", "60s", *words, *map(str, more)]
        self._running = self._pool.submit(app, arguments, standalone_mode=False)

    def run(self, *arguments):
        self.start(*arguments)
        return self.status

    @property
    def status(self):
        return self._running.result(90) or 0

    @property
    def stderr(self):
        out, err = self._capsys.readouterr()
        self.stdout, self._stderr = self.stdout + out, self._stderr + err
        return self._stderr

    def forget(self):
        """What earlier runs printed."""
        self._capsys.readouterr()
        self._stderr = ""

    @property
    def code(self):
        return self.box.until(lambda: re.search(CODE, self.stderr), 60)[1]

    @property
    def route(self):
        return load_config(self.path).routes["default"]


@pytest.fixture
def user(box, capsys, monkeypatch):
    for name in ("SLACK_BOT_TOKEN", "SLACK_APP_TOKEN", "TELEGRAM_BOT_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(checks, "RIVAL_SECONDS", 0)
    with ThreadPoolExecutor(1) as pool:
        yield Newcomer(box, capsys, pool)
    assert box.slack.refusals == box.telegram.refusals == []


def press_yes(box, platform, person):
    def cards():
        return [message for message in platform.messages() if "Yes" in message.buttons]

    card = box.until(lambda: platform.connected and cards(), 60)[0]
    platform.click(person, card, "Yes")
    return card


@pytest.mark.parametrize(
    ("chat", "topic", "destination"),
    [("1002", None, "1002"), ("-2002", None, "-2002"), ("-1001", 42, "-1001/42")],
)
def test_telegram_pairing_finds_the_chat_and_the_person(user, box, chat, topic, destination):
    user.start("telegram", "--json")
    box.telegram.command("bo", chat, f"start@askgate_bot {user.code}", topic=topic, wait=False)
    card = press_yes(box, box.telegram, "bo")
    assert user.status == 0
    assert (user.route.to, user.route.approvers) == ((f"telegram:{destination}",), ("bo",))
    assert load_config(user.path).person("telegram:1002").name == "bo"
    assert [message for message in box.telegram.messages() if message.from_bot] == [card]
    assert any(call.method == "setMyCommands" and call.result for call in box.telegram.calls)
    assert box.telegram.token not in user.stderr + user.stdout + user.path.read_text()
    assert json.loads(user.stdout)["ask"]["answered_by"] == ["bo"]
    assert user.env.stat().st_mode & 0o777 == 0o600


def test_only_the_right_code_pairs_and_other_updates_stay_queued(user, box):
    box.telegram.say("dee", "1004", "hello")
    user.start("telegram", "--no-test")
    code = user.code
    for guess in ("start", "start aaaaaaaaaa", f"start {code}a", f"whoami {code}"):
        box.telegram.command("dee", "1004", guess, wait=False)
    box.telegram.say("dee", "1004", f"/start {code}", forward=True)
    box.telegram.command("ana", "1001", f"start {code}", wait=False)
    assert user.status == 0
    assert user.route.approvers == ("ana",)
    assert len(box.telegram.delivery.waiting()) == 7


def test_an_anonymous_admin_spends_the_code(user, box):
    user.start("telegram")
    box.telegram.say("ana", "-1001", f"/start {user.code}", anonymous=True)
    with pytest.raises(AskgateError, match="anonymously"):
        assert user.status
    assert not user.path.parent.exists()


def test_slack_pairing_waits_for_a_member_with_the_code_and_for_an_invitation(user, box):
    user.start("slack")
    code = user.code
    assert "Send the code" in box.slack.command("dee", "C01", "aaaaaaaaaa").text
    assert "Send the code" in box.slack.command("guest", "C01", code).text
    assert "/invite" in box.slack.command("bo", "C03", code).text
    box.slack.add_channel("C03")
    assert "Paired" in box.slack.command("bo", "C03", f" {code.upper()} ").text
    assert press_yes(box, box.slack, "bo").chat == "C03"
    assert user.status == 0
    assert (user.route.to, user.route.approvers) == (("slack:C03",), ("bo",))


def test_slack_pairing_in_a_dm(user, box):
    user.start("slack", "--no-test")
    box.slack.command("cy", "U03", user.code)
    assert user.status == 0
    assert user.route.to == ("slack:U03",)


@pytest.mark.parametrize("name", ["null", "no", "Åsa: {x} #1", "🙂", "x" * 100])
def test_any_display_name_makes_a_config_that_loads(user, box, name):
    box.telegram.add_person(name, 1050)
    user.start("telegram", "--no-test")
    box.telegram.command(name, "1050", f"start {user.code}", wait=False)
    assert user.status == 0
    assert user.route.approvers == (load_config(user.path).person("telegram:1050").name,)


@pytest.mark.parametrize("platform", ["slack", "telegram"])
def test_no_code_writes_nothing(user, platform):
    with pytest.raises(AskgateError, match="did not arrive"):
        user.run(platform, "--wait", "0.1s")
    assert not user.path.parent.exists()


@pytest.mark.parametrize("platform", ["slack", "telegram"])
def test_a_running_askgate_keeps_its_bot_and_its_answers(user, world, platform):
    ask = world.ask(route=platform)
    with pytest.raises(AskgateError, match="Another program"):
        user.run(platform)
    world.until(lambda: not inbound_problem(world.client.engine, platform))
    getattr(world.box, platform).click("ana", world.card(platform, ask), "EU")
    assert world.ended(ask).answer == "EU"
    assert not user.path.exists()


@pytest.mark.parametrize("more", [(), ("--to", "telegram:1001")])
def test_an_answer_for_a_stopped_askgate_is_left_for_it(user, world, more):
    ask = world.ask(route="telegram")
    world.stop()
    world.until(lambda: not world.box.telegram.connected)
    world.box.telegram.say("ana", "-1001", "US", reply_to=world.card("telegram", ask))
    with pytest.raises(AskgateError, match=f"askgate wait {ask.id}"):
        user.run("telegram", *more)
    assert world.client.wait(ask.id, 30).answer == "US"


def test_a_webhook_is_left_alone(user, box):
    box.telegram.delivery.webhook = {"url": f"{box.url}/secret-path"}
    with pytest.raises(AskgateError, match="deleteWebhook") as refusal:
        user.run("telegram")
    assert "secret-path" not in str(refusal.value)
    assert box.telegram.delivery.webhook


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["slack", "--bot-token", "xoxb-1-wrong"], "--bot-token: .*rejected"),
        (["slack", "--bot-token", "xapp-1-swapped"], "looks like xoxb-"),
        (["slack", "--app-token", "xapp-1-wrong"], "--app-token: .*connections:write"),
        (["slack", "--app-token", ""], "Set SLACK_APP_TOKEN"),
        (["slack", "--to", "slack:C03"], "/invite"),
        (["slack", "--to", "telegram:1001"], "not a chat on slack"),
        (["slack", "--to", "session"], "not a chat"),
        (["slack", "--to", "slack:#ops"], "not a destination"),
        (["slack", "--config", "."], "Cannot write"),
        (["telegram", "--bot-token", "1:wrong"], "rejected the token"),
        (["telegram", "--bot-token", "a/b"], "looks like"),
        (["telegram", "--to", "telegram:1099"], "/start"),
    ],
)
def test_a_mistake_names_its_fix_and_writes_nothing(user, arguments, message):
    with pytest.raises(AskgateError, match=message):
        user.run(*arguments)
    assert not user.path.parent.exists()


def test_a_missing_scope_is_found_with_the_token(user, box):
    box.slack.scopes.remove("im:write")
    with pytest.raises(InvalidInput, match="lacks im:write"):
        user.run("slack")


def test_an_exported_token_that_would_override_the_saved_one_is_refused(user, monkeypatch):
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "1:other")
    with pytest.raises(InvalidInput, match="Unset it"):
        user.run("telegram")


def test_nothing_is_overwritten_unasked(user, box):
    user.path.parent.mkdir(parents=True)
    others = "# Mine\r\nA='one\r\nSLACK_BOT_TOKEN=two'\r\nB=2"
    user.env.write_bytes(f"export SLACK_BOT_TOKEN=xoxb-old\r\n{others}".encode())
    arguments = ("slack", "--to", "slack:C01", "--no-test")
    with pytest.raises(InvalidInput, match="Kept SLACK_BOT_TOKEN"):
        user.run(*arguments)
    user.path.write_text("langage: pt")
    with pytest.raises(InvalidInput, match=r"Kept .*askgate\.yaml"):
        user.run(*arguments)
    assert (user.path.read_text(), "xoxb-old" in user.env.read_text()) == ("langage: pt", True)
    box.until(lambda: not box.slack.connected)
    assert user.run(*arguments, "--force") == 0
    tokens = f"SLACK_BOT_TOKEN={box.slack.bot_token}\nSLACK_APP_TOKEN={box.slack.app_token}\n"
    assert user.env.read_bytes().decode() == f"{others}\n{tokens}"
    assert user.env.stat().st_mode & 0o777 == 0o600
    assert user.route.to == ("slack:C01",)


@pytest.mark.parametrize("ignored", [True, False])
def test_it_warns_of_an_env_that_git_would_commit(user, tmp_path, ignored):
    subprocess.run(["git", "init", "--quiet"], check=True)
    (tmp_path / ".gitignore").write_text(".env" if ignored else "")
    assert user.run("slack", "--to", "slack:C01", "--no-test", "--config", "askgate.yaml") == 0
    assert ("Git does not ignore" not in user.stderr) == ignored
    assert "MCP and hooks, export ASKGATE_CONFIG" in user.stderr


def test_an_unanswered_test_question_is_not_success(user):
    assert user.run("slack", "--to", "slack:C01", "--wait", "0") == 14


def test_what_was_asked_before_there_was_a_config_is_kept(user):
    with Askgate() as team:
        ask = team.ask("Which?", options=["EU", "US"], wait=False)
    assert user.run("slack", "--to", "slack:C01", "--no-test") == 0
    with Askgate() as team:
        assert team.get(ask.id).status == "open"


def test_the_whole_conversation_in_a_terminal(user, box, monkeypatch):
    monkeypatch.setenv("PATH", "")  # With no service manager, init offers no service.
    main, child = pty.openpty()
    command = [sys.executable, "-m", "askgate", "init", "--api-url", f"{box.url}/api/"]
    process = subprocess.Popen(
        command, stdin=child, stdout=child, stderr=child, start_new_session=True
    )
    os.close(child)
    screen = bytearray()

    def read():
        with suppress(OSError):
            while chunk := os.read(main, 4096):
                screen.extend(chunk)

    def sees(pattern):
        return box.until(lambda: re.search(pattern, screen.decode(errors="replace"), re.S), 60)

    def answers(prompt, text):
        sees(prompt + r"[^\n]*: $")
        os.write(main, f"{text}\n".encode())

    reader = Thread(target=read, daemon=True)
    reader.start()
    try:
        answers("Where should questions go", "1")
        answers(r"new_app=1.*Bot User OAuth Token", "xoxb-1-mistyped")
        answers(r"rejected.*Bot User OAuth Token", box.slack.bot_token)
        answers(r"connections:write.*App-Level Token", box.slack.app_token)
        box.slack.command("ana", "C01", sees(CODE)[1])
        press_yes(box, box.slack, "ana")
        assert process.wait(60) == 0
        sees(r"Answered by ana.*Ready")
    finally:
        process.kill()
        process.wait()
        reader.join(10)
        os.close(main)
    assert not re.search(rb"xoxb-1|xapp-1", screen)
    assert user.route.to == ("slack:C01",)
