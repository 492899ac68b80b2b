"""Who asks: held asks and their relay."""

import pytest
from typer.testing import CliRunner

from askgate.cli.main import app
from askgate.core.errors import Conflict


def test_a_held_ask_reaches_nobody_until_it_is_relayed_and_then_once(world, box):
    receipt = world.ask(route="slack", role="subagent", run_id="job-7")
    assert (receipt.status, receipt.cards, box.slack.messages()) == ("held", [], [])
    assert "Which region?" in receipt.prompt
    with pytest.raises(Conflict, match="Relay it first"):
        world.client.reply(receipt.id, {"text": "EU"})
    world.client.relay(receipt.id)
    world.client.relay(receipt.id)
    assert world.settled(receipt).status == "open" and len(box.slack.messages()) == 1


def test_a_held_gate_cannot_be_redeemed_and_a_cancelled_one_is_never_shown(world, box):
    receipt = world.gate(route="slack-gate", role="subagent")
    with pytest.raises(Conflict, match="not approved"):
        world.client.redeem(receipt.id, "slack-gate", "make deploy")
    world.client.cancel(receipt.id)
    assert world.client.relay(receipt.id).status == "cancelled"
    assert world.settled(receipt).cards == [] and box.slack.messages() == []


def test_a_main_only_route_holds_all_who_do_not_say_so_and_uses_numbered_text(world, box):
    world.configure(routes={"main": {"to": "slack:C01", "askers": "main"}})
    assert [world.ask(route="main", role=role).status for role in (None, "subagent")] == [
        "held"
    ] * 2
    ask = world.ask(route="main", role="main")
    card = world.card("slack", ask)
    assert card.buttons == [] and "2. US" in card.text
    box.slack.say("ana", card.chat, "2", reply_to=card)
    assert world.ended(ask).answer == "US"


def test_a_receipt_on_the_command_line(world):
    def run(words):
        return CliRunner().invoke(app, ["--config", str(world.path), *words.split()])

    receipt = run("ask Where? -o EU -o US --route session --role subagent --run-id job-7")
    assert receipt.exit_code == 14 and "1. EU" in receipt.stderr
    assert run("list --status held --run-id job-7").stdout.startswith(receipt.stdout.strip())
    assert run(f"relay {receipt.stdout}").exit_code == run("answer job-7 2").exit_code == 0
    assert run(f"wait {receipt.stdout}").stdout == "US\n"
