"""What a model may attach, and the files that come back to it."""

from base64 import b64decode
from pathlib import Path

import pytest

from askgate.integrations.mcp.calls import Settings
from askgate.integrations.mcp.server import build_server
from tests.integrations.test_mcp import DEPLOY, connected, over_http
from tests.support.files import gate_with, picture, shared, upload
from tests.support.server import Server

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def agent(world):
    Path("project/infra/.cache").mkdir(parents=True)
    for name in ("outside.txt", "project/.env", "project/infra/.cache/a", "project/infra/plan.txt"):
        Path(name).write_text("text")
    Path("project/out").symlink_to("../outside.txt")
    Path("project/env").symlink_to(".env")
    Path("project/up").symlink_to("..")
    world.listen(["slack"])
    settings = Settings(wait=60, folder=world.folder / "project")
    async with connected(build_server(lambda _: world.client, settings)) as opened:
        yield opened


def approve(world, asked):
    card = world.card("slack", asked["id"])
    world.until(lambda: "Yes" in card.buttons)
    world.box.slack.click("ana", card, "Yes")


async def test_only_visible_files_in_the_working_folder_can_be_attached(agent, world):
    hidden = (".env", "infra/.cache/a", "infra/../.env", "env", "up/../infra/plan.txt")
    for path in (
        *hidden,
        "../outside.txt",
        str(world.folder / "outside.txt"),
        "out",
        "up/outside.txt",
    ):
        assert "hidden or outside" in await agent.error(
            "request_approval", **DEPLOY, attachments=[path]
        )
    for path in ("infra", "none", "."):
        assert "is not a file" in await agent.error(
            "request_approval", **DEPLOY, attachments=[path]
        )
    assert world.client.page().asks == []


async def test_a_home_folder_is_no_working_folder(world, monkeypatch):
    monkeypatch.setenv("HOME", str(world.folder))
    async with connected(
        build_server(lambda _: world.client, Settings(folder=world.folder))
    ) as agent:
        error = await agent.error("request_approval", **DEPLOY, attachments=["team.yaml"])
    assert "no project's folder" in error


async def test_an_approval_is_handed_over_only_while_its_files_are_unchanged(agent, world):
    call = DEPLOY | {"attachments": ["infra/plan.txt"], "wait_seconds": 0}
    asked = await agent.call("request_approval", **call)
    assert (await agent.call("request_approval", **call))["id"] == asked["id"]
    approve(world, asked)
    plan = Path("project/infra/plan.txt")
    plan.write_text("changed")
    refused = await agent.call("wait_for_answer", id=asked["id"])
    assert not refused["approved"] and "infra/plan.txt has changed" in refused["reason"]
    plan.unlink()
    assert not (await agent.call("wait_for_answer", id=asked["id"]))["approved"]
    plan.write_text("text")
    assert (await agent.call("wait_for_answer", id=asked["id"]))["approved"]


async def test_over_http_a_file_is_inline_text(world):
    with Server(world) as server:
        async with over_http(server.ready(), server.key()) as agent:
            error = await agent.error("request_approval", **DEPLOY, attachments=["team.yaml"])
            assert "reads no paths" in error
            inline = [{"name": "plan.md", "text": "# Plan"}]
            asked = await agent.call(
                "request_approval", **DEPLOY, attachments=inline, wait_seconds=0
            )
            approve(world, asked)
            assert (await agent.call("wait_for_answer", id=asked["id"]))["approved"]
    assert shared(world.box.slack)["plan.md"].data == b"# Plan"


async def test_the_model_is_shown_the_picture_that_it_asked_for(agent, world):
    question = {"text": "What do you see?", "allow_files": True}
    asked = await agent.call(
        "ask_clarifying_question", questions=[question], route="slack", wait_seconds=0
    )
    files = [("shot.png", picture()), ("log.txt", b"boom")]
    world.box.slack.say("ana", "C01", "", world.card("slack"), files=files)
    result = await agent.client.call_tool("wait_for_answer", {"id": asked["id"]})
    _, image, text = result.content
    assert b64decode(image.data) == picture() and text.text.endswith("boom")
    assert "--save-to" in result.structured_content["next"]


async def test_over_http_no_approval_is_handed_over_for_files_that_it_cannot_check(world):
    with Server(world) as server:
        client = server.client(key := server.key())
        ask = gate_with(client, upload(client, plan_txt="from a disk"))
        client.reply(ask.id, {"text": "yes"})
        async with over_http(server, key) as agent:
            result = await agent.call("wait_for_answer", id=ask.id)
    assert not result["approved"] and "also covers plan.txt" in result["reason"]
