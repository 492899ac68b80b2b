"""Show what a route demands, and freeze it."""

from collections.abc import Iterator
from typing import Annotated

import typer
from typer import Argument, Option

from askgate.cli import options as flag
from askgate.cli.output import emit, emit_json
from askgate.core.model.policy import Policy
from askgate.stderr import note

app = typer.Typer()

Route = Annotated[str, Argument(metavar="ROUTE", help="A route from the config.")]


@app.command()
def policy(
    route: Route,
    action: Annotated[
        str | None, Option(metavar="TEXT", help="Apply the `when` entries that match this.")
    ] = None,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Print who must approve, and why.

    \b
    Example:
      askgate policy deploys --action "./deploy.sh prod"
    """
    with flag.connected(config) as client:
        found = client.policy(route, action)
    if json:
        emit_json(found)
    else:
        emit("\n".join(_lines(found, has_action=action is not None)))


def _lines(policy: Policy, *, has_action: bool) -> Iterator[str]:
    if policy.refused:
        yield f"Route {policy.route} refuses this. {policy.refused}"
        return
    people = "1 person" if policy.needed == 1 else f"{policy.needed} different people"
    yield f"Route {policy.route} needs a yes from at least {people}:"
    for need in policy.needs:
        group = f"{need.group}: " if need.group else ""
        names = ", ".join(need.people) or "nobody at present"
        yield f"  {need.count} of {group}{names}  ({need.why})"
    if policy.reason_required:
        yield "Each yes needs a reason."
    if not policy.self_approval:
        yield "The requester cannot approve."
    yield from (f"Only during {hours}." for hours in policy.hours)
    if policy.closed:
        yield f"It is now {policy.closed}"
    for group in policy.unchecked_groups:
        fix = policy.group_problems.get(group, "Run `askgate doctor`.")
        yield f"The members of {group} cannot be checked, and cannot approve. {fix}"
    yield from (f"Matched: {globs}" for globs in policy.matched)
    if policy.unmatched:
        heading = "Not matched" if has_action else "More applies to some actions (see --action)"
        yield f"{heading}: {'; '.join(policy.unmatched)}"


@app.command()
def freeze(
    route: Route,
    reason: Annotated[str, Option(metavar="TEXT", help="Why, for the cards and the audit trail.")],
    duration: Annotated[
        str | None, Option("--for", metavar="DURATION", help="Default: until `askgate unfreeze`.")
    ] = None,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Let no yes count and nothing be redeemed on a route. Its gates stay open.

    \b
    Example:
      askgate freeze deploys --reason "Incident 4711" --for 2h
    """
    with flag.connected(config) as client:
        _report(client.freeze(route, reason, flag.timeout(duration)), json)


@app.command()
def unfreeze(route: Route, json: flag.Json = False, config: flag.Config = None) -> None:
    """Lift a route's freeze.

    \b
    Example:
      askgate unfreeze deploys
    """
    with flag.connected(config) as client:
        _report(client.unfreeze(route), json)


def _report(policy: Policy, json: bool) -> None:
    note(f"Route {policy.route} is {policy.closed or 'open.'}")
    if json:
        emit_json(policy)
