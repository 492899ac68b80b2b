"""Slack as the core knows it: its settings, its ids, its bot and its set-up."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from askgate.core.bot import Bot, Inbound
from askgate.core.model.destinations import IdFormat
from askgate.core.parsing.nodes import Node
from askgate.core.parsing.settings import optional_secret, required_secret, settings_fields
from askgate.core.platform import Directory, Manifest, Platform, Token

if TYPE_CHECKING:
    from askgate.core.setup.checks import Checks
    from askgate.core.setup.wizard import Wizard


@dataclass(frozen=True, kw_only=True)
class SlackSettings:
    bot_token: str = field(repr=False)
    app_token: str | None = field(default=None, repr=False)
    signing_secret: str | None = field(default=None, repr=False)
    api_url: str = "https://slack.com/api/"
    pacing: bool = True


def _read_settings(node: Node) -> SlackSettings:
    given = settings_fields(node, SlackSettings)
    settings = SlackSettings(
        bot_token=required_secret(given["bot_token"]),
        app_token=optional_secret(given["app_token"]),
        signing_secret=optional_secret(given["signing_secret"]),
        api_url=(given["api_url"].url() or SlackSettings.api_url).rstrip("/") + "/",
        pacing=given["pacing"].flag(True),
    )
    if not settings.app_token and not settings.signing_secret:
        node.fail("needs `app_token` (Socket Mode) or `signing_secret` (HTTP) to hear answers.")
    return settings


def _make_bot(settings: SlackSettings) -> Bot:
    from askgate.bots.slack.bot import SlackBot

    return SlackBot(settings)


def _make_checks(settings: SlackSettings) -> "Checks":
    from askgate.bots.slack.checks import SlackChecks

    return SlackChecks(settings)


def _make_directory(settings: SlackSettings) -> Directory:
    from askgate.bots.slack.groups import SlackDirectory

    return SlackDirectory(settings)


def _connect(wizard: "Wizard") -> Inbound | None:
    from askgate.bots.slack.connect import connect

    return connect(wizard)


SLACK = Platform(
    name="slack",
    title="Slack",
    account=IdFormat(r"[UW][A-Z0-9]+", "a Slack member id such as U012AB3CD"),
    chat=IdFormat(
        r"[CGUW][A-Z0-9]+", "a channel id (slack:C…) or, for a DM, a member id (slack:U…)"
    ),
    group=IdFormat(r"S[A-Z0-9]+", "a user group's id such as S012AB3CD"),
    is_direct=lambda chat: chat.startswith(("U", "W")),
    message_order=lambda ts: tuple(int(part) for part in ts.split(".") if part.isdecimal()),
    read_settings=_read_settings,
    make_bot=_make_bot,
    command_prefix="/askgate ",
    # Built, since chat.getPermalink for each line of a list would outlast an acknowledgement.
    link_to=lambda place, ts: f"https://slack.com/archives/{place.chat}/p{ts.replace('.', '')}",
    http_path="/slack/events",
    make_checks=_make_checks,
    make_directory=_make_directory,
    tokens={
        "bot_token": Token(
            "SLACK_BOT_TOKEN", "--bot-token", "Bot User OAuth Token", r"xoxb-[\w-]+", "xoxb-…"
        ),
        "app_token": Token(
            "SLACK_APP_TOKEN", "--app-token", "App-Level Token", r"xapp-[\w-]+", "xapp-…"
        ),
    },
    connect=_connect,
    manifest=Manifest(
        "the Slack app manifest", "slack/socket-mode.yaml", http_variant="slack/http.yaml"
    ),
)
