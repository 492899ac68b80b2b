"""The caller and the people of one ask. Each writes what it did, and was told, in the ledger."""

import threading
import time
from datetime import datetime

from benchmarks.faults.fleet import APPROVERS, chats, route, until
from benchmarks.faults.ledger import Act

_LOST_RESPONSES = 0.05
_RIVAL_REDEEMS = 3
_LOOK = 0.1
_LONGEST_ACK = 30
_LONGEST_CALM = 10
_TO_QUEUE = 0.5  # More than the sandbox takes to put a delayed update in Telegram's queue.


def together(*calls):
    threads = [threading.Thread(target=call, daemon=True) for call in calls]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()


class Caller:
    """Tries any node, and repeats a request until some node answers it."""

    def __init__(self, run, entry, rng):
        self._run, self._entry, self._rng = run, entry, rng
        self._path, self._expiry = "", None
        self.done = threading.Event()
        self.lag = 0  # Seconds from hearing of an approval to redeeming it.

    def create(self):
        entry, asked = self._entry, time.time()
        for status, ask in self._send("POST", "/v1/asks", entry.request, entry.title):
            if status != 201:
                raise RuntimeError(f"{entry.title} was refused: {ask}")
            entry.ids.add(ask["id"])
            self._path = f"/v1/asks/{ask['id']}"
        if expires := entry.request.get("expires"):
            self._expiry = Act("clock", "expired", asked + expires)
            entry.acts.append(self._expiry)

    def follow(self):
        """Wait for the end. A gate is redeemed too early, for another action, and in a race."""
        if gate := self._entry.request.get("gate"):
            self._redeem("early", gate["action"])
        try:
            self._wait()
        finally:
            self.done.set()
        if gate:
            time.sleep(self.lag)
            self._redeem("altered", f"{gate['action']} --force")
            rivals = range(_RIVAL_REDEEMS)
            together(*(lambda n=n: self._redeem(f"rival{n}", gate["action"]) for n in rivals))

    def _wait(self):
        while not self._entry.told and not self._run.over.is_set():
            for status, ask in self._send("GET", f"{self._path}?wait=20"):
                if status != 200:
                    return
                self._note(ask)

    def withdraw(self):
        act = Act("caller", "withdrawn", time.time())
        self._entry.acts.append(act)
        for status, ask in self._send("POST", f"{self._path}/cancel"):
            if status == 200:
                act.acknowledged = min(act.acknowledged, time.time())
                self._note(ask)

    def _note(self, ask):
        if ask["status"] != "open":
            self._entry.told.append(ask)
            if ask["expires_at"]:
                self._expiry.acknowledged = datetime.fromisoformat(ask["expires_at"]).timestamp()

    def _redeem(self, attempt, action):
        body = {"route": self._entry.request["route"], "action": action, "attempt": attempt}
        sent = time.time()
        for status, _ in self._send("POST", f"{self._path}/redeem", body):
            self._run.count("Redeems tried")
            if status == 200:
                self._entry.redeems.add((attempt, action))
                self._entry.redeem_sent = min(self._entry.redeem_sent, sent)

    def _send(self, method, path, body=None, key=None):
        """Each definite response. Now and then a write is repeated, as if one had been lost."""
        run = self._run
        while not run.over.is_set():
            nodes = run.fleet.up()
            status, answer = 0, None
            if nodes:
                status, answer = run.fleet.request(self._rng.choice(nodes), method, path, body, key)
            if status == 0 or status >= 500:
                time.sleep(_LOOK)
                continue
            yield status, answer
            if method == "GET" or self._rng.random() > _LOST_RESPONSES:
                return
            run.count("Callers' writes repeated")


