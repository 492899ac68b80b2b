"""What people can send, and the situations that the search starts from."""

from dataclasses import dataclass
from typing import NamedTuple

PEOPLE = ("ana", "bo", "cy")
PLATFORMS = SLACK, TELEGRAM = ("slack", "telegram")
# Time passes in waits. One outlasts the clock skew, the undo time, a redeem's 5 s and 8 s, and the
# 20 s of patience. Whatever happens between two waits happens within a second.
WAIT = 21.0


class Reply(NamedTuple):
    who: str
    platform: str
    kind: str
    typed: bool = False
    number: int = 0  # In the button's token.
    without: str | None = None  # The platform in "Approve without".
    waits: int = 0  # How many had passed when it was sent.

    def __str__(self):
        words = f"{self.kind} {self.without}" if self.without else self.kind
        how = f"types {words}" if self.typed else f"taps {words} #{self.number}"
        return f"{self.who} {how} in {self.platform}"

    @property
    def can_be_read_back(self):
        return self.typed or self.platform == TELEGRAM


@dataclass(frozen=True)
class Scene:
    name: str
    # Replies that are heard at once, "wait" and "catch up". They are not counted in the depth.
    opening: tuple = ()
    typed: tuple = ("yes", "objection", "no objection", "take back", "refusal", "remark")
    tapped: tuple = ("yes", "no objection", "take back", "revoke", "accept", "approve without")
    platforms: tuple = PLATFORMS  # Where people reply. The gate has a card on both.
    approvers: tuple = PEOPLE  # Whoever is left out is the requester, who can only object.
    quorum: int = 2
    undo: float | None = None
    expires: float | None = None
    skew: float = 1.0  # How far Slack's clock is ahead.
    waits: int = 1  # At most, with those of the opening.
    redeems: int = 1  # At most. They can overlap.
    failures: bool = False  # Whether a catch-up can report failure, besides never finishing.
    deeper: int = 0  # Added to the depth, where there are fewer things to send.


_ANA, _BO = Reply("ana", SLACK, "yes"), Reply("bo", TELEGRAM, "yes")
_CY_OBJECTS = Reply("cy", SLACK, "objection", typed=True)
_APPROVED = (_ANA, _BO, "catch up")
_FEW = {"typed": ("objection",), "tapped": ("yes", "no objection")}

SCENES = (
    Scene("new"),
    Scene("new, quorum 1", quorum=1, skew=-1.0, deeper=-1),
    Scene("one vote", (_ANA,), skew=-1.0, deeper=-1),
    Scene("paused", (_ANA, _BO, _CY_OBJECTS), deeper=-1),
    Scene("paused by requester", (_ANA, _CY_OBJECTS), approvers=PEOPLE[:2], deeper=-1),
    Scene("stalled", (_ANA, _BO, "wait"), failures=True, deeper=-1),
    Scene("approved", _APPROVED, waits=2, deeper=-1),
    Scene("approved and paused", (*_APPROVED, "wait", _CY_OBJECTS), deeper=-1),
    Scene("two redeems", (*_APPROVED, "wait", _CY_OBJECTS), redeems=2, deeper=-1, **_FEW),
    Scene("undo and expiry", (_ANA,), undo=10.0, expires=30.0, waits=3, deeper=-1),
    Scene("lifting", (_ANA, _CY_OBJECTS), **_FEW),
    Scene("taking back", (_ANA,), typed=("take back",), tapped=("yes", "take back"), skew=-1.0),
    Scene("waiving", (_ANA,), typed=("objection",), tapped=("yes", "approve without")),
    Scene("yes and no", typed=("objection",), tapped=("yes",), waits=0, deeper=1),
    Scene(
        "one thread",
        (_ANA,),
        typed=("yes", "objection"),
        tapped=("accept",),
        platforms=(SLACK,),
        waits=0,
        deeper=1,
    ),
)
