"""One gate on the real rules, driven as the engine drives it, with each step remembered."""

from copy import copy
from dataclasses import fields, replace
from operator import attrgetter

from askgate.core.cards.controls import gate_rows
from askgate.core.model.asks import Decision, Status
from askgate.core.model.config import Config, Person, Route
from askgate.core.model.destinations import Destination
from askgate.core.model.records import VERSION, Line, Record, Sender, Voice
from askgate.core.model.replies import Meaning, Tap, Token, Typed, Verb
from askgate.core.parsing.requests import parse_request
from askgate.core.rules import approvals, confirming, deliveries, lifecycle
from askgate.core.rules.replies import apply_reply
from askgate.core.rules.turn import Turn
from benchmarks.orders.scenes import PEOPLE, PLATFORMS, SLACK, WAIT, Reply

_START = 1000.0
_CHATS = {"slack": Destination("slack:C01"), "telegram": Destination("telegram:-100")}
_SENDERS = {
    (who, platform): Sender(
        via="chat", account=f"{platform}:{who}", name=who, person=who, destination=chat
    )
    for who in PEOPLE
    for platform, chat in _CHATS.items()
}
_MEANINGS = {
    "yes": Meaning(decision=Decision.CONFIRM),
    "objection": Meaning(leans="no"),
    "no objection": Meaning(label="no_objection"),
    "take back": Meaning(label="take_back"),
    "refusal": Meaning(decision=Decision.CANCEL),
    "remark": Meaning(),
}
_VERBS = {
    "yes": Verb.CONFIRM,
    "no objection": Verb.NO_OBJECTION,
    "take back": Verb.TAKE_BACK,
    "revoke": Verb.REVOKE,
    "accept": Verb.ACCEPT,
    "approve without": Verb.WAIVE,
}
_KINDS = {verb: kind for kind, verb in _VERBS.items()}


def _getter(kind, *but):
    return attrgetter(*(each.name for each in fields(kind) if each.name not in but))


# Two gates are one if every field is equal, but for those that are constant here and those that
# only word a notice (`told`, `remarks`). A field that the record gains is compared by default.
_VOICES = [f.name for f in fields(Record) if f.type == list[Voice] and f.name != "remarks"]
_CONSTANT = ("request", "policy", "cards", "drafts", "answers", "attachments", "files")
_LISTS = (*_VOICES, "lines", "answered_by", "waived", "unheard")
_plain = _getter(Record, *_CONSTANT, *_LISTS, "closing", "told", "remarks")
_voice, _line = _getter(Voice, "by"), _getter(Line)


def _key(ask):
    voices = (tuple([(v.by.account, _voice(v)) for v in getattr(ask, name)]) for name in _VOICES)
    lists = (tuple(map(_line, ask.lines)), *map(tuple, (ask.answered_by, ask.waived, ask.unheard)))
    return _plain(ask), *voices, *lists, ask.closing and repr(ask.closing)


def _copy(ask):
    new = object.__new__(Record)
    vars(new).update(vars(ask), told={}, remarks=[])
    for name in _LISTS:
        setattr(new, name, getattr(ask, name).copy())
    new.lines = [copy(line) for line in ask.lines]
    if old := ask.closing:
        new.closing = replace(old, unheard=copy(old.unheard), waived=old.waived.copy())
    return new


