"""Read the config's identities, refusing any that would let strangers in."""

import re
from collections.abc import Callable

from askgate.core import network
from askgate.core.model.callers import NAME
from askgate.core.model.identities import AUDIENCE, PLACEHOLDER, Identity
from askgate.core.parsing.nodes import Node
from askgate.core.parsing.settings import settings_fields

# These sign for anyone with an account, for any audience. One of their claims must say whose.
_OPEN_TO_ALL = {
    "https://token.actions.githubusercontent.com": (
        *("repository_id", "repository_owner_id", "repository", "repository_owner"),
        *("enterprise_id", "enterprise", "workflow_ref", "sub"),
    ),
    "https://gitlab.com": ("project_id", "namespace_id", "project_path", "namespace_path", "sub"),
}


def read_identities(node: Node, route_name: Callable[[Node], str]) -> dict[str, Identity]:
    return {name: _identity(name, entry, route_name) for name, entry in node.entries().items()}


def _identity(name: str, node: Node, route_name: Callable[[Node], str]) -> Identity:
    if not re.fullmatch(NAME, name):
        node.fail("an identity's name is up to 64 letters, digits, '.', '_' or '-'.")
    given = settings_fields(node, Identity)
    issuer = _issuer(given["issuer"])
    claims = {claim: _values(each) for claim, each in given["claims"].entries().items()}
    if not claims.keys() - {"iss", "aud"}:
        given["claims"].fail(
            "with none, every token of this issuer would pass. List those that say whose job it "
            "is, such as repository_id or project_id."
        )
    if (owners := _OPEN_TO_ALL.get(issuer)) and claims.keys().isdisjoint(owners):
        given["claims"].fail(f"anyone can get such a token. Add {owners[0]} or {owners[1]}.")
    if "routes" in given and not given["routes"].items():
        given["routes"].fail("names none. List a route, or remove the key to allow them all.")
    return Identity(
        issuer=issuer,
        audience=given["audience"].name() if "audience" in given else AUDIENCE,
        claims=claims,
        requester=_template(given["requester"]) if "requester" in given else None,
        routes=tuple(map(route_name, given["routes"].items())),
    )


def _issuer(node: Node) -> str:
    url = node.url() or node.text()
    if not network.is_private_line(url) or set("?#@") & set(url):
        node.fail(
            "expected the tokens' `iss`: an https:// URL with no login or query. "
            "Only loopback may use http://."
        )
    return url.rstrip("/")


def _values(node: Node) -> tuple[str, ...]:
    values = tuple(item.text() for item in node.items())
    return values or node.fail("is missing or empty. Give it a value, or a list of them.")


def _template(node: Node) -> str:
    rest, used = PLACEHOLDER.subn("", template := node.name())
    if not used or set("{}") & set(rest):
        node.fail('expected text with a claim in braces, such as "github:{actor}".')
    return template
