"""Whether a config's cards can reach its chats, and its people can see them."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, partial

from askgate.core.bot import DeliveryError
from askgate.core.model.config import Config
from askgate.core.model.destinations import SESSION, Destination
from askgate.core.setup.checks import Checks
from askgate.setup.findings import Finding, attempt


def check_reach(config: Config, bots: Mapping[str, Checks]) -> Iterator[Finding]:
    """`bots` are those whose token works. What has already failed is not reported twice."""
    usable = {}
    routes = config.routes.values()
    for destination in dict.fromkeys(place for route in routes for place in route.places):
        platform, chat, topic = destination.platform, destination.chat, destination.topic
        if platform in bots:
            finding = attempt(destination, partial(bots[platform].chat, chat, topic))
            usable[destination] = finding.status == "ok"
            yield finding
    problems = [*_accounts(config, bots), *_listed_people(config, bots, usable)]
    yield from problems
    if config.people and usable and all(usable.values()) and not problems:
        yield Finding("people", "ok", f"No problem found with {len(config.people)} listed")


def _accounts(config: Config, bots: Mapping[str, Checks]) -> Iterator[Finding]:
    for person in config.people.values():
        for platform, user in ((each.platform, each.chat) for each in person.accounts):
            if platform in bots:
                finding = attempt(f"person {person.name}", partial(bots[platform].person, user))
                if finding.status != "ok":
                    yield finding


def _listed_people(
    config: Config, bots: Mapping[str, Checks], usable: Mapping[Destination, bool]
) -> Iterator[Finding]:
    @cache
    def sees(account: Destination, destination: Destination) -> bool:
        platform, chat = destination.platform, destination.chat
        if destination.is_direct or account.platform != platform:
            return account == destination
        with suppress(DeliveryError):  # No answer is no evidence of absence.
            return bots[platform].is_member(chat, account.chat)
        return True

    for route_name, route in config.routes.items():
        places = route.places
        if SESSION in places or not all(usable.get(place) for place in places):
            continue
        for name in filter(config.people.__contains__, route.named):  # Not its live groups.
            accounts = config.people[name].accounts
            if not any(sees(account, place) for account in accounts for place in places):
                yield Finding(
                    f"person {name}",
                    "fail" if accounts else "warn",  # With no account, they may answer by key.
                    f"Listed on route {route_name}, but has no account in {', '.join(places)}. "
                    "Add them to that chat and its account to `people`, or add their DM to `to`.",
                )
