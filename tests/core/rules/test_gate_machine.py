"""Whatever happens to gates, in whatever order, the promises hold."""

import shutil
import tempfile
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    Bundle,
    RuleBasedStateMachine,
    initialize,
    invariant,
    multiple,
    rule,
    run_state_machine_as_test,
)

from askgate import Conflict, InvalidInput
from askgate.core.engine import asking, queries
from askgate.core.engine.base import Engine
from askgate.core.model.callers import local_caller
from askgate.core.model.config import Config, Person, Route
from askgate.core.model.destinations import Destination
from askgate.core.model.records import Sender
from askgate.core.model.replies import Meaning, Tap, Token, Typed, Verb
from askgate.core.parsing.requests import parse_request
from askgate.core.reader.meanings import read_meaning
from askgate.core.rules import confirming, deliveries
from askgate.core.rules.replies import apply_reply, utterance
from askgate.core.store.database import open_database

NAMES = ("ana", "bo", "cy", "dee")
PEOPLE = {name: Person(name=name, accounts=(f"slack:{name}", f"telegram:{name}")) for name in NAMES}
CALLER = local_caller()
YESES = (Verb.CONFIRM, "yes", "LGTM")
OBJECTIONS = (Verb.ADJUST, "hold on")
REFUSALS = (Verb.CANCEL, "no")
STEPS_BACK = (*OBJECTIONS, *REFUSALS, Verb.TAKE_BACK, Verb.REVOKE)
OTHERS = (*STEPS_BACK, Verb.NO_OBJECTION, Verb.SKIP, "👍", "yes?", "ok but not db")

routes = st.builds(
    Route,
    to=st.just((Destination("slack:C01"),)),
    approvers=st.sampled_from([NAMES, NAMES[:3], NAMES[1:], NAMES[:2]]),
    quorum=st.integers(1, 2),
    self_approval=st.booleans(),
    expires=st.sampled_from([None, 100.0]),
    redeem_within=st.just(200.0),
)


def typed(turn, sender, card, text):
    sent = Typed(text=text, message_id="2")
    if text in OBJECTIONS:  # Which words object is for the reader's own tests.
        return replace(sent, meaning=Meaning(leans="no"))
    return replace(sent, meaning=read_meaning(utterance(turn, sender, card, sent)))


