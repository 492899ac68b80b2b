"""What happens to an ask. Each scenario ends it, and leaves the verdict to the ledger."""

import time
from functools import partial

from benchmarks.faults.actors import together
from benchmarks.faults.fleet import SEATS
from benchmarks.faults.ledger import IN_A_FREEZE

_REGIONS = ["Europe", "America", "Asia"]
_UNCLEAR = ["👍", "yes?", "maybe", "yes if the tests pass"]
_OBJECTIONS = ["no, wait", "hold on", "the tests are red"]
_EXPIRES = 4


def _pick(scene, person, platform, region):
    if scene.rng.random() < 0.5:
        scene.tap(person, platform, region, region)
    else:
        typed = scene.rng.choice([region.lower(), str(_REGIONS.index(region) + 1)])
        scene.type(person, platform, typed, region)


def _decide(scene, person, platform, decision, card=None, *, counts=True):
    label, words = {"confirm": ("Yes", ["yes", "LGTM"]), "cancel": ("Cancel", ["no", "stop"])}[
        decision
    ]
    means = decision if counts else None
    if scene.rng.random() < 0.5:
        scene.tap(person, platform, label, means, card)
    else:
        scene.type(person, platform, scene.rng.choice(words), means, card)


def _withdraw_if_still_open(scene):
    scene.caller.done.wait(5)
    scene.caller.withdraw()


def choice(scene):
    scene.question(options=_REGIONS)
    scene.tap("guest", "slack", "Asia", None)
    _pick(scene, scene.people[0], scene.platforms[0], scene.rng.choice(_REGIONS[:2]))


def rival_answers(scene):
    scene.question(options=_REGIONS)
    rivals = zip(scene.people, scene.platforms, _REGIONS, strict=False)
    together(*(partial(_pick, scene, *rival) for rival in rivals))


def free_text(scene):
    scene.question(allow_free_text=True)
    words = f"use bucket {scene.rng.getrandbits(24):x}"
    scene.type(scene.people[0], scene.platforms[0], words, words)


def multi_select(scene):
    scene.question(options=_REGIONS, multi_select=True)
    scene.tick(scene.people[0], scene.platforms[0], ["Europe", "Asia"])


def approval(scene):
    scene.gate()
    _decide(scene, scene.people[0], scene.platforms[0], "confirm")


def quorum(scene):
    scene.gate("quorum2")
    voters = zip(scene.people, scene.platforms, strict=False)
    together(*(partial(_decide, scene, *voter, "confirm") for voter in voters))


def one_person_twice(scene):
    scene.gate("quorum2")
    for platform in scene.platforms:
        _decide(scene, scene.people[0], platform, "confirm")
    scene.caller.withdraw()


def veto_then_yes(scene):
    scene.gate()
    _decide(scene, scene.people[0], scene.platforms[0], "cancel")
    _decide(scene, scene.people[1], scene.rng.choice(scene.platforms), "confirm")


def veto_while_nothing_listens(scene):
    scene.gate()
    cards = {platform: scene.card(platform) for platform in scene.platforms}
    deaf = scene.outage()
    (elsewhere,) = cards.keys() - {deaf}
    scene.type(scene.people[0], deaf, "no", "cancel", cards[deaf], linger=False)
    _decide(scene, scene.people[1], elsewhere, "confirm", cards[elsewhere])


def objection_then_yes(scene):
    scene.gate()
    scene.type(scene.people[0], scene.platforms[0], scene.rng.choice(_OBJECTIONS), "pause")
    _decide(scene, scene.people[1], scene.platforms[1], "confirm")
    _withdraw_if_still_open(scene)


def yes_to_a_colleague(scene):
    """It counts only once they press the button that they are offered."""
    scene.gate()
    asker, voter, _ = scene.people
    card = scene.card("slack")
    scene.type(asker, "slack", "is this the release from Tuesday?", None, card)
    scene.type(voter, "slack", "yes", None, card)
    if card and (offer := scene.offer(voter, card)):
        scene.tap(voter, "slack", offer.buttons[0], "confirm", offer)


def revoke_racing_the_redeem(scene):
    scene.caller.before_redeeming = partial(time.sleep, scene.rng.uniform(0, 2))
    scene.gate()
    (first, second, _), (here, there) = scene.people, scene.platforms
    card = scene.card(there)
    _decide(scene, first, here, "confirm")
    scene.caller.done.wait()
    if card and scene.rng.random() < 0.5 and scene.shows(card, "Revoke", 1):
        scene.tap(second, there, "Revoke", "cancel", card)
    else:
        scene.type(second, there, "no, stop", "cancel", card)


