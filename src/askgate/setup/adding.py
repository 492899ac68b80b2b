"""Add a platform to a config that exists, keeping its comments and all else that it says."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from askgate.core.bot import Inbound
from askgate.core.config.files import parse_config
from askgate.core.errors import InvalidInput
from askgate.core.inbound.chat_commands import config_name
from askgate.core.model.config import Config, Route
from askgate.core.model.destinations import SESSION, Destination
from askgate.integrations.install import yaml_text

Edits = dict[tuple[str, ...], Any]


@dataclass(kw_only=True)
class Addition:
    text: str
    route: str = "default"
    notes: list[str] = field(default_factory=list)


def add_platform(
    path: Path,
    text: str,
    variables: Mapping[str, str],
    settings: Mapping[str, str],
    destination: Destination,
    paired: Inbound | None,
) -> Addition:
    config, added = parse_config(text, path, variables), Addition(text=text)
    edits: Edits = {(destination.platform,): dict(settings)}
    person = _person(config, paired, destination.platform, edits, added) if paired else None
    _route(config, destination, person, edits, added)
    try:
        for place, value in edits.items():
            added.text = yaml_text.set_value(added.text, place, value)
        parse_config(added.text, path, variables)
    except (InvalidInput, ValueError) as error:
        snippet = ""
        for place, value in edits.items():
            snippet = yaml_text.set_value(snippet, place, value)
        raise InvalidInput(
            f"Cannot edit {path} safely ({error}). The tokens are saved. "
            f"Merge this into it by hand:\n\n{snippet}"
        ) from None
    return added


def _person(config: Config, paired: Inbound, platform: str, edits: Edits, added: Addition) -> str:
    if known := config.person(Destination.of(platform, paired.user)):
        return known.name
    name = config_name(paired.name)
    namesake = config.person(name)
    if namesake and all(account.platform != platform for account in namesake.accounts):
        name = namesake.name
        added.notes.append(f"This account now counts as {name}. If it is not, edit `people`.")
    elif namesake:
        name = f"{name}-{paired.user.lower()}"
    edits["people", name, platform] = paired.user
    return name


def _route(
    config: Config, destination: Destination, person: str | None, edits: Edits, added: Addition
) -> None:
    """The chat joins the default route, unless that would bend a policy. Then it gets its own."""
    written = yaml_text.read(added.text)
    route = config.routes.get("default") if yaml_text.value_at(written, ["routes"]) else None
    if route and not _is_plain(route, destination):
        if destination in route.to:
            return
        names = (destination.platform, *(f"{destination.platform}-{n}" for n in range(2, 1000)))
        added.route = next(name for name in names if name not in config.routes)
        added.notes.append(f"The default route is as it was. Ask here with --route {added.route}.")
        route = None
    edits["routes", added.route, "to"] = [*map(str, _others(route, destination)), str(destination)]
    if person and not (route and person in route.approvers):
        present = yaml_text.value_at(written, ("routes", added.route, "approvers")) or []
        listed = present if isinstance(present, list) else [present]  # Groups stay groups.
        if route and len(_others(route, destination)) < len(route.to):
            gone = [name for name in listed if _is_only_on(config, name, destination.platform)]
            listed = [name for name in listed if name not in gone]
            added.notes += [f"{name} is no longer an approver." for name in gone]
        edits["routes", added.route, "approvers"] = [*listed, person]
        if listed:
            added.notes.append(
                f"{person} is a new approver. If they are in `people` under another name too, "
                "merge the two, or they would count twice towards a quorum."
            )


def _is_only_on(config: Config, name: object, platform: str) -> bool:
    """Whoever the replaced pairing made an approver, perhaps by mistake, must not stay one."""
    person = config.people.get(str(name))
    return person is not None and {each.platform for each in person.accounts} == {platform}


def _others(route: Route | None, destination: Destination) -> list[Destination]:
    """Pairing a platform again replaces its chat."""
    return [each for each in route.to if each.platform != destination.platform] if route else []


def _is_plain(route: Route, destination: Destination) -> bool:
    """As `init` writes it, give or take settings that say nothing of who decides."""
    others = _others(route, destination)
    counted = route.quorum > 1 or route.require or route.when
    strict = counted or route.responders or not route.self_approval
    joined = replace(route, to=(*others, destination))
    loses_gates = others and route.takes_gates and not joined.takes_gates
    return not (strict or loses_gates or SESSION in route.to or len(route.to) > len(others) + 1)
