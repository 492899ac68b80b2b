"""The caller and the people of one ask. Each writes what it did, and was told, in the ledger."""

import threading
import time
from contextlib import contextmanager
from datetime import datetime
from hashlib import sha256

from benchmarks.faults.fleet import APPROVERS, SEATS, chats, route, until
from benchmarks.faults.ledger import Act

_LOST_RESPONSES = 0.05
_RIVAL_REDEEMS = 3
_LOOK = 0.1
_LONGEST_ACK = 30
_LONGEST_CALM = 10
_DATING = 2  # How far a message's own date may be out.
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
        self._path, self._expiry, self._asked = "", None, 0
        self.done = threading.Event()
        self.before_redeeming = lambda: None

    def create(self):
        entry, self._asked = self._entry, time.time()
        for status, ask in self._send("POST", "/v1/asks", entry.request, entry.title):
            if status != 201:
                raise RuntimeError(f"{entry.title} was refused: {ask}")
            entry.ids.add(ask["id"])
            self._path = f"/v1/asks/{ask['id']}"
        if expires := entry.request.get("expires"):
            self._expiry = Act("clock", "expired", self._asked + expires)
            entry.acts.append(self._expiry)

    def post(self, path, body, key=None):
        """The response to a request that must succeed. Empty if the run ended first."""
        answer = {}
        for status, answer in self._send("POST", f"/v1/{path}", body, key):
            if status >= 300:
                raise RuntimeError(f"{self._entry.title}: {path} was refused: {answer}")
        return answer

    def follow(self):
        """Wait for the end. A gate is redeemed too early, for another action, and in a race."""
        if gate := "gate" in self._entry.request:
            self.redeem("early")
        try:
            self._wait()
        finally:
            self.done.set()
        if gate:
            self.before_redeeming()
            self.redeem("altered", " --force")
            if self._entry.file:
                self.redeem("for another file", file=b"another")
            together(*(lambda n=n: self.redeem(f"rival{n}") for n in range(_RIVAL_REDEEMS)))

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
                offsets = self._run.fleet.clock.offsets(self._asked)
                deadline = datetime.fromisoformat(ask["expires_at"]).timestamp()
                early = max(offsets) - min(offsets)  # A step forwards brings a deadline nearer.
                self._expiry.sent = self._asked + self._entry.request["expires"] - early
                self._expiry.acknowledged = deadline - min(offsets)

    def redeem(self, attempt, more="", file=None):
        request, sent = self._entry.request, time.time()
        action = request["gate"]["action"] + more
        body = {"route": request["route"], "action": action, "attempt": attempt}
        if data := file or self._entry.file:
            body["attachments"] = [sha256(data).hexdigest()]
        for status, _ in self._send("POST", f"{self._path}/redeem", body):
            self._run.count("Redeems tried")
            if status == 200:
                self._entry.redeems.add((attempt, f"{action} with {file}" if file else action))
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
        self._ask("quorum1", {"questions": [{"text": self._entry.title, **question}]})

    def gate(self, terms="quorum1", **more):
        self._entry.quorum = 2 if terms in ("quorum2", "seats") else 1
        self._entry.seats = list(SEATS.values()) if terms == "seats" else []
        action = f"deploy {self.rng.getrandbits(32):x}"
        self._ask(terms, {"gate": {"title": self._entry.title, "action": action}, **more})

    def _ask(self, terms, request):
        self._entry.request = request | {"route": route(self._entry.room, terms)}
        self.caller.create()
        self.following.start()

    def new_file(self):
        self._entry.file = f"plan {self.rng.getrandbits(64):x}\n".encode()
        return self._entry.file

    def card_with_its_file(self, platform):
        """The copy that offers Yes, once the file is there. An untouched duplicate never does."""
        entry, chat = self._entry, chats(self._entry.room)[platform]

        def ready():
            messages = getattr(self._run.box, platform).messages(chat)
            arrived = any(file.data == entry.file for each in messages for file in each.files)
            copies = self._run.fleet.cards(platform, chat, entry.title)
            return arrived and next((card for card in copies if "Yes" in card.buttons), None)

        return self.wait(ready)

    def notify(self):
        body = {"text": self._entry.note_text, "route": route(self._entry.room)}
        if note := self.caller.post("notes", body, self._entry.title):
            self._entry.notes.add(note["id"])
            self._run.count("Notes acknowledged")

    @property
    def freezable(self):
        """Hold it to have the room's `freezing` route to oneself."""
        return self._run.freezing[self._entry.room]

    @contextmanager
    def freeze(self):
        """A yes from its time counts only if askgate cannot tell: by its date, or at all."""
        entry, body = self._entry, {"route": self._entry.request["route"]}
        began = time.time()
        self.caller.post("freeze", body | {"reason": "incident"})
        self._run.count("Freezes")
        before = len(entry.acts)
        yield
        yeses, lifted = entry.acts[before:], time.time()
        self.caller.post("unfreeze", body)
        true_clock = self._run.fleet.clock.offsets(began) == {0}
        for yes in yeses:
            datable = yes.typed and true_clock and yes.sent < lifted - _DATING
            yes.outcome = "too soon" if yes.acknowledged < lifted or datable else "maybe"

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

    def type(self, person, platform, text, means, card=None, *, linger=True, files=()):
        """Type once. The platform shows it as sent, so nobody would type it again."""
        if not (card := card or self.card(platform)):
            return
        act = self._begin(person, platform, means, typed=True)
        sent = getattr(self._run.box, platform).say(
            person, card.chat, text, reply_to=card, files=files
        )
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
        act = Act(person, means, time.time(), platform=platform, typed=typed)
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