class Gates(RuleBasedStateMachine):
    gates = Bundle("gates")
    reached = set()  # noqa: RUF012

    def __init__(self):
        super().__init__()
        self.folder, self.now, self.route = tempfile.mkdtemp(), 1000.0, None
        database = open_database(f"sqlite:///{self.folder}/db", lambda: self.now)
        self.engine = Engine(database, self.config, start_bots=self.hear_before_redeeming)
        # The model: each gate's route when asked, and who said a clear yes to it in time.
        self.asked, self.yeses, self.outcomes, self.spent = {}, {}, {}, set()
        # Also who objects to it, and whether it was stopped, or heard out since its last new yes.
        self.objectors, self.stopped, self.heard_out = {}, set(), set()

    def teardown(self):
        self.engine.database.close()
        shutil.rmtree(self.folder)

    def config(self):
        routes = {"r": self.route} if self.route else {}
        return Config(database="", people=PEOPLE, routes=routes, platforms={"slack": None})

    def get(self, gate):
        return queries.get(self.engine, CALLER, gate)

    def approvers(self, gate):
        return set(self.asked[gate][0].approvers) & set(self.route.approvers if self.route else ())

    def may_object(self, gate):
        return self.approvers(gate) | {self.asked[gate][1]}

    def would_be_quorate(self, gate, names):
        stored, requester, _ = self.asked[gate]
        if self.route is None:
            return False
        allowed = names & self.approvers(gate)
        if not (stored.self_approval and self.route.self_approval):
            allowed -= {requester}
        return len(allowed) >= max(stored.quorum, self.route.quorum)

    def may_run(self, gate):
        unopposed = not self.objectors[gate] and gate not in self.stopped
        return unopposed and self.would_be_quorate(gate, self.yeses[gate])

    def is_live(self, gate):
        ask = self.get(gate)
        return not ask.status.ended or (ask.approved and not ask.redeemed_at)

    @initialize(target=gates, route=routes)
    def start(self, route):
        self.route = route
        return self.ask("dee", None)

    @rule(route=st.one_of(routes, routes, routes, st.none()))
    def change_config(self, route):
        live = [gate for gate in self.asked if self.is_live(gate)]
        self.route = route
        for gate in live:
            ask = self.get(gate)
            self.objectors[gate] &= self.may_object(gate)
            if ask.decision is None:
                self.yeses[gate] &= self.approvers(gate)
                possible = self.would_be_quorate(gate, set(NAMES))
                assert ask.status == ("open" if possible else "cancelled")
            else:
                possible = self.would_be_quorate(gate, set(ask.answered_by))
                assert ask.approved == possible
            if not possible:
                assert ask.reason
                self.stopped.add(gate)
                self.reached.add(f"{'revoked' if ask.decision else 'cancelled'} by the config")

    @rule(seconds=st.sampled_from([1, 60, 150]))
    def tick(self, seconds):
        self.now += seconds

    @rule(target=gates, requester=st.sampled_from(NAMES), supersedes=st.none() | gates)
    def ask(self, requester, supersedes):
        gate = {"title": "t", "action": "go", "supersedes": supersedes}
        request = parse_request({"route": "r", "requested_by": requester, "gate": gate})
        try:
            ask = asking.create(self.engine, CALLER, request)
        except (InvalidInput, Conflict):
            return multiple()
        with self.engine.database.write() as tx, self.engine.turn(tx, ask.id) as turn:
            deliveries.show(turn, turn.record.cards[0], [0], "1")
        deadline = self.now + (self.route.expires or float("inf"))
        self.asked[ask.id], self.yeses[ask.id] = (self.route, requester, deadline), set()
        self.objectors[ask.id] = set()
        return ask.id

    @rule(
        gate=gates,
        senders=st.lists(
            st.tuples(st.sampled_from([*NAMES, "eve"]), st.sampled_from(["slack", "telegram"])),
            min_size=1,
            max_size=3,
        ),
        said=st.sampled_from(YESES * 5 + OTHERS),
    )
    def reply(self, gate, senders, said):
        for name, platform in senders:
            person = name if name in PEOPLE else None
            sender = Sender(via="chat", account=f"{platform}:{name}", name=name, person=person)
            before, was_live = self.get(gate), self.is_live(gate)
            with self.engine.database.write() as tx, self.engine.turn(tx, gate) as turn:
                card = turn.record.cards[0]
                if isinstance(said, Verb):
                    sent = Tap(token=Token(card.id, said, 0, turn.record.last_no))
                else:
                    sent = typed(turn, sender, card, said)
                apply_reply(turn, replace(sender, destination=card.destination), card, sent)
            if was_live and name in self.may_object(gate):
                self.note(gate, before, name, said)
            after = self.get(gate)
            if {vote.person for vote in after.votes} - {vote.person for vote in before.votes}:
                self.heard_out.discard(gate)

    def note(self, gate, before, name, said):
        is_open = before.decision is None
        if said in YESES and is_open and self.now < self.asked[gate][2]:
            self.yeses[gate].add(name)
        if said in (*YESES, Verb.NO_OBJECTION) and name in self.objectors[gate]:
            self.objectors[gate].remove(name)
            self.reached.add("unpaused")
        if said in STEPS_BACK and is_open:
            self.yeses[gate].discard(name)
        if said in OBJECTIONS or (said is Verb.REVOKE and is_open):
            self.objectors[gate].add(name)
        takes_back = said is Verb.TAKE_BACK and name in before.answered_by
        if said in REFUSALS or (not is_open and (said is Verb.REVOKE or takes_back)):
            self.stopped.add(gate)
            self.reached.add("refused" if is_open else "revoked in chat")

    @rule(gate=gates, problem=st.sampled_from([None, None, "down"]))
    def catch_up(self, gate, problem):
        with self.engine.database.write() as tx, self.engine.turn(tx, gate) as turn:
            if closing := turn.record.closing:
                confirming.heard(turn, "slack", closing.number, problem)
        if problem is None:
            self.heard_out.add(gate)
        self.an_ended_ask_never_changes_its_outcome()

    def hear_before_redeeming(self, platforms):
        self.catch_up(self.redeeming, None)
        self.reached.add("caught up to redeem")

    @rule(
        gate=gates,
        names=st.permutations(NAMES),
        afterwards=st.none() | st.sampled_from(STEPS_BACK),
        seconds=st.sampled_from([0, 10]),
        redeems=st.integers(0, 2),
    )
    def everyone_says_yes(self, gate, names, afterwards, seconds, redeems):
        """Chance alone seldom gets as far as an approval."""
        self.reply(gate, [(name, "slack") for name in names], "yes")
        self.catch_up(gate, None)
        self.tick(seconds)
        if afterwards:
            self.reply(gate, [(names[0], "slack")], afterwards)
        for _ in range(redeems):
            self.redeem(gate, "go")

    @rule(gate=gates, name=st.sampled_from(NAMES), said=st.sampled_from(OBJECTIONS))
    def one_objects_to_the_rest(self, gate, name, said):
        self.reply(gate, [(name, "slack")], said)
        self.reply(gate, [(other, "slack") for other in NAMES if other != name], "yes")
        self.catch_up(gate, None)

    @rule(gate=gates, route=routes | st.none())
    def the_config_changes_under_an_approval(self, gate, route):
        self.everyone_says_yes(gate, NAMES, None, 0, 0)
        self.change_config(route)

    @rule(gate=gates)
    def revoke(self, gate):
        if gate in self.spent:
            with pytest.raises(Conflict):
                asking.revoke(self.engine, CALLER, gate)
        else:
            asking.revoke(self.engine, CALLER, gate)
            self.stopped.add(gate)

    @rule(gate=gates, action=st.sampled_from(["go", "go", "go", "go "]))
    def redeem(self, gate, action):
        self.redeeming = gate
        with suppress(Conflict):
            ask = asking.redeem(self.engine, CALLER, gate, "r", action)
            assert action == "go" and gate not in self.spent and self.may_run(gate)
            assert ask.decision == "confirm" and not ask.superseded_by
            assert self.now <= ask.ended_at.timestamp() + 200
            self.spent.add(gate)
            self.reached.add("redeemed")

    @invariant()
    def an_ended_ask_never_changes_its_outcome(self):
        for gate in self.asked:
            ask = self.get(gate)
            outcome = (ask.status, ask.decision, ask.answered_by, ask.comment, ask.ended_at)
            if ask.decision == "confirm" and gate not in self.outcomes:
                assert self.may_run(gate) and gate in self.heard_out
                self.reached.add(f"quorum of {self.asked[gate][0].quorum}")
            if ask.status.ended or gate in self.outcomes:
                assert self.outcomes.setdefault(gate, outcome) == outcome
                self.reached.add(str(ask.status))

    @invariant()
    def a_no_holds(self):
        for gate in filter(self.is_live, self.asked):
            ask = self.get(gate)
            assert gate not in self.stopped and self.objectors[gate] <= set(ask.paused_by)
            if ask.paused_by:
                self.reached.add("paused after approval" if ask.approved else "paused")