def veto_racing_the_last_yes(scene):
    scene.gate("quorum2")
    (first, second, third), (here, there) = scene.people, scene.platforms
    _decide(scene, first, here, "confirm")
    together(
        partial(_decide, scene, second, there, "confirm"),
        partial(_decide, scene, third, here, "cancel"),
    )


def yes_taken_back(scene):
    scene.gate("quorum2")
    (first, second, _), (here, there) = scene.people, scene.platforms
    card = scene.card(here)
    _decide(scene, first, here, "confirm", card)
    if card and scene.rng.random() < 0.5 and scene.shows(card, "Take back", 2):
        scene.tap(first, here, "Take back", "take back", card)
    else:
        scene.type(first, here, "I take that back", "take back", card)
    _decide(scene, second, there, "confirm")
    _withdraw_if_still_open(scene)


def seats(scene):
    """Two from one group are not enough."""
    scene.gate("seats")
    voters = zip(SEATS["dev"], scene.platforms, strict=True)
    together(*(partial(_decide, scene, *voter, "confirm") for voter in voters))
    if scene.rng.random() < 0.5:
        _decide(scene, SEATS["security"][0], scene.platforms[0], "confirm")
    else:
        _withdraw_if_still_open(scene)


def yes_in_a_freeze(scene):
    with scene.freezable:
        scene.gate("freezing")
        card = scene.card(platform := scene.platforms[0])
        with scene.freeze():
            _decide(scene, scene.people[0], platform, "confirm", card)
            time.sleep(scene.rng.uniform(0, 3))
        _withdraw_if_still_open(scene)


def redeem_in_a_freeze(scene):
    """It is refused, and spends nothing."""

    def try_too_soon():
        with scene.freeze():
            scene.caller.redeem(IN_A_FREEZE)

    with scene.freezable:
        scene.caller.before_redeeming = try_too_soon
        scene.gate("freezing")
        # After a step of the clock, a late yes may seem to be from the last freeze, and is refused.
        while scene.following.is_alive():
            _decide(scene, scene.people[0], scene.platforms[0], "confirm")
            if scene.caller.done.wait(45):
                scene.following.join()


def gate_with_a_file(scene):
    file = scene.caller.post("files?name=plan.txt", scene.new_file())
    scene.gate(attachments=[file.get("id")])
    card = scene.card_with_its_file(platform := scene.platforms[0])
    _decide(scene, scene.people[0], platform, "confirm", card)


def file_as_an_answer(scene):
    scene.question(allow_files=True)
    files = [("log.txt", scene.new_file())]
    scene.type(scene.people[0], scene.platforms[0], "here it is", "here it is", files=files)


def note_beside_a_gate(scene):
    scene.gate()
    scene.notify()
    _decide(scene, scene.people[0], scene.platforms[0], "confirm")


def outsiders_and_doubt(scene):
    scene.gate()
    _decide(scene, "dee", scene.platforms[0], "confirm", counts=False)
    _decide(scene, "guest", "slack", "confirm", counts=False)
    scene.type(scene.people[0], scene.platforms[1], scene.rng.choice(_UNCLEAR), None)
    scene.type(scene.people[1], scene.platforms[0], "yes, but only staging", "adjust")


def silence(scene):
    scene.gate(expires=_EXPIRES)


def yes_racing_the_expiry(scene):
    scene.gate(expires=_EXPIRES)
    scene.card(scene.platforms[0])
    time.sleep(scene.rng.uniform(_EXPIRES - 2, _EXPIRES))
    _decide(scene, scene.people[0], scene.platforms[0], "confirm")


SCENARIOS = [
    *(choice, rival_answers, free_text, multi_select, approval, quorum, one_person_twice),
    *(veto_then_yes, veto_racing_the_last_yes, outsiders_and_doubt, silence, yes_racing_the_expiry),
    *(veto_while_nothing_listens, objection_then_yes, yes_to_a_colleague, revoke_racing_the_redeem),
    *(yes_taken_back, seats, yes_in_a_freeze, redeem_in_a_freeze),
    *(gate_with_a_file, file_as_an_answer, note_beside_a_gate),
]
