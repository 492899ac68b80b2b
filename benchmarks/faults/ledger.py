"""What callers and people did and were told, and the checks of askgate's promises against it.

The checks use none of askgate's rules. Something sent takes effect at some moment between its
sending and its acknowledgement, so an ask may end only in an outcome that could have come first.
A no bars an approval from the moment that its platform has it, whether or not askgate has heard it.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from hashlib import sha256
from math import inf

CHECKS = (
    "Acknowledged asks, files or notes lost",
    "Answers lost",
    "Wrong approvals",
    "Double redeems",
    "Known cards left stale",
    "Duplicate Slack cards",
)
_CATCH_UP = 20  # A refusal that is sent this long after the last yes may still beat it.
IN_A_FREEZE = "in a freeze"  # The attempt of a redeem that is made during one.
_NOES = ("cancel", "adjust", "pause", "take back")
# Of the yeses in a freeze, one that is "too soon" must not count, and a "maybe" may.
_YESES = ("confirm", "maybe")
_NO_ENDINGS = (*_YESES, "too soon", "pause", "take back")
_ENDINGS = {
    "confirm": "Approved by",
    "cancel": "Cancelled by",
    "adjust": "Change requested by",
    "withdrawn": "Withdrawn by the asker",
    "expired": "Expired",
}


@dataclass
class Act:
    """Something that counts towards an outcome. Outsiders' and unreadable replies do not."""

    who: str
    outcome: str
    sent: float
    acknowledged: float = inf
    platform: str = ""
    kept: float = inf  # From when the platform would show it to a bot. Slack keeps no tap.
    in_outage: bool = False  # It was typed while nothing listened to that platform.
    typed: bool = False


@dataclass(frozen=True)
class Card:
    platform: str
    text: str
    has_buttons: bool
    known: bool  # askgate has a record of it, or has edited it, or someone has replied to it.


@dataclass
class Entry:
    """One ask."""

    title: str
    scenario: str
    room: int = 0
    quorum: int = 1
    request: dict = field(default_factory=dict)
    ids: set[str] = field(default_factory=set)  # From each 201.
    acts: list[Act] = field(default_factory=list)
    told: list[dict] = field(default_factory=list)  # The ended ask, each time a caller got it.
    redeems: set[tuple[str, str]] = field(default_factory=set)  # Attempt and action of each 200.
    redeem_sent: float = inf  # When an attempt that got a 200 was first sent.
    stored: dict | None = None  # The ask as the database holds it after the last kill.
    cards: list[Card] = field(default_factory=list)
    seats: list[list[str]] = field(default_factory=list)  # It needs a yes from each of these.
    file: bytes | None = None  # A gate's attachment, or what a question is answered with.
    shared: dict[str, int] = field(default_factory=dict)  # The bot's copies of it, by platform.
    notes: set[str] = field(default_factory=set)  # From the 201 for a note that went with it.
    noted: dict[str, int] = field(default_factory=dict)  # That note's copies, by platform.
    met_a_suspension: bool = False

    @property
    def note_text(self):
        return f"News of {self.title.lower()}"


def outcome(ask):
    if ask["status"] == "answered":
        answer = ask["decision"] or ask["answers"].get("answer", "")
        return answer if isinstance(answer, str) else ", ".join(answer)
    return "withdrawn" if ask["status"] == "cancelled" else ask["status"]


def _last_yes(entry, moment="sent"):
    """The earliest that a quorum of different people's yeses was sent, or acknowledged."""
    first = defaultdict(lambda: inf)
    for act in entry.acts:
        if act.outcome in (_YESES if moment == "sent" else ["confirm"]):
            first[act.who] = min(first[act.who], getattr(act, moment))
    quorum = sorted(first.values())[entry.quorum - 1] if len(first) >= entry.quorum else inf
    return max([quorum, *(min(first[who] for who in seat) for seat in entry.seats)])


def _noes_before(entry, moment):
    noes = (act for act in entry.acts if act.outcome in _NOES)
    return [no for no in noes if min(no.kept, no.acknowledged) < moment]


def possible_outcomes(entry):
    endings = (act for act in entry.acts if act.outcome not in _NO_ENDINGS)
    windows = [(act.outcome, act.sent, act.acknowledged) for act in endings]
    if (sent := _last_yes(entry)) < inf and not _noes_before(entry, sent):
        windows.append(("confirm", sent, _last_yes(entry, "acknowledged")))
    return {
        name
        for name, earliest, _ in windows
        if all(
            earliest <= latest + _CATCH_UP * (name == "cancel" and rival == "confirm")
            for rival, _, latest in windows
        )
    }


