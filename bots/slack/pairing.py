"""Listen to Slack until someone sends the code that `askgate init` shows."""

from collections.abc import Callable
from threading import Event, Timer

from askgate.bots.slack.bot import SlackBot
from askgate.bots.slack.checks import SlackChecks
from askgate.bots.slack.platform import SlackSettings
from askgate.core.bot import DeliveryError, Inbound, Response, Thread
from askgate.core.errors import Unavailable
from askgate.core.setup.pairing import give_up, is_command, new_code
from askgate.core.setup.wizard import Wizard


class _SlackInbox:
    def __init__(self, checks: SlackChecks, code: str, note: Callable[[str], None]) -> None:
        self._checks, self._code, self._note = checks, code, note
        self.paired: Inbound | None = None
        self.stop = Event()
        self._prompted = False

    def receive(self, inbound: Inbound) -> Response:
        if inbound.kind != "command":
            raise Unavailable("It was not for `askgate init`, so it was left unacknowledged.")
        if inbound.outsider or not is_command(inbound, self._code):
            return Response(text="askgate is being set up. Send the code that its terminal shows.")
        try:
            self._checks.chat(inbound.back.chat)
        except DeliveryError as error:
            invite = "The bot is not in this channel. Type /invite @askgate."
            advice = f"{invite if error.failure == 'refused' else error} Then send the code again."
            self._note(advice)
            return Response(text=advice)
        self.paired = inbound
        self.stop.set()
        return Response(text="Paired. Questions will arrive here, or in the bot's DM with you.")

    def moved(self, chat: str, new_chat: str) -> None:
        """Slack's chats keep their ids."""

    def set_behind(self, behind: bool) -> None:
        """Nothing is being sent that could make way."""

    def unrecorded(self) -> set[int]:
        return set()

    def open_threads(self) -> list[Thread]:
        return []

    def report(self, problem: str | None) -> None:
        # Slack drops a command sent before the connection is up, so the code waits for that.
        if not problem and not self._prompted:
            self._prompted = True
            self._note(
                "\nIn the Slack channel that should get the questions, type:\n"
                f"  /invite @askgate\n  /askgate {self._code}\n"
                "To get them as DMs, type only the second line, in any DM. Waiting…"
            )


def pair(settings: SlackSettings, wizard: Wizard) -> Inbound:
    inbox = _SlackInbox(SlackChecks(settings), new_code(), wizard.note)
    timer = Timer(wizard.seconds, inbox.stop.set)
    timer.daemon = True
    timer.start()
    try:
        SlackBot(settings).listen(inbox, inbox.stop)
    finally:
        timer.cancel()
    return inbox.paired or give_up()
