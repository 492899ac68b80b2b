import pytest

from askgate.core.engine import asking
from askgate.core.engine.queries import get
from askgate.core.engine.reviewing import ConfigReview
from askgate.core.model.callers import local_caller
from askgate.core.parsing.requests import parse_request
from askgate.runtime import Runtime


@pytest.mark.both_databases
def test_a_new_config_costs_nothing_for_the_questions_that_it_cannot_affect(world):
    world.configure(routes={"doomed": {"to": "session"}})
    runtime, caller = Runtime.open(world.path, world.clock), local_caller()
    engine = runtime.engine

    def ask(route):
        request = parse_request({"route": route, "questions": {"text": "?", "options": ["a", "b"]}})
        return asking.create(engine, caller, request)

    try:
        doomed = ask("doomed")
        kept = [ask("session") for _ in range(120)]
        world.configure(routes={"doomed": None})
        world.until(lambda: "doomed" not in engine.config().routes)
        review = ConfigReview(engine)
        assert review.step() == 0 and review.step() > 0  # One page, where all of them take three.
        assert get(engine, caller, doomed.id).status == "cancelled"
        assert get(engine, caller, kept[0].id).status == "open"
    finally:
        runtime.close()
