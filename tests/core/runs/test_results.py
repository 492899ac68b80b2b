"""A gated tool's cards show how its call went."""

from askgate.sandbox.model import Call
from tests.core.runs.test_tools import deploy
from tests.core.runs.test_tools import http_server as http_server
from tests.core.runs.test_tools import ops as ops
from tests.support.model import echo


def test_each_call_reports_and_its_output_stays_off_the_card(stage, ops):
    stage.skill(deploy(), deploy("nowhere"), echo, tools="ops")
    run = stage.go()
    for words in ("✅ Succeeded", "❌ Failed"):
        gate, card = stage.ask(run), stage.card(run)
        run = stage.press(run, "Yes")
        stage.world.settled(gate)
        assert words in card.text and "deployed" not in card.text and "No such" not in card.text
        assert stage.world.events(gate)[-3:] == ["ask.redeemed", "ask.result", "ask.result"]
    assert run.status == "completed"


def test_a_later_process_redraws_the_card_when_the_tool_gives_no_result(stage):
    world = stage.world
    world.configure(tools={"ops": stage.stdio() | {"approval_route": "slack-gate"}})
    stage.skill(Call("crash"), echo, tools="ops")
    run = stage.go()
    gate, card = stage.ask(run), stage.card(run)
    world.box.slack.click("ana", card, "Yes")
    world.ended(gate)
    assert stage.runs.get(run.id).ask_id is None
    world.stop()
    assert stage.runs.resume(run.id).error == "tool_outcome_unknown"
    world.stop()
    assert "❌ Failed" in card.text and "may have taken effect" in card.text
