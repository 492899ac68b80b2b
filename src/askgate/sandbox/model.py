"""A Chat Completions endpoint on loopback that follows a script. There is no model behind it."""

import asyncio
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Self

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, Router

from askgate.sandbox.loopback import Loopback
from askgate.sandbox.values import Json


@dataclass(frozen=True)
class Call:
    name: str
    arguments: Json | str = field(default_factory=dict)  # Text is sent as it is, JSON or not.


@dataclass(frozen=True)
class Prompt:
    """One request, as a script sees it."""

    body: Json

    @property
    def tools(self) -> list[str]:
        return [tool["function"]["name"] for tool in self.body.get("tools", ())]

    @property
    def task(self) -> str:
        return self.said("user")[0]

    @property
    def results(self) -> list[str]:
        """What each tool call so far returned."""
        return self.said("tool")

    def said(self, role: str) -> list[str]:
        return [each.get("content") or "" for each in self.body["messages"] if each["role"] == role]


Reply = str | Call | Sequence[Call]
Line = Reply | Callable[[Prompt], Reply]


class ScriptedModel:
    """A conversation's nth request gets the nth line, so any number of runs can share a script.

    A line is a text, tool calls, or a function of the prompt that returns either, and may block.
    """

    def __init__(self, *script: Line) -> None:
        self.script = list(script)
        self.prompts: list[Prompt] = []  # Those that got past the faults.
        self.faults: list[int] = []  # HTTP statuses to answer with first, one a request.
        self.tokens = 10  # What each response claims to have used.
        self._loopback = Loopback()

    def __enter__(self) -> Self:
        route = Route("/v1/chat/completions", self._complete, methods=["POST"])
        self._loopback.start(Router([route]))
        return self

    def __exit__(self, *_: object) -> None:
        self._loopback.stop()

    def settings(self) -> dict[str, str]:
        """The config's `model` section."""
        return {"provider": "openai", "name": "scripted", "base_url": f"{self._loopback.url}/v1"}

    async def _complete(self, request: Request) -> Response:
        prompt = Prompt(await request.json())
        if self.faults:
            return _error(self.faults.pop(0), "A scripted fault.")
        self.prompts.append(prompt)
        turn = len(prompt.said("assistant"))
        if turn >= len(self.script):
            return _error(400, "The script has ended.")
        asked = [call["id"] for m in prompt.body["messages"] for call in m.get("tool_calls") or ()]
        if asked != [m["tool_call_id"] for m in prompt.body["messages"] if m["role"] == "tool"]:
            return _error(400, "Each tool call needs one result.")
        line = self.script[turn]
        reply = await asyncio.to_thread(line, prompt) if callable(line) else line
        message = {"role": "assistant"} | _message(reply, turn)
        finish = "stop" if isinstance(reply, str) else "tool_calls"
        return JSONResponse(
            {
                "id": f"chatcmpl-{len(self.prompts)}",
                "object": "chat.completion",
                "created": 1,
                "model": prompt.body["model"],
                "choices": [{"index": 0, "message": message, "finish_reason": finish}],
                "usage": {
                    "prompt_tokens": self.tokens,
                    "completion_tokens": 0,
                    "total_tokens": self.tokens,
                },
            }
        )


def _message(reply: Reply, turn: int) -> Json:
    if isinstance(reply, str):
        return {"content": reply}
    calls = []
    for index, call in enumerate([reply] if isinstance(reply, Call) else reply):
        text = call.arguments if isinstance(call.arguments, str) else json.dumps(call.arguments)
        function = {"name": call.name, "arguments": text}
        calls.append({"id": f"call_{turn}_{index}", "type": "function", "function": function})
    return {"content": None, "tool_calls": calls}


def _error(status: int, message: str) -> Response:
    return JSONResponse({"error": {"message": message}}, status, {"Retry-After": "0"})
