"""`askgate init` where there is a config already."""

import pytest

from askgate.core.config.files import load_config
from askgate.core.errors import InvalidInput
from tests.setup.test_init import press_yes
from tests.setup.test_init import user as user

CHATS = {"slack": "C01", "telegram": "-1001"}
TELEGRAM = "telegram: {token: '1:x'}\npeople: {ana: {telegram: 1001}, bo: {telegram: 1002}}\n"


def pair(user, platform, person, *more):
    user.forget()
    user.start(platform, *more)
    words = user.code if platform == "slack" else f"start {user.code}"
    getattr(user.box, platform).command(person, CHATS[platform], words, wait=False)


def write(user, text):
    user.path.parent.mkdir(parents=True)
    user.path.write_bytes(text.encode())


@pytest.mark.parametrize(("first", "second"), [("telegram", "slack"), ("slack", "telegram")])
def test_a_second_platform_joins_the_first(user, box, monkeypatch, caplog, first, second):
    monkeypatch.setenv("SLACK_BOT_TOKEN", box.slack.bot_token)
    pair(user, first, "ana", "--no-test")
    assert user.status == 0
    before = f"{user.path.read_text()}database: sqlite:///mine.db  # Ours.\n"
    user.path.write_text(before)
    user.path.chmod(0o600)
    pair(user, second, "ana")
    press_yes(box, getattr(box, second), "ana")
    assert user.status == 0
    config, after = load_config(user.path), user.path.read_text()
    assert user.route.to == tuple(f"{name}:{CHATS[name]}" for name in (first, second))
    assert user.route.approvers == ("ana",) and len(config.people["ana"].accounts) == 2
    assert config.database.endswith("mine.db") and user.path.stat().st_mode & 0o777 == 0o600
    assert [line for line in before.splitlines() if "#" in line and line not in after] == []
    assert "token" not in caplog.text


@pytest.mark.parametrize(
    "policy",
    [
        "{to: 'telegram:-1001', approvers: [ana, bo], quorum: 2}",
        "{to: 'telegram:-1001', require: {ana: 1}}",
        "{to: 'telegram:-1001', approvers: [ana, bo], when: [{action: '*prod*', quorum: 2}]}",
        "{to: 'telegram:-1001', responders: ana}",
        "{to: 'telegram:1001'}",
        "{to: session}",
    ],
)
def test_a_policy_is_not_bent(user, policy):
    write(user, f"{TELEGRAM}Routes:\n  default: {policy}  # Ours.\n".replace("\n", "\r\n"))
    before = user.route
    pair(user, "slack", "cy", "--no-test")
    assert user.status == 0 and "--route slack" in user.stderr
    added = load_config(user.path).routes["slack"]
    assert (user.route, added.to, added.approvers) == (before, ("slack:C01",), ("cy",))
    assert b"# Ours.\r\n" in user.path.read_bytes()


def test_a_route_that_shares_an_anchor_is_not_widened(user):
    text = (
        f"{TELEGRAM}routes:\n  default: &r {{to: 'telegram:-1001', approvers: ana}}\n  prod: *r\n"
    )
    write(user, text)
    pair(user, "slack", "cy", "--no-test")
    with pytest.raises(InvalidInput, match=r"(?s)by hand.*slack:C01"):
        assert user.status
    assert user.path.read_text() == text


def test_pairing_again_replaces_only_that_platform(user):
    slack = "slack: {bot_token: xoxb-1, signing_secret: s}\ndatabase: sqlite:///mine.db\n"
    route = "routes: {default: {to: ['slack:C02', 'telegram:-2002'], approvers: [ana, ops]}}\n"
    write(user, f"{TELEGRAM}{slack}groups: {{ops: bo}}\n{route}")
    with pytest.raises(InvalidInput, match="Kept the Telegram set-up"):
        user.run("telegram")
    pair(user, "telegram", "cy", "--no-test", "--force")
    assert user.status == 0 and load_config(user.path).database.endswith("mine.db")
    assert (user.route.to, user.route.approvers) == (("slack:C02", "telegram:-1001"), ("bo", "cy"))


def test_a_broken_config_that_is_replaced_is_kept(user):
    write(user, "routes: [")
    assert user.run("slack", "--to", "slack:C01", "--no-test", "--force") == 0
    assert [path.read_text() for path in user.path.parent.glob("*.bak")] == ["routes: ["]
