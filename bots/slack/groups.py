"""Who is in a user group, within Slack's rate limits.

One call lists every group, but only by ids. Each account is looked up before it counts as a
member, and again on every read while a vote of theirs is live.
"""

import random
import threading
import time
from collections.abc import Collection
from contextlib import suppress

from askgate.bots.slack import manifest, organisation
from askgate.bots.slack.client import Json, SlackClient
from askgate.bots.slack.platform import SLACK, SlackSettings
from askgate.core.bot import DeliveryError
from askgate.core.model.destinations import Destination
from askgate.core.model.groups import Roster, Shift

_SHARED_FOR = 5.0  # Groups that are read together share the answers.
# Of the 100 lookups that Slack allows in a minute. Replies need the rest.
_MOST_LOOKUPS, _MOST_ROUTINE = 60, 20
_MANY, _MOST_PAGES = 20, 5
_LONGEST_LOOKING = 20.0
_MOST_REMEMBERED = 1000


class SlackDirectory:
    def __init__(self, settings: SlackSettings) -> None:
        self._client, self._lock = SlackClient(settings), threading.Lock()
        self._at = self._minute = self._paged_at = float("-inf")
        self._groups: dict[str, Json] | DeliveryError = {}
        self._users: dict[str, Json] = {}
        self._lookups = 0

    def read(self, group: str, last: Roster, now: float, voters: Collection[str]) -> Roster:
        with self._lock:
            listed = self._listed(group, now)
            before = [account for shift in last.shifts for account in shift.members]
            urgent = [*_shuffled(voters), *(set(before) - set(listed))]
            urgent += _shuffled(set(listed) - set(before))
            self._look_up(urgent, _shuffled({*listed, *last.deactivated}), now)
            users = {each: self._users.get(each) for each in (*last.deactivated, *urgent, *listed)}
        me = self._client.identity()
        names = {
            account: _name(user) if user else last.names[account]
            for account, user in ((each, users[each]) for each in listed)
            if (_is_a_colleague(user, me) if user else account in last.names)
        }
        gone = [
            account
            for account, user in users.items()
            if (user.get("deleted") if user else account in last.deactivated)
        ]
        return Roster(
            shifts=(Shift(members=tuple(names)),),
            names=names,
            deactivated=tuple(gone[-_MOST_REMEMBERED:]),
        )

    def _listed(self, group: str, now: float) -> list[str]:
        if abs(now - self._at) > _SHARED_FOR:
            self._at, self._users = now, {}
            try:
                found = self._client.call("usergroups.list", include_users=1, include_disabled=1)
                self._groups = {each["id"]: each for each in found.get("usergroups", ())}
            except DeliveryError as error:
                self._groups = _explained(error)
        if isinstance(self._groups, DeliveryError):
            raise self._groups.with_traceback(None)
        if (entry := self._groups.get(group)) is None:
            raise DeliveryError(
                "refused", f"Slack knows no user group {group}. Copy its id from the group's page."
            )
        users = () if entry.get("date_delete") else entry.get("users") or ()
        return [_account(user) for user in users]

    def _look_up(self, urgent: list[str], routine: list[str], now: float) -> None:
        """Whoever does not fit into this minute stays as they were, so a newcomer stays out."""
        deadline = time.monotonic() + _LONGEST_LOOKING
        if abs(now - self._minute) >= 60:
            self._minute, self._lookups = now, 0
        if len(set(urgent) - set(self._users)) > _MANY and abs(now - self._paged_at) >= 30:
            self._paged_at = now
            with suppress(DeliveryError):
                self._page_through(set(urgent), deadline)
        for account in urgent:
            self._look_up_one(account, _MOST_LOOKUPS, deadline)
        with suppress(DeliveryError):
            for account in routine:
                self._look_up_one(account, _MOST_ROUTINE, deadline)

    def _look_up_one(self, account: str, allowance: int, deadline: float) -> None:
        if account in self._users or self._lookups >= allowance or time.monotonic() > deadline:
            return
        self._lookups += 1
        try:
            user = self._client.call("users.info", user=Destination(account).chat)["user"]
        except DeliveryError as error:
            if not any(code in str(error) for code in ("user_not_found", "user_not_visible")):
                raise
            user = {"deleted": True}
        self._users[account] = user

    def _page_through(self, wanted: set[str], deadline: float) -> None:
        cursor = None
        for _ in range(_MOST_PAGES):
            page = self._client.call("users.list", limit=1000, cursor=cursor)
            self._users |= {_account(user["id"]): user for user in page.get("members", ())}
            cursor = (page.get("response_metadata") or {}).get("next_cursor")
            if not cursor or wanted <= self._users.keys() or time.monotonic() > deadline:
                return


def _account(user: str) -> str:
    return str(Destination.of(SLACK.name, user))


def _shuffled(accounts: Collection[str]) -> list[str]:
    """So that everyone's turn comes, in whichever process."""
    return random.sample(list(accounts), len(accounts))


def _is_a_colleague(user: Json, me: Json) -> bool:
    flagged = any(user.get(flag) for flag in ("deleted", "is_bot", "is_app_user"))
    return not flagged and user.get("id") != "USLACKBOT" and organisation.belongs(user, me)


def _name(user: Json) -> str:
    profile = user.get("profile") or {}
    name = profile.get("display_name") or profile.get("real_name") or user.get("name") or ""
    return "".join(filter(str.isprintable, name))[:80].strip() or str(user["id"])


def _explained(error: DeliveryError) -> DeliveryError:
    if "missing_scope" in str(error):
        return DeliveryError("refused", manifest.lacks([manifest.GROUPS_SCOPE]))
    if "plan_upgrade_required" in str(error):
        return DeliveryError("refused", "User groups need a paid Slack plan. List people instead.")
    return error
