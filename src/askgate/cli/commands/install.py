"""Add askgate to an agent host's settings."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from askgate.cli import options as flag
from askgate.cli.output import Exit, emit, emit_json
from askgate.clients.base import server_url
from askgate.core.errors import InvalidInput
from askgate.core.model.destinations import SESSION
from askgate.core.parsing.nodes import Node
from askgate.stderr import note

if TYPE_CHECKING:
    from askgate.core.model.config import Route

app = typer.Typer()

_OFFER = (
    "Add “Yes, for this session” to the cards of route {route!r}? It lets one tap allow a rule, "
    "such as Bash(npm test:*), until that session ends."
)


@app.command()
def install(
    host: Annotated[
        str, Argument(metavar="HOST", help="claude, codex, cursor, copilot, opencode or hermes.")
    ],
    route: flag.Route = None,
    wait: flag.HookWait = None,
    after: flag.After = None,
    on_timeout: flag.OnTimeout = None,
    follow_ups: Annotated[
        bool | None, Option(help="Send each last message to chat, and take a reply. For claude.")
    ] = None,
    standing: Annotated[
        bool, Option("--standing", help="Turn on “Yes, for this session” for the route.")
    ] = False,
    hooks: Annotated[bool, Option(help="Without them, only the MCP tools are added.")] = True,
    yes: Annotated[bool, Option("--yes", "-y", help="Make the change without asking.")] = False,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Add askgate to an agent host's settings. Shows the change first.

    \b
    Example:
      askgate install claude --after 30s --follow-ups
    """
    from askgate.core.config.files import find_config, load_config
    from askgate.integrations.hooks.hosts import HOSTS
    from askgate.integrations.install.hooks import doubles
    from askgate.integrations.install.hosts import INSTALLERS, Setup, installed_route, with_setting

    host = Node(host, path="HOST").choice(INSTALLERS) or Node(host, path="HOST").name()
    tuning = flag.given({"wait": wait, "after": after, "on-timeout": on_timeout})
    _check_flags(host, hooks and host in HOSTS, tuning, bool(follow_ups or standing))
    route = route or installed_route(host)  # Or a second run would move it to another chat.
    remote, name = bool(server_url(config)), route or "default"
    path = None if remote else find_config(config)
    # Found out now, rather than on the agent's first question.
    chosen = None if remote else load_config(path).route(name)
    gates = chosen is None or (SESSION not in chosen.to and chosen.takes_gates)
    with_hooks = hooks and (gates or host == "claude")
    setup = Setup(
        config=path,
        route=route,
        remote=remote,
        with_hooks=with_hooks,
        flags=tuning,
        follow_ups=follow_ups,
    )
    can_stand = host == "claude" and hooks and gates and chosen and not chosen.when
    switch = with_setting(path, ("routes", name, "standing"), True) if can_stand else []
    if standing and not (chosen and chosen.standing) and not any(c.diff() for c in switch):
        raise InvalidInput(
            f"--standing cannot change route {name!r}. It needs a chat that takes gates, and no "
            "`when`. Then set `standing: true` on it, in the config that serves it."
        )
    planned = INSTALLERS[host](setup) + (switch if standing else [])
    changes = [each for each in planned if each.after != each.before]
    for change in changes:
        (note if json else emit)(change.diff())
    if hooks and host in HOSTS and not gates:
        effect = "the hook will deny every permission prompt" if with_hooks else "no hook is added"
        note(
            f"Warning: {effect} until route {name!r} goes to a chat with `approvers` or to one "
            "person's DM. Run `askgate init`, or give --route."
        )
    for change in (each for each in changes if doubles(each.after)):
        note(f"Warning: two askgate hooks in {change.path} match each prompt. Remove your own.")
    agreed = not changes or yes or _agrees("Make this change?")
    offered = [each for each in switch if each.after != each.before and _is_personal(chosen)]
    if agreed and offered and not standing:
        if not yes and _agrees(_OFFER.format(route=name)):
            changes += offered
        else:
            note("To allow a command for a whole session with one tap, add --standing.")
    for change in changes if agreed else ():
        change.write()
    if json:
        files = [{"path": str(change.path), "diff": change.diff()} for change in changes]
        emit_json({"host": host, "installed": agreed, "changes": files})
    if not agreed:
        note("Nothing was changed. To go ahead without being asked, add --yes.")
        raise typer.Exit(Exit.CANCELLED)
    note(f"Done. Restart {host} to load it." if changes else f"{host} is already set up.")
    if remote:
        note(f"No key was written. Start {host} with ASKGATE_URL and ASKGATE_KEY set.")


def _check_flags(host: str, has_hooks: bool, tuning: dict[str, str], for_claude: bool) -> None:
    if (tuning or for_claude) and not has_hooks:
        raise InvalidInput(
            f"Those flags are for hooks, and {host} is getting none. Leave them out."
        )
    if host != "claude" and (for_claude or "after" in tuning):
        raise InvalidInput("--after, --follow-ups and --standing are for claude only.")
    if tuning.get("on-timeout", "deny") not in ("deny", "prompt"):
        raise InvalidInput("--on-timeout takes deny or prompt.")
    if tuning.get("on-timeout") == "prompt" and host not in ("claude", "codex"):
        raise InvalidInput(f"{host} may run a call that is handed back to it. Use deny.")


def _is_personal(route: "Route | None") -> bool:
    return route is not None and len(route.approvers) <= 1 and all(p.is_direct for p in route.to)


def _agrees(question: str) -> bool:
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer.endswith("\n") or not sys.stdin.isatty():
        note("")
    return answer.strip().lower() in ("y", "yes")
