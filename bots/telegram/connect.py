"""Telegram's part of `askgate init`: a token, and a chat to ask in."""

import time
from contextlib import closing

from askgate.bots.telegram.checks import TelegramChecks
from askgate.bots.telegram.platform import TelegramSettings
from askgate.core.bot import Inbound
from askgate.core.errors import AskgateError, Conflict
from askgate.core.setup.pairing import give_up, is_command, new_code
from askgate.core.setup.wizard import Wizard

_STEPS = "Open https://t.me/BotFather, send /newbot, choose a name, and copy the token."
_POLL = 5


def connect(wizard: Wizard) -> Inbound | None:
    url = (wizard.api_url or TelegramSettings.api_url).rstrip("/")

    def try_token(token: str) -> str:
        with closing(TelegramChecks(TelegramSettings(token=token, api_url=url))) as checks:
            return checks.token()

    token, paired = wizard.token("token", _STEPS, try_token), None
    with closing(TelegramChecks(TelegramSettings(token=token, api_url=url))) as checks:
        checks.webhook()
        if wizard.to:
            checks.chat(wizard.to.chat, wizard.to.topic)
            checks.sole_listener()
            _refuse_if_answers_wait(checks.waiting(0))
        else:
            paired = _pair(checks, wizard)
        checks.set_commands()
    return paired


def _refuse_if_answers_wait(sent: list[Inbound]) -> None:
    """A new config would collect them, and lose them for the askgate that asked."""
    if waiting := next((each.ref for each in sent if each.ref), None):
        raise Conflict(
            f"An answer to {waiting} is waiting for this bot. Collect it with `askgate wait "
            f"{waiting}` under the config that asked, or create a new bot."
        )


def _pair(checks: TelegramChecks, wizard: Wizard) -> Inbound:
    """Only looks at the bot's queue: its own listener would confirm what others wait for."""
    code, deadline = new_code(), time.monotonic() + wizard.seconds
    bot = checks.token().removeprefix("@")
    wizard.note(
        "\nChoose where the questions should go:\n"
        f"  To you:     open https://t.me/{bot}?start={code} and press Start\n"
        f"  To a group: open https://t.me/{bot}?startgroup={code}\n"
        f"  To a topic: add the bot to the group, then send /start@{bot} {code} there\n"
        "Waiting…"
    )
    while (left := deadline - time.monotonic()) > 0:
        sent = checks.waiting(min(_POLL, int(left)))
        _refuse_if_answers_wait(sent)
        if paired := next((each for each in sent if is_command(each, f"start {code}")), None):
            if paired.outsider:  # The group has seen the code now, so it is spent.
                raise AskgateError(
                    "The code was sent anonymously, which names nobody. Turn off Remain "
                    "Anonymous in your admin rights, and run `askgate init` again."
                )
            checks.forget_starts()
            return paired
        time.sleep(0.3)  # A poll returns at once while anything else is queued.
    return give_up()