class Scene:
    """What a scenario is written with. `means` is the outcome that a reply asks for, if any."""

    def __init__(self, run, entry, rng):
        self._run, self._entry, self.rng = run, entry, rng
        self.caller = Caller(run, entry, rng)
        self.people = rng.sample(APPROVERS, len(APPROVERS))
        self.platforms = rng.sample(["slack", "telegram"], 2)
        self.following = threading.Thread(target=self.caller.follow, daemon=True)

    def question(self, **question):
        self._ask({"questions": [{"text": self._entry.title, **question}]})

    def gate(self, quorum=1, **more):
        self._entry.quorum = quorum
        action = f"deploy {self.rng.getrandbits(32):x}"
        self._ask({"gate": {"title": self._entry.title, "action": action}, **more})

    def _ask(self, request):
        self._entry.request = request | {"route": route(self._entry.room, self._entry.quorum)}
        self.caller.create()
        self.following.start()

    def wait(self, predicate):
        """What `predicate` gives once it is truthy, or when the ask or the run has ended."""
        while not (value := predicate()) and not self.caller.done.wait(_LOOK):
            pass
        return value

    def card(self, platform):
        """Any copy of the card, once there is one. People see it before askgate may know of it."""
        chat = chats(self._entry.room)[platform]
        copies = self.wait(lambda: self._run.fleet.cards(platform, chat, self._entry.title))
        time.sleep(self.rng.uniform(0, 0.5))
        return self.rng.choice(copies) if copies else None

    def outage(self):
        """A platform that nothing listens to. If none fails soon, Slack's socket is cut."""
        fleet, end = self._run.fleet, time.monotonic() + _LONGEST_CALM
        while time.monotonic() < end and not self.caller.done.wait(_LOOK):
            for platform in self.platforms:
                if not fleet.listens(platform):
                    return platform
        fleet.box.slack.disconnect(None)
        self._run.count("slack: connections dropped")
        return "slack"

    def offer(self, person, card):
        """The button that only this person sees under a Slack card, once it is there."""
        seen = self._run.box.slack.ephemerals
        return self.wait(
            lambda: next((m for m in seen(person) if m.thread == card.id and m.buttons), None)
        )

    def shows(self, card, label, seconds):
        return until(lambda: label in card.buttons, seconds, _LOOK)

    def tap(self, person, platform, label, means, card=None):
        """The first tap goes out even if the card has ended, as from a stale screen.

        Telegram queues a tap. Slack shows an error for one that nobody took, so it is repeated.
        """
        if not (card := card or self.card(platform)):
            return
        sandbox = getattr(self._run.box, platform)
        data = next((each.data for each in card.past_buttons if each.label == label), None)
        while data:
            act = self._begin(person, platform, means, typed=False)
            ack = self._follow(act, card, sandbox.press(person, card, data, wait=False))
            if platform == "telegram":
                act.kept = time.time() + _TO_QUEUE
                self._linger(act, ack)
            if platform == "telegram" or ack.wait(_LONGEST_ACK).ok or self.caller.done.wait(2):
                return

    def type(self, person, platform, text, means, card=None, *, linger=True):
        """Type once. The platform shows it as sent, so nobody would type it again."""
        if not (card := card or self.card(platform)):
            return
        act = self._begin(person, platform, means, typed=True)
        sent = getattr(self._run.box, platform).say(person, card.chat, text, reply_to=card)
        act.kept = time.time() + _TO_QUEUE * (platform == "telegram")
        ack = self._follow(act, card, sent.ack)
        act.in_outage = not self._run.fleet.listens(platform)
        if linger:
            self._linger(act, ack)
        else:
            time.sleep(max(0, act.kept - time.time()))

    def tick(self, person, platform, labels):
        """Fill in a multi-select. On Telegram a toggle applied twice would undo itself."""
        if not (card := self.card(platform)):
            return
        if platform == "slack":
            self._run.box.slack.choose(person, card, labels, wait=False)
        else:
            for label in labels:
                self._run.box.telegram.click(person, card, label, wait=False)
                self.wait(lambda label=label: f"☑ {label}" in card.buttons)
        self.tap(person, platform, "Continue", ", ".join(labels), card)

    def _begin(self, person, platform, means, *, typed):
        act = Act(person, means, time.time(), platform=platform)
        if means:
            self._entry.acts.append(act)
        self._run.count("Typed replies" if typed else "Taps")
        self._run.replied[platform].set()
        return act

    def _follow(self, act, card, ack):
        def record():
            if ack.wait(_LONGEST_ACK).ok:
                act.acknowledged = min(act.acknowledged, time.time())
                self._run.touched.add(card)

        threading.Thread(target=record, daemon=True).start()
        return ack

    def _linger(self, act, ack):
        """Sometimes the next person acts although the bot has not yet heard this one."""
        if ack.wait(self.rng.choice([1, 6])).ok:
            act.acknowledged = min(act.acknowledged, time.time())
