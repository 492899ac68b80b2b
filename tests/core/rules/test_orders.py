"""No order of sending, losing and hearing replies gets an approval or a redeem past a no."""

from dataclasses import replace

import pytest

from benchmarks.orders import oracle
from benchmarks.orders.sabotage import WITHOUT
from benchmarks.orders.scenes import SCENES, SLACK, TELEGRAM
from benchmarks.orders.search import search, trace

BY_NAME = {scene.name: scene for scene in SCENES}
DEPTH = 2
OUTCOMES = {
    "new": {"approved", "redeemed", "refused", "revoked"},
    "stalled": {"approved without a platform"},
    "approved": {oracle.SLACK_TAP, oracle.AT_ONCE, oracle.TIMED_OUT},
    "undo and expiry": {"approved", "expired"},
    "lifting": {"approved after an objection was lifted", "redeemed"},
}
_FEW = {"platforms": (SLACK,), "typed": ("yes", "objection"), "tapped": ()}
_WAIVING = {"platforms": (SLACK,), "typed": ("objection",), "tapped": ("approve without",)}
# Narrow cuts of scenes whose hard cases lie just beyond the depth.
CUTS = [
    replace(BY_NAME["paused by requester"], name="a requester's yes", deeper=0, **_FEW),
    replace(BY_NAME["approved and paused"], name="a yes after approval", deeper=0, **_FEW),
    replace(BY_NAME["two redeems"], name="overlapping redeems", deeper=0, platforms=(TELEGRAM,)),
]


@pytest.mark.parametrize("scene", [*SCENES, *CUTS], ids=lambda scene: scene.name)
def test_no_order_passes_a_no(scene):
    result = search(scene, DEPTH)
    for fault in result.faults:
        pytest.fail("\n".join((fault, *trace(scene, result.found[fault], fault))))
    assert result.found.keys() >= OUTCOMES.get(scene.name, set())


def test_approving_without_a_platform_passes_what_was_unheard_there():
    scene = replace(BY_NAME["waiving"], platforms=(SLACK,))
    result = search(replace(scene, redeems=0), 3)
    assert not result.faults and oracle.WAIVED in result.found


def test_a_platform_that_was_waived_is_still_read_for_a_later_redeem():
    result = search(replace(BY_NAME["stalled"], waits=2, failures=False, **_WAIVING), 3)
    assert not result.faults and {"approved without a platform", "redeemed"} <= result.found.keys()


@pytest.mark.parametrize(
    ("safeguard", "name", "fault"),
    [
        ("catch-up", "taking back", "approved past a no sent before the last yes"),
        ("catch-up", "yes and no", "approved past a no sent before the last yes"),
        ("order", "taking back", "a vote stands after a later no"),
        ("order", "lifting", "an objection does not pause, and nothing later lifted it"),
        ("redeem-catch-up", "approved", "redeemed past a no sent before the redeem began"),
        ("catch-up-number", "lifting", "approved past a no sent before the last yes"),
    ],
)
def test_the_search_notices_a_missing_safeguard(safeguard, name, fault):
    scene, fault = BY_NAME[name], f"fault: {fault}"
    if safeguard == "catch-up-number":  # It takes a catch-up in progress, a no and another yes.
        scene = replace(scene, opening=BY_NAME["approved"].opening[:2], waits=0)
    with WITHOUT[safeguard]():
        result = search(scene, DEPTH)
        assert fault in result.faults
        assert trace(scene, result.found[fault], fault)
