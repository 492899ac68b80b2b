"""Read the config's people, groups and routes, refusing any policy that cannot work."""

import re
from collections.abc import Collection
from dataclasses import fields, replace
from functools import partial
from itertools import chain
from typing import Literal, get_args

from askgate.core.config import policies
from askgate.core.errors import suggest
from askgate.core.model.asks import Style
from askgate.core.model.config import Escalation, PauseOn, Person, Route
from askgate.core.model.destinations import SESSION, Destination
from askgate.core.model.groups import CALENDAR, GROUP, Source
from askgate.core.model.policy import Reason
from askgate.core.parsing.hours import read_hours
from askgate.core.parsing.nodes import Node
from askgate.core.platform import PLATFORMS
from askgate.core.secrets import protect

_ASKERS: tuple[Literal["any", "main"], ...] = ("any", "main")
_MOST_NAMES = 10_000_000


class Members(dict[str, tuple[str, ...]]):
    """The people that each name stands for."""

    spelled_out = 0  # So far, since a short file can combine large groups in many ways.


def read_people(node: Node) -> dict[str, Person]:
    people: dict[str, Person] = {}
    owners: dict[str, str] = {}
    for name, entry in node.entries().items():
        if not re.fullmatch(r"[^:]{1,80}", name) or not name.isprintable():
            entry.fail("a person's name is one short line with no ':'.")
        given = entry.fields(*PLATFORMS, "aliases", "language", any_case=True)
        accounts = {
            _account(platform, item): item
            for platform in PLATFORMS
            for item in given[platform].items()
        }
        aliases = {item.name(): item for item in given["aliases"].items()}
        for handle, place in {name: entry, **accounts, **aliases}.items():
            if (owner := owners.setdefault(handle.casefold(), name)) != name:
                place.fail(f"{handle} already belongs to {owner}. Give it to one person only.")
        people[name] = Person(
            name=name,
            accounts=tuple(accounts),
            aliases=tuple(aliases),
            language=given["language"].language(),
        )
    return people


def _account(platform: str, node: Node) -> Destination:
    form = PLATFORMS[platform].account
    if not re.fullmatch(form.pattern, node.name()):
        node.fail(f"expected {form.expected}. The bot's whoami command shows it.")
    return Destination.of(platform, node.name())


def read_members(groups: Node, people: Collection[str]) -> Members:
    """A group may include groups defined above it."""
    members = Members({name: (name,) for name in people})
    for name, entry in groups.entries().items():
        if name in members:
            entry.fail("a person has this name too. Rename the group.")
        live = isinstance(entry.value, dict)
        members[name] = (GROUP + name,) if live else expand(entry, members)
    return members


def read_sources(groups: Node, platforms: Collection[str]) -> dict[str, Source]:
    live = {name: each for name, each in groups.entries().items() if isinstance(each.value, dict)}
    return {GROUP + name: _source(entry, platforms) for name, entry in live.items()}


def _source(node: Node, platforms: Collection[str]) -> Source:
    forms = {name: platform.group for name, platform in PLATFORMS.items() if platform.group}
    given = node.fields(CALENDAR, *forms, any_case=True)
    if len(given) != 1:
        node.fail(f"expected a list of people, or one of: {', '.join((*forms, CALENDAR))}.")
    ((kind, value),) = given.items()
    if kind == CALENDAR:
        url = re.sub(r"(?i)^webcals?://", "https://", protect(value.text().strip()))
        return Source(kind, protect(Node(url, value.source, value.path, value.line).url() or ""))
    if not re.fullmatch(forms[kind].pattern, value.name()):
        value.fail(f"expected {forms[kind].expected}.")
    if kind not in platforms:
        value.fail(f"needs a `{kind}:` section with the bot's token.")
    return Source(kind, value.name())


def expand(node: Node, members: Members) -> tuple[str, ...]:
    groups: dict[str, tuple[str, ...]] = {}
    for item in node.items():
        if (name := item.name()) not in members:
            item.fail(f"unknown person or group {name!r}. {suggest(name, members)}")
        groups[name] = members[name]
    if len(groups) <= 1:
        return next(iter(groups.values()), ())
    members.spelled_out += sum(map(len, groups.values()))
    if members.spelled_out > _MOST_NAMES:
        node.fail(f"groups expand past the limit of {_MOST_NAMES:,} names. Combine fewer of them.")
    return tuple(dict.fromkeys(chain.from_iterable(groups.values())))


