"""Post and close every shape of card on one platform, then ask a person for a few taps.

The same code runs against the real platforms and the sandbox: only the `person` differs. It has
a config and a database of its own, and never reads the user's.
"""

import tempfile
import time
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import yaml

from askgate.clients.local import LocalClient
from askgate.core.bot import DeliveryError
from askgate.core.delivery.courier import has_unsent
from askgate.core.errors import AskgateError
from askgate.core.parsing.requests import parse_request
from askgate.core.platform import PLATFORMS
from askgate.core.secrets import protect, redact
from askgate.core.setup.wizard import Wizard
from askgate.core.station import inbound_problem
from askgate.runtime import Runtime
from tests.live.shapes import SHAPES, question

_FOR_A_PERSON = 300
_FOR_A_PLATFORM = 90


class Failure(Exception):
    pass


@dataclass(frozen=True)
class Move:
    """Something for the person to do on a card."""

    kind: str
    label: str = ""
    text: str = ""

    def __str__(self):
        return {
            "press": f"press {self.label}",
            "tick": f"tick {self.label}",
            "write": f"press {self.label} and send: {self.text}",
            "reply": f"reply to the card (in Slack, in its thread) with: {self.text}",
        }[self.kind]


def _told(moves):
    return ", then ".join(map(str, moves))


def _pick(*options, **more):
    return lambda text: {"questions": [question(text, *options, **more)]}


def _gate(text):
    return {"gate": {"title": text, "action": "echo nothing runs"}}


# A card, what the person does, and the fields that the ask must then have.
TAPS = {
    "a tap": (_pick("Red", "Green"), [Move("press", "Green")], {"answer": "Green"}),
    "ticks": (
        _pick("Red", "Green", "Blue", multi_select=True),
        [Move("tick", "Red"), Move("tick", "Blue"), Move("press", "Continue")],
        {"answer": ["Red", "Blue"]},
    ),
    "own words": (
        _pick("Red", "Green", allow_free_text=True),
        [Move("write", "Other", "a < b & c")],
        {"answer": "a < b & c"},
    ),
    "an approval": (_gate, [Move("press", "Yes")], {"approved": True}),
    "a typed no": (_gate, [Move("reply", text="no")], {"decision": "cancel", "approved": False}),
}


class Terminal:
    """The person who runs it."""

    def note(self, text):
        print(text, flush=True)

    def act(self, ask, moves):
        self.note(f"  On the newest card, {_told(moves)}")


def main(environ, person, **overrides):
    """The exit status. `overrides` are further settings by platform, such as an `api_url`."""
    failed = ran = 0
    for name, platform in PLATFORMS.items():
        variables = {key: token.variable for key, token in platform.tokens.items()}
        tokens = {key: environ.get(variable, "").strip() for key, variable in variables.items()}
        if unset := [variables[key] for key, value in tokens.items() if not value]:
            person.note(f"{platform.title}: skipped. Set {' and '.join(unset)}.")
            continue
        person.note(f"{platform.title}:")
        for token in tokens.values():
            protect(token)
        ran += 1
        try:
            failed += _on(platform, tokens | overrides.get(name, {}), person)
        except (AskgateError, DeliveryError, Failure) as error:
            failed += 1
            person.note(f"✗ set-up: {redact(str(error))}")
    if not ran:
        person.note("Nothing was contacted. Use a bot made for testing: see docs/architecture.md.")
        return 2
    person.note(f"{failed} failed." if failed else "All passed.")
    return int(bool(failed))


def _on(platform, settings, person):
    def token(key, steps, check):
        check(settings[key])
        return settings[key]

    # As `init` does: it refuses a bot that is in use, and the code names the chat and the person.
    paired = platform.connect(
        Wizard(
            api_url=settings.get("api_url"),
            to=None,
            seconds=_FOR_A_PERSON,
            note=person.note,
            token=token,
        )
    )
    config = {
        platform.name: settings,
        "people": {"tester": {platform.name: paired.user}},
        "routes": {"default": {"to": str(paired.place), "approvers": "tester"}},
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "askgate.yaml")
        path.write_text(yaml.safe_dump(config))
        with closing(LocalClient(Runtime.open(path))) as client:
            return _Session(client, person).run(platform.name)


class _Session:
    def __init__(self, client, person):
        self.client, self.engine, self.person = client, client.engine, person

    def run(self, platform):
        self.client.runtime.start([platform], listen=True)
        problem = partial(inbound_problem, self.engine, platform)
        if not _until(lambda: not problem()):
            raise Failure(problem())
        failed = sum(self._check(name, body, self._withdraw) for name, body in SHAPES.items())
        for name, (card, moves, expected) in TAPS.items():
            body = card(f"Please {_told(moves)}")
            failed += self._check(name, body, partial(self._have_answered, moves, expected))
        return failed

    def _check(self, name, body, end):
        """1 if it failed."""
        ask = self.client.create(parse_request(body))
        try:
            self._drawn(ask)
            end(ask)
            self._drawn(ask)
        except (AskgateError, Failure) as error:
            self.person.note(f"✗ {name}: {redact(str(error))}")
            return 1
        finally:
            self._withdraw(ask)
        self.person.note(f"✓ {name}")
        return 0

    def _withdraw(self, ask):
        if not self.client.get(ask.id).status.ended:
            self.client.cancel(ask.id, "Only a test.")

    def _have_answered(self, moves, expected, ask):
        self.person.act(ask, moves)
        ask = self.client.wait(ask.id, _FOR_A_PERSON)
        if (got := {name: getattr(ask, name) for name in expected}) != expected:
            raise Failure(f"it is {ask.status} with {got}, where {expected} was expected.")
        if ask.approved:
            self.client.redeem(ask.id, ask.route, ask.gate.action)

    def _drawn(self, ask):
        """Raises unless the platform took the card in its present state, and in its own shape."""
        in_time = _until(lambda: not has_unsent(self.engine, [ask.id], _FOR_A_PLATFORM))
        with self.engine.database.read() as tx:
            (card,) = self.engine.peek(tx, ask.id).record.cards
        if card.style == "plain":
            raise Failure("the platform refused the card, so it went as plain text.")
        if card.error or card.state != "delivered" or not in_time:
            raise Failure(card.error or "the card was not sent in time.")


def _until(done):
    deadline = time.monotonic() + _FOR_A_PLATFORM
    while not done():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True