def faults(entry):
    """The checks that this ask fails."""
    lost, unanswered, wrong, double, stale, duplicate = CHECKS
    ask = entry.stored
    if not entry.ids:
        return set()
    if ask is None or len(entry.ids) > 1 or not _holds(ask, entry.request):
        return {lost}
    possible, reports = possible_outcomes(entry), [*entry.told, ask]
    voters = {act.who for act in entry.acts if act.outcome in _YESES}
    refusers = {act.who for act in entry.acts if act.outcome == "cancel"}
    approvals = list(filter(_was_approved, reports))
    action = entry.request.get("gate", {}).get("action")
    file = [sha256(entry.file).hexdigest()] if entry.file else []
    failed = {
        lost: (bool(entry.notes) and not all(entry.noted.values()))
        or (bool(action) and file != [each["sha256"] for each in ask["attachments"]]),
        unanswered: not entry.told
        or (not action and ask["answers"] and file != [each["sha256"] for each in ask["files"]])
        or outcome(ask) not in possible
        or any(outcome(report) != outcome(ask) for report in reports)
        or (ask["approved"] and not entry.redeems)
        or ask["revoked_by"] not in (None, *refusers)
        or (ask["decision"] == "confirm" and not ask["approved"] and not ask["revoked_by"]),
        wrong: (bool(approvals or entry.redeems) and "confirm" not in possible)
        or any(len(voters & set(each["answered_by"])) < entry.quorum for each in approvals)
        or any(
            {*seat}.isdisjoint(each["answered_by"]) for each in approvals for seat in entry.seats
        )
        or (bool(approvals and file) and not any(entry.shared.values()))
        or any(attempt == IN_A_FREEZE for attempt, _ in entry.redeems)
        or any(redeemed != action or not ask["approved"] for _, redeemed in entry.redeems)
        or any(no.acknowledged < entry.redeem_sent for no in noes_before_the_redeem(entry)),
        double: len(entry.redeems) > 1 or (bool(entry.redeems) and not ask["redeemed_at"]),
        stale: ask["status"] != "open" and _has_stale_cards(entry),
        duplicate: has_slack_duplicates(entry) and not entry.met_a_suspension,
    }
    return {check for check, fails in failed.items() if fails}


def _was_approved(ask):
    """Even if it was revoked afterwards: a caller could have redeemed it meanwhile."""
    return ask["approved"] or ask["decision"] == "confirm"


def unheard_noes(entry):
    """Those that a platform held, and askgate had not acknowledged, when the last yes was sent."""
    yes = _last_yes(entry)
    return [no for no in _noes_before(entry, yes) if yes < no.acknowledged]


def has_a_no_in_an_outage(entry):
    """The dangerous case: a no typed while nothing listened, then a yes on the other platform."""
    yeses = {act.platform for act in entry.acts if act.outcome == "confirm"}
    return any(no.in_outage and yeses - {no.platform} for no in unheard_noes(entry))


def passes_an_unheard_no(entry):
    """One kind of wrong approval."""
    return bool(entry.stored and _was_approved(entry.stored) and unheard_noes(entry))


def noes_before_the_redeem(entry):
    """One that follows the last yes, and is not yet acknowledged, is no fault."""
    return _noes_before(entry, entry.redeem_sent) if entry.redeems else []


def has_slack_duplicates(entry):
    """A sender that is suspended just before a post makes it after its successor has."""
    cards = sum(card.platform == "slack" for card in entry.cards)
    return max(cards, entry.noted.get("slack", 0)) > 1


def untouched_duplicates(entry):
    copies = [card for card in entry.cards if card.platform == "telegram"]
    return sum(not card.known for card in copies) if len(copies) > 1 else 0


def _holds(ask, request):
    if gate := request.get("gate"):
        return ask["route"] == request["route"] and gate.items() <= ask["gate"].items()
    return ask["questions"][0]["text"] == request["questions"][0]["text"]


def _has_stale_cards(entry):
    ask = entry.stored
    words = [_ENDINGS.get(outcome(ask), f"✅ {outcome(ask)}\n"), *ask["answered_by"]]
    if ask["revoked_by"]:
        words = [f"Approval revoked by {ask['revoked_by']}"]
    elif ask["redeemed_at"]:
        words.append("Used ")

    def is_true(card):
        return not card.has_buttons and all(word in card.text for word in words)

    for platform in ("slack", "telegram"):
        copies = [card for card in entry.cards if card.platform == platform]
        # An ask that came to nothing before its card was posted needs none.
        if (copies or ask["status"] == "answered") and not any(map(is_true, copies)):
            return True
    return any(card.known and not is_true(card) for card in entry.cards)
