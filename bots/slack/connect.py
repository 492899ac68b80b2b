"""Slack's part of `askgate init`: an app, its two tokens, and a chat to ask in."""

from dataclasses import replace

from askgate.bots.slack import manifest
from askgate.bots.slack.checks import SlackChecks
from askgate.bots.slack.pairing import pair
from askgate.bots.slack.platform import SlackSettings
from askgate.core.bot import Inbound
from askgate.core.setup.wizard import Wizard

_BOT_STEPS = """\
1. Open this link, pick your workspace, then press Next and Create:

{link}

2. Under Install App, press Install to Workspace, and copy the token."""
_APP_STEPS = """\
3. Under Basic Information > App-Level Tokens, press Generate Token and Scopes.
   Give it any name and the scope connections:write, and copy the token."""


def connect(wizard: Wizard) -> Inbound | None:
    url = (wizard.api_url or SlackSettings.api_url).rstrip("/") + "/"

    def try_bot_token(token: str) -> str:
        checks = SlackChecks(SlackSettings(bot_token=token, api_url=url))
        bot = checks.token()
        checks.scopes()
        return bot

    steps = _BOT_STEPS.format(link=manifest.link())
    bot = SlackSettings(bot_token=wizard.token("bot_token", steps, try_bot_token), api_url=url)
    app_token = wizard.token(
        "app_token",
        _APP_STEPS,
        lambda token: SlackChecks(replace(bot, app_token=token)).app_token(),
    )
    settings = replace(bot, app_token=app_token)
    checks = SlackChecks(settings)
    checks.sole_listener()
    if not wizard.to:
        return pair(settings, wizard)
    checks.chat(wizard.to.chat, wizard.to.topic)
    return None