class Gate:
    """Never changes. Equal gates are the same object, so a state hashes quickly."""

    def __init__(self, ask, waits, scene, config, known):
        self.ask, self.waits, self.scene = ask, waits, scene
        self._config, self._known, self._steps, self._replies = config, known, {}, {}
        self.now = _START + waits * WAIT + 0.5
        self.is_open, self.is_live = ask.status is Status.OPEN, ask.is_live
        self.is_confirmed = ask.decision is Decision.CONFIRM
        self.voters = tuple(vote.by.name for vote in ask.votes)
        self.pausers = tuple(pause.by.name for pause in ask.pauses)
        # What the engine stores in the `catch_up` column, and the platforms that it is for.
        self.unheard = tuple((ask.closing and ask.closing.unheard) or ())
        self.catch_up = ask.closing.number if self.unheard else None

    @classmethod
    def open(cls, scene):
        route = Route(
            to=tuple(_CHATS.values()),
            approvers=scene.approvers,
            quorum=scene.quorum,
            undo=scene.undo,
            expires=scene.expires,
        )
        people = {
            who: Person(name=who, accounts=tuple(Destination.of(p, who) for p in PLATFORMS))
            for who in PEOPLE
        }
        platforms = dict.fromkeys(PLATFORMS)
        config = Config(database="", people=people, routes={"r": route}, platforms=platforms)
        ask = Record(
            version=VERSION,
            id="ask_1",
            request=parse_request({"route": "r", "gate": {"title": "t", "action": "go"}}),
            policy=route,
            caller="caller",
            asker="caller",
            created_at=_START,
            requester=next((who for who in PEOPLE if who not in scene.approvers), None),
        )
        turn = Turn(ask, config, _START)
        lifecycle.begin(turn)
        for card in ask.cards:
            deliveries.show(turn, card, [0], None)
        return cls(ask, 0, scene, config, {})

    def after(self, *step):
        """The next gate and the rule's result, for a function below and its arguments."""
        if (found := self._steps.get(step)) is None:
            rule, *arguments = step
            passed = rule is wait
            turn = Turn(_copy(self.ask), self._config, self.now + passed * WAIT)
            lifecycle.tick(turn)
            result = rule(turn, *arguments)
            key = _key(turn.record), self.waits + passed
            if (gate := self._known.get(key)) is None:
                gate = Gate(turn.record, key[1], self.scene, self._config, self._known)
                self._known[key] = gate
            found = self._steps[step] = gate, result
        return found

    def replies(self, who):
        """All that this person could send now."""
        if who not in self._replies:
            scene = self.scene
            said = [(kind, True, 0, None) for kind in scene.typed]
            said += [(k, False, *token) for k, *token in self._buttons(who) if k in scene.tapped]
            self._replies[who] = [
                Reply(who, platform, *each, self.waits)
                for platform in scene.platforms
                for each in said
            ]
        return self._replies[who]

    def _buttons(self, who):
        ask = self.ask
        turn = Turn(ask, self._config, self.now)
        rows = gate_rows(turn, ask.cards[0], ask.request.gate, True)
        buttons = []
        for token in (Token.parse(button.token) for row in rows for button in row):
            without = PLATFORMS[token.question] if token.verb is Verb.WAIVE else None
            buttons.append((_KINDS.get(token.verb), token.index, without))
        buttons += [("accept", offer.number, None) for offer in ask.offers if offer.by.name == who]
        # A screen that was not redrawn: as first posted, or from before each of their own noes.
        stale = [no.number - 1 for no in ask.noes if no.by.name == who]
        buttons += [("yes", number, None) for number in stale or [0] * (not self.is_open)]
        buttons += [("no objection", number, None) for number in stale if number]
        return dict.fromkeys(buttons)


def wait(turn):
    """The timers have fired already, as they do at the start of every turn."""


def hear(turn, reply, place, skew):
    """Returns whether it counted as a yes or ended a pause."""
    sender = _SENDERS[reply.who, reply.platform]
    card = turn.record.cards[PLATFORMS.index(reply.platform)]
    second = _START + reply.waits * WAIT
    if reply.platform == SLACK:
        sent_at = second + skew + place / 1000
    else:  # Telegram dates messages to the second, and taps not at all.
        sent_at = second if reply.typed else None
    if reply.typed:
        sent = Typed(
            text=reply.kind,
            meaning=_MEANINGS[reply.kind],
            sent_at=sent_at,
            after_card=True,
            in_thread=reply.platform == SLACK,
        )
    else:
        question = PLATFORMS.index(reply.without) if reply.without else 0
        token = Token(card.id, _VERBS[reply.kind], question, reply.number)
        sent = Tap(token=token, sent_at=sent_at)
    apply_reply(turn, sender, card, sent)
    return any(name in ("ask.voted", "ask.unpaused") for name, _ in turn.events)


def caught_up(turn, platform, number, problem):
    confirming.heard(turn, platform, number, problem)


def revoke(turn):
    approvals.revoke(turn, "caller", None)


def begin_redeem(turn):
    return bool(approvals.start_catch_up(turn))


def redeem(turn):
    return approvals.redeem(turn, "caller", "r", "go", None) is None