def test_no_order_of_events_breaks_a_promise():
    seeded = settings(max_examples=60, stateful_step_count=20, derandomize=True, deadline=None)
    run_state_machine_as_test(Gates, settings=seeded)
    assert Gates.reached >= {"quorum of 1", "quorum of 2", "redeemed", "expired", "cancelled"}
    assert Gates.reached >= {"paused", "cancelled by the config"}


@pytest.mark.parametrize(
    ("afterwards", "approvers", "outcomes"),
    [
        (
            "hold on",
            NAMES,
            {"paused after approval", "unpaused", "caught up to redeem", "redeemed"},
        ),
        (Verb.REVOKE, NAMES, {"revoked in chat"}),
        (Verb.TAKE_BACK, NAMES, {"revoked in chat"}),
        ("no", NAMES, {"revoked in chat"}),
        (None, NAMES[:1], {"revoked by the config"}),
    ],
)
def test_the_promises_hold_after_an_approval(afterwards, approvers, outcomes):
    """Paths that too few random runs take to rely on."""
    route, machine = Route(to=(Destination("slack:C01"),), approvers=NAMES, quorum=2), Gates()
    machine.reached, machine.route = set(), route
    try:
        gate = machine.ask("dee", None)
        machine.everyone_says_yes(gate, NAMES, afterwards, 10, 1 if afterwards else 0)
        machine.change_config(replace(route, approvers=approvers))
        machine.a_no_holds()
        machine.reply(gate, [("ana", "slack")], Verb.NO_OBJECTION)
        machine.redeem(gate, "go")
    finally:
        machine.teardown()
    assert machine.reached >= outcomes