def _listed(node: Node, members: Members) -> tuple[str, ...]:
    """People on a route. An empty list would read as "anyone", so it is refused."""
    return expand(node, members) or node.fail("names nobody. List someone, or remove the key.")


def read_route(node: Node, members: Members, platforms: Collection[str]) -> Route:
    given = policies.given_fields(node, *(field.name for field in fields(Route)))
    listed = partial(_listed, members=members)
    require = policies.read_require(given["require"], listed)
    approvers = listed(given["approvers"]) if "approvers" in given else ()
    if given["redeem_within"] and not given["redeem_within"].duration():
        given["redeem_within"].fail("an approval cannot last for ever. Give a duration.")
    if given["undo"] and not given["undo"].duration():
        given["undo"].fail("a gate would never be confirmed. Give a duration, such as 10s.")
    route = Route(
        to=_destinations(given["to"], platforms),
        responders=listed(given["responders"]) if "responders" in given else (),
        approvers=tuple(
            dict.fromkeys((*approvers, *(n for seat in require for n in seat.members)))
        ),
        quorum=given["quorum"].count(Route.quorum),
        self_approval=given["self_approval"].flag(Route.self_approval),
        askers=given["askers"].choice(_ASKERS, Route.askers),
        skills=tuple(item.name() for item in given["skills"].items()),
        style=given["style"].choice(get_args(Style), Route.style),
        language=given["language"].language(),
        expires=given["expires"].duration(),
        redeem_within=given["redeem_within"].duration() or Route.redeem_within,
        remind=given["remind"].duration(),
        pause_on=given["pause_on"].choice(get_args(PauseOn), Route.pause_on),
        undo=given["undo"].duration(),
        require=require,
        reason=given["reason"].choice(get_args(Reason), Route.reason),
        mention=listed(given["mention"]) if "mention" in given else (),
        hours=read_hours(given["hours"]),
        standing=given["standing"].flag(Route.standing),
        escalate=_escalation(given["escalate"], members, platforms) if given["escalate"] else None,
    )
    if not route.to:
        chats = " or ".join(f"{name}:CHAT" for name in PLATFORMS)
        given["to"].fail(f"a route needs a destination, such as session or {chats}.")
    if route.approvers and SESSION in route.to:
        given["to"].fail("anyone at `session` could approve. Remove it, or remove `approvers`.")
    policies.check_quorum(given["quorum"], route.quorum, route.approvers)
    if not route.self_approval and not route.approvers:
        given["self_approval"].fail("needs `approvers`, so that someone else can approve.")
    if route.escalate and route.escalate.approvers and not route.approvers:
        given["escalate"].fail("can add approvers only to a route that has `approvers`.")
    if route.standing and given["when"]:
        given["standing"].fail(
            "a standing rule could cover actions that `when` demands more of, and askgate would "
            "never see them. Remove one of the two."
        )
    return replace(route, when=policies.read_when(given["when"], route, listed))


def _escalation(node: Node, members: Members, platforms: Collection[str]) -> Escalation:
    given = node.fields("after", "to", "approvers", any_case=True)
    escalation = Escalation(
        after=given["after"].duration() or given["after"].fail("needs a duration, such as 2h."),
        to=_destinations(given["to"], platforms),
        approvers=expand(given["approvers"], members),
    )
    if SESSION in escalation.to or not (escalation.to or escalation.approvers):
        node.fail("needs `to` (chats, not session) or `approvers`.")
    return escalation


def _destinations(node: Node, platforms: Collection[str]) -> tuple[Destination, ...]:
    return tuple(dict.fromkeys(_destination(item, platforms) for item in node.items()))


def _destination(node: Node, platforms: Collection[str]) -> Destination:
    # `slack: C01`, with a space, is a mapping to YAML but plainly the same destination.
    if isinstance(node.value, dict) and len(node.value) == 1:
        typed = next(f"{key}:{value.name()}" for key, value in node.entries().items())
    else:
        typed = node.name()
    platform, _, chat = (part.strip() for part in typed.partition(":"))
    platform = platform.lower()
    if platform == SESSION and not chat:
        return SESSION
    if platform not in PLATFORMS:
        node.fail(f"unknown destination {typed!r}. {suggest(platform, [*PLATFORMS, SESSION])}")
    form = PLATFORMS[platform].chat
    if not re.fullmatch(form.pattern, chat):
        node.fail(f"{typed!r} is not a destination. Write {form.expected}.")
    if platform not in platforms:
        node.fail(f"{typed} needs a `{platform}:` section with the bot's token.")
    return Destination.of(platform, chat)
