"""Who belongs. The workspaces of an Enterprise Grid are one team; Slack Connect's are not."""

import time
from dataclasses import replace

from askgate.bots.slack.client import Json, SlackClient
from askgate.core.bot import DeliveryError, Inbound, TokenRejected
from askgate.core.model.replies import Token, Verb

_REMEMBERED = 600.0
_OBJECTIONS = (Verb.CANCEL, Verb.ADJUST, Verb.DECLINE, Verb.SKIP, Verb.TAKE_BACK, Verb.REVOKE)


def belongs(user: Json, me: Json) -> bool:
    """`user` is as users.info gives it, and `me` as auth.test does."""
    if not (ours := me.get("enterprise_id")):
        return user.get("team_id") in (None, me["team_id"])
    theirs = (user.get("enterprise_user") or user).get("enterprise_id")
    return theirs == ours or user.get("team_id") in (me["team_id"], ours)


class Organisation:
    def __init__(self, client: SlackClient, quick: SlackClient) -> None:
        self._client, self._quick = client, quick
        self._known: dict[str, tuple[bool, float]] = {}

    def vetted(self, inbound: Inbound) -> Inbound:
        """Only a lookup tells a sister workspace from a stranger's.

        Without one, what would stop a gate goes on to the rules, which take it only from the
        people they list. Anything else raises, so Slack shows a failed click or sends a message
        again, and no gate is confirmed past a thread that cannot be read.
        """
        me = self._client.identity()
        if not inbound.outsider or not me.get("enterprise_id"):
            return inbound
        try:
            return replace(inbound, outsider=not self._belongs(inbound.user, me))
        except DeliveryError as error:
            token = Token.parse(inbound.token or "")
            if token and token.verb in _OBJECTIONS and inbound.text is None:
                return replace(inbound, outsider=False, unproven=True)
            lasting = error.failure == "refused" and not isinstance(error, TokenRejected)
            if lasting and inbound.kind == "text":
                manner = inbound.manner or "app"  # Such words can pause, but never decide.
                return replace(inbound, outsider=False, unproven=True, manner=manner)
            raise DeliveryError(
                "busy",
                f"Cannot tell whether {inbound.user} is in this organisation. {error}",
                retry_after=error.retry_after,
            ) from None

    def _belongs(self, user: str, me: Json) -> bool:
        known = self._known.get(user)
        if known is None or known[1] < time.monotonic():
            found = self._quick.call("users.info", user=user)["user"]
            known = self._known[user] = belongs(found, me), time.monotonic() + _REMEMBERED
        return known[0]
