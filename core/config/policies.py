"""Read what a route demands of its gates, refusing any demand that cannot be met."""

from collections.abc import Callable, Mapping
from typing import get_args

from askgate.core.model.config import Person, Route
from askgate.core.model.groups import CALENDAR, GROUP, Source
from askgate.core.model.policy import Reason, Seats, When
from askgate.core.parsing.hours import read_hours
from askgate.core.parsing.nodes import Fields, Node
from askgate.core.parsing.seating import seat

Expand = Callable[[Node], tuple[str, ...]]

_MOST_ENTRIES = 100
_MOST_SEATS = 50
_CURLY_QUOTES = "“”„‘’‚«»"


def given_fields(node: Node, *known: str) -> Fields:
    given = node.fields(*known, any_case=True)
    for value in given.values():
        if not value:  # Its default may be weaker than what its author had in mind.
            value.fail("is empty. Give it a value, or remove the key.")
    return given


def read_require(node: Node, expand: Expand) -> tuple[Seats, ...]:
    """`{sre: 1, security: 2}`, or a list of names that are each needed once."""
    if isinstance(node.value, dict):
        wanted = [
            (Node(name, count.source, count.path, count.line), count)
            for name, count in node.entries().items()
        ]
    else:
        wanted = [(name, Node(1)) for name in node.items()]
    seats: dict[str, Seats] = {}
    for name, count in wanted:
        if not count or name.name() in seats:
            name.fail("give each name once, with a number: {sre: 1, security: 1}.")
        seats[name.name()] = Seats(name=name.name(), count=count.count(1), members=expand(name))
    if node and not 0 < sum(each.count for each in seats.values()) <= _MOST_SEATS:
        node.fail(f"must ask for 1 to {_MOST_SEATS} people, such as {{sre: 1, security: 1}}.")
    _check_seats(node, tuple(seats.values()))
    return tuple(seats.values())


def _check_seats(node: Node, seats: tuple[Seats, ...]) -> None:
    fixed = [each for each in seats if not has_live_group(each.members)]
    people = dict.fromkeys(name for each in fixed for name in each.members)
    empty, short = seat(fixed, [[name] for name in people])
    if empty:
        names = ", ".join(each.name for each in short)
        node.fail(
            f"can't be met, since each seat needs a different person and there are too few in "
            f"{names}. Lower it, or add people."
        )


def has_live_group(names: tuple[str, ...]) -> bool:
    return any(name.startswith(GROUP) for name in names)


def check_quorum(node: Node, quorum: int, approvers: tuple[str, ...]) -> None:
    if quorum > max(len(approvers), 1) and not has_live_group(approvers):
        node.fail(
            f"{quorum} can't be met by {len(approvers)} approver(s). Lower it, or add approvers."
        )


def read_when(node: Node, route: Route, expand: Expand) -> tuple[When, ...]:
    return tuple(_entry(item, route, expand) for item in node.items(_MOST_ENTRIES))


def _entry(node: Node, route: Route, expand: Expand) -> When:
    keys = ("require", "quorum", "reason", "self_approval", "hours", "refuse")
    given = given_fields(node, "action", *keys)
    entry = When(
        action=tuple(map(_glob, given["action"].items(_MOST_ENTRIES))),
        require=read_require(given["require"], expand),
        quorum=given["quorum"].count(When.quorum),
        reason=given["reason"].choice(get_args(Reason), When.reason),
        self_approval=given["self_approval"].flag(When.self_approval),
        hours=read_hours(given["hours"]),
        refuse=given["refuse"].text(1000) if given["refuse"] else None,
    )
    if not entry.action:
        given["action"].fail('is missing. Give a glob for the whole action, such as "*prod*".')
    if len(given) == 1:
        node.fail(f"demands nothing. Add one of: {', '.join(keys)}.")
    weaker = {
        "quorum": entry.quorum < route.quorum,
        "reason": entry.reason == "optional" and route.reason == "required",
        "self_approval": entry.self_approval and not route.self_approval,
    }
    for key in given:
        if weaker.get(key):
            given[key].fail("is weaker than the route's, and `when` can only tighten. Remove it.")
    if not route.approvers and (entry.require or not entry.self_approval):
        node.fail("needs `approvers` or `require` on its route, for the actions that do not match.")
    brought = (name for each in entry.require for name in each.members)
    check_quorum(given["quorum"], entry.quorum, tuple({*route.approvers, *brought}))
    return entry


def _glob(node: Node) -> str:
    """One that an editor has retouched would match nothing, and so demand nothing."""
    glob = node.text(1000)
    if glob[0] in _CURLY_QUOTES:
        node.fail('has curly quotes, which would be part of the glob. Use straight ones: "*prod*".')
    if hidden := next((each for each in glob if not (each.isprintable() or each.isspace())), None):
        node.fail(f"holds the invisible character U+{ord(hidden):04X}. Type it again.")
    return glob


def check_one_vote_each(
    node: Node, route: Route, people: Mapping[str, Person], groups: Mapping[str, Source]
) -> None:
    """A platform's group brings in unlisted accounts, and one could be a listed person's."""
    rules: tuple[Route | When, ...] = (route, *route.when)
    if not any(rule.quorum > 1 or rule.require for rule in rules):
        return
    if not route.when and route.quorum == 1 == sum(each.count for each in route.require):
        return
    deciding = [name for name in route.named if name not in route.responders] + [*route.approvers]
    for platform in {groups[name].kind for name in deciding if name in groups} - {CALENDAR}:
        for person in (people[name] for name in deciding if name in people):
            if person.accounts and all(each.platform != platform for each in person.accounts):
                node.fail(
                    f"{person.name} has no {platform} account in `people`, and could vote again as "
                    f"an unlisted member of its {platform} group. Add that account, or take them "
                    "off this route."
                )
