"""Telegram as the core knows it: its settings, its ids, its bot and its set-up."""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from askgate.core.bot import Bot, Inbound
from askgate.core.model.destinations import Destination, IdFormat
from askgate.core.parsing.nodes import Node
from askgate.core.parsing.settings import optional_secret, required_secret, settings_fields
from askgate.core.platform import Manifest, Platform, Token

if TYPE_CHECKING:
    from askgate.core.setup.checks import Checks
    from askgate.core.setup.wizard import Wizard


@dataclass(frozen=True, kw_only=True)
class TelegramSettings:
    token: str = field(repr=False)
    webhook_url: str | None = None
    webhook_secret: str | None = field(default=None, repr=False)
    api_url: str = "https://api.telegram.org"
    pacing: bool = True


def _read_settings(node: Node) -> TelegramSettings:
    given = settings_fields(node, TelegramSettings)
    settings = TelegramSettings(
        token=required_secret(given["token"]),
        webhook_url=given["webhook_url"].url(),
        webhook_secret=optional_secret(given["webhook_secret"]),
        api_url=(given["api_url"].url() or TelegramSettings.api_url).rstrip("/"),
        pacing=given["pacing"].flag(True),
    )
    secret = settings.webhook_secret or ""
    if settings.webhook_url and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
        given["webhook_secret"].fail("a webhook needs one: 1 to 256 letters, digits, _ or -.")
    return settings


def _make_bot(settings: TelegramSettings) -> Bot:
    from askgate.bots.telegram.bot import TelegramBot

    return TelegramBot(settings)


def _make_checks(settings: TelegramSettings) -> "Checks":
    from askgate.bots.telegram.checks import TelegramChecks

    return TelegramChecks(settings)


def _connect(wizard: "Wizard") -> Inbound | None:
    from askgate.bots.telegram.connect import connect

    return connect(wizard)


def _link_to(place: Destination, message_id: str) -> str | None:
    """Only the messages of supergroups and channels have addresses. Their ids are -100 and more."""
    if (number := -int(place.chat) - 10**12) <= 0:
        return None
    return "/".join(filter(None, ("https://t.me/c", str(number), place.topic, message_id)))


def read_commands(text: str) -> list[dict[str, str]]:
    lines = (line.split(" - ", 1) for line in text.splitlines())
    return [{"command": name, "description": said} for name, said in lines]


TELEGRAM = Platform(
    name="telegram",
    title="Telegram",
    account=IdFormat(r"[1-9][0-9]*", "a numeric Telegram user id"),
    chat=IdFormat(r"-?[1-9][0-9]*(/[1-9][0-9]*)?", "telegram:CHAT or telegram:CHAT/TOPIC, by id"),
    is_direct=str.isdigit,
    message_order=lambda number: (int(number),) if number.isdecimal() else (),
    read_settings=_read_settings,
    make_bot=_make_bot,
    command_prefix="/",
    link_to=_link_to,
    http_path="/telegram/webhook",
    make_checks=_make_checks,
    tokens={
        "token": Token(
            "TELEGRAM_BOT_TOKEN", "--bot-token", "Bot token", r"\d+:[\w-]+", "123456:ABC…"
        )
    },
    connect=_connect,
    manifest=Manifest("Telegram's commands", "telegram/commands.txt", read_commands),
)
