"""One ask on the bare rules, with no database, bot or reader.

desk = Desk(quorum=1)           # a gate that dee asked for, with these settings on its route
desk.say("ana", NO)             # returns the key of the notice that ana gets
desk.tap("ana", Verb.CONFIRM)
"""

from dataclasses import replace

from askgate.core.model.asks import Decision
from askgate.core.model.config import Config, Person, Route
from askgate.core.model.destinations import Destination
from askgate.core.model.groups import Roster, Shift, Source
from askgate.core.model.records import VERSION, Record, Sender
from askgate.core.model.replies import NO_CARD, Meaning, Tap, Token, Typed, Verb
from askgate.core.parsing.hours import read_hours
from askgate.core.parsing.nodes import Node
from askgate.core.parsing.requests import parse_request
from askgate.core.rules import approvals, confirming, deliveries, lifecycle
from askgate.core.rules.replies import apply_reply
from askgate.core.rules.turn import Turn

START = 1_799_064_000.0  # Noon on a Monday, in UTC.
SLACK, TELEGRAM, ELSEWHERE = map(Destination, ("slack:C01", "telegram:-100", "slack:C02"))
ON_CALL = "group:on-call"
SECRET = "ghp_" + "a1B2" * 9
QUESTION = {"questions": [{"text": "Which region?", "options": ["EU", "US"]}]}
FOLLOW_UP = {
    "questions": [{"text": "What next?", "allow_free_text": True}],
    "follow_up": True,
    "context": "Done.",
    "run_id": "session-1",
}

YES, CANCEL = Meaning(decision=Decision.CONFIRM), Meaning(decision=Decision.CANCEL)
NO, MAYBE, REMARK = Meaning(leans="no"), Meaning(leans="yes"), Meaning()


def account(who, platform="slack"):
    number = ["ana", "bo", "cy", "dee", "eve"].index(who) + 1
    return Destination(f"slack:U0{number}" if platform == "slack" else f"telegram:100{number}")


PEOPLE = {  # eve is in every chat, but not in the config.
    who: Person(name=who, accounts=(account(who), account(who, "telegram")))
    for who in ("ana", "bo", "cy", "dee")
}


def hours(text):
    return read_hours(Node(f"{text} UTC"))


def by_key(who):
    return Sender(via="key", account=f"key:{who}", name=who, person=who)


def at_console(who):
    return Sender(via="console", account=f"console:{account(who)}", name=who, person=who)


class Desk:
    def __init__(self, body=None, *, record=None, config=None, on_call=None, shown=True, **route):
        route = Route(
            **{"to": (SLACK, TELEGRAM), "approvers": ("ana", "bo", "cy"), "quorum": 2} | route
        )
        platforms = {"slack": None, "telegram": None}
        self.config = Config(database="", people=PEOPLE, routes={"r": route}, platforms=platforms)
        self.now, self.outside, self.events = START, {"rosters": {}}, []
        if on_call is not None:
            self.configure(groups={ON_CALL: Source("slack", "S01")})
            self.put_on_call(*on_call)
        self.configure(**config or {})
        body = body or {"gate": {"title": "Deploy", "action": "go"}}
        facts = {"caller": "key:ci", "asker": "ci", "requester": "dee"} | (record or {})
        request = parse_request({"route": "r"} | body)
        self.ask = Record(
            version=VERSION, id="ask_1", request=request, policy=route, created_at=START, **facts
        )
        self.last = self.turn
        lifecycle.begin(self.last)
        self.events += self.last.events
        for card in self.ask.cards if shown else ():
            self.do(deliveries.show, card, [0], None)

    @property
    def turn(self):
        return Turn(self.ask, self.config, self.now, **self.outside)

    def do(self, rule, *arguments, **options):
        """As the engine does: timers fire first."""
        self.last = self.turn
        lifecycle.tick(self.last)
        result = rule(self.last, *arguments, **options)
        self.events += self.last.events
        return result

    def wait(self, seconds=0):
        self.now += seconds
        self.do(lambda turn: None)

    def configure(self, **sections):
        self.config = replace(self.config, **sections)

    def reroute(self, **settings):
        self.configure(routes={"r": replace(self.config.routes["r"], **settings)})

    def put_on_call(self, *people, **facts):
        shifts = (Shift(members=tuple(map(account, people))),)
        roster = Roster(**{"shifts": shifts, "read_at": self.now} | facts)
        self.outside["rosters"] = {ON_CALL: roster}

    def sender(self, who, chat=SLACK):
        if isinstance(who, Sender):
            return who
        person = self.config.person(own := account(who, chat.platform))
        name = person and person.name
        return Sender(via="chat", account=own, name=who, person=name, destination=chat)

    def card(self, sender):
        return next((c for c in self.ask.cards if c.destination == sender.destination), None)

    def send(self, who, reply, chat=SLACK):
        sender = self.sender(who, chat)
        self.do(apply_reply, sender, self.card(sender), reply)
        return self.last.told and self.last.told.key

    def say(self, who, meaning=YES, text="some words", chat=SLACK, **facts):
        self.now += 0.125
        meaning = Meaning(label=meaning) if isinstance(meaning, str) else meaning
        facts = {"sent_at": self.now, "after_card": True} | facts
        return self.send(who, Typed(text=text, meaning=meaning, **facts), chat)

    def write(self, who, meaning=YES, text="some words", **facts):
        """In the card's thread, where colleagues write too."""
        return self.say(who, meaning, text, in_thread=True, **facts)

    def tap(self, who, verb=Verb.CONFIRM, index=None, question=0, chat=SLACK, **facts):
        self.now += 0.125
        card = self.card(self.sender(who, chat))
        index = self.ask.last_no if index is None else index
        token = Token(card.id if card else NO_CARD, verb, question, index)
        return self.send(who, Tap(token=token, **{"sent_at": self.now} | facts), chat)

    def hear(self, *platforms):
        for platform in platforms or ("slack", "telegram"):
            if self.ask.closing:
                self.do(confirming.heard, platform, self.ask.closing.number)
        return self

    def approve(self, *people):
        for who in people or ("ana", "bo"):
            self.tap(who)
        assert self.hear().ask.approved
        return self

    def redeem(self, caller="key:ci", route="r", action="go", attempt=None, files=()):
        """Why not, or "" if the action is released."""
        return self.do(approvals.redeem, caller, route, action, attempt, files) or ""

    def logged(self, name):
        return [data for event, data in self.events if event == f"ask.{name}"]

    @property
    def voters(self):
        return [each.by.name for each in self.ask.votes]

    @property
    def pausers(self):
        return [each.by.name for each in self.ask.pauses]

    @property
    def offered(self):
        return [each.by.name for each in self.ask.offers]

    @property
    def unheard(self):
        return list((self.ask.closing and self.ask.closing.unheard) or ())
