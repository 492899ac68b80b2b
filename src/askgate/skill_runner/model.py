"""A run's model, through pydantic-ai.

Every tool is external to the library and each request is made singly, since an `Agent` answers a
malformed call with further requests of its own, which no checkpoint would record.
"""

import json
import os
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import ExitStack, suppress
from importlib.metadata import version
from typing import Any

import anyio
import httpx2
from anyio.from_thread import BlockingPortal
from pydantic_ai import exceptions, messages
from pydantic_ai.direct import model_request
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.tools import ToolDefinition

from askgate.core import network
from askgate.core.errors import ConfigError, describe
from askgate.core.model.config import ModelSettings
from askgate.core.runs.interfaces import Conversation, RunFailure
from askgate.core.runs.lease import Interrupted
from askgate.core.runs.records import Call, Step
from askgate.core.secrets import safe_logger

log = safe_logger("askgate.runs")

_RETRIES = (0.5, 2, 4, 8, 16)
_LONGEST_RETRY = 120
_TIMEOUT = 600  # A local model on a CPU can take minutes.
# Where each SDK goes with no `base_url`, which decides the proxy: its variable, or its default.
_HOMES = {
    "anthropic": ("ANTHROPIC_BASE_URL", "https://api.anthropic.com"),
    "google": ("GOOGLE_GEMINI_BASE_URL", "https://generativelanguage.googleapis.com"),
    "openai": ("OPENAI_BASE_URL", "https://api.openai.com"),
}
_TRANSIENT = (
    exceptions.ModelConnectionError,
    exceptions.ModelRateLimitError,
    exceptions.ModelServerError,
    exceptions.ModelUnavailableError,
    exceptions.ModelEmptyResponseError,
    exceptions.ModelInvalidResponseError,
)


def _library_model(settings: ModelSettings, http: httpx2.AsyncClient) -> Model:
    """The SDKs' own retries are off, so that there is one schedule for every provider."""
    where: dict[str, Any] = {"api_key": settings.api_key, "base_url": settings.base_url}
    where["http_client"] = http
    if settings.provider == "anthropic":
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        anthropic = AnthropicProvider(**where)
        anthropic.client.max_retries = 0
        return AnthropicModel(settings.name, provider=anthropic)
    if settings.provider == "google":
        from pydantic_ai.models.google import GoogleModel
        from pydantic_ai.providers.google import GoogleProvider

        try:
            return GoogleModel(settings.name, provider=GoogleProvider(**where))
        except (ValueError, httpx2.InvalidURL):  # It makes a spare client from the environment.
            raise ConfigError(
                "Google's library cannot read HTTPS_PROXY, HTTP_PROXY, ALL_PROXY or NO_PROXY. "
                "Write proxies as http://HOST:PORT or socks5://HOST:PORT, and hosts by name."
            ) from None
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    if settings.base_url and not settings.api_key:
        where["api_key"] = "unset"  # Else OPENAI_API_KEY would be sent to someone else's server.
    openai = OpenAIProvider(**where)
    openai.client.max_retries = 0
    return OpenAIChatModel(settings.name, provider=openai)


class LibraryModel:
    def __init__(
        self, settings: ModelSettings, portal: BlockingPortal, interrupted: Callable[[], bool]
    ) -> None:
        self._portal, self._interrupted, self._stack = portal, interrupted, ExitStack()
        self._url = settings.base_url or os.environ.get(*_HOMES[settings.provider])
        try:
            options = network.httpx_options(self._url, httpx2)
            http = httpx2.AsyncClient(timeout=httpx2.Timeout(_TIMEOUT, connect=5), **options)
            self._model = _library_model(settings, http)
        except ConfigError as error:
            raise RunFailure("model_error", str(error)) from None
        self._stack.enter_context(portal.wrap_async_context_manager(http))
        self._stack.enter_context(portal.wrap_async_context_manager(self._model))
        self._place = f"{settings.name} at {settings.base_url or settings.provider}"
        self._maker = f"{version('pydantic-ai-slim')} {settings.provider} {settings.name}\n"

    def close(self) -> None:
        self._stack.close()

    def respond(self, conversation: Conversation) -> Step:
        request = self._portal.start_task_soon(self._request, conversation)
        try:
            while not wait([request], 0.1).done:
                if self._interrupted():
                    raise Interrupted
        finally:
            request.cancel()
        return self._step(request.result())

    async def _request(self, conversation: Conversation) -> messages.ModelResponse:
        history, delays = list(self._history(conversation)), iter(_RETRIES)
        tools = [
            ToolDefinition(
                name=name,
                description=tool.description,
                parameters_json_schema=tool.schema,
                kind="external",
                strict=False,
            )
            for name, tool in conversation.tools.items()
        ]
        while True:
            try:
                return await model_request(
                    self._model,
                    history,
                    model_settings={"timeout": _TIMEOUT},
                    model_request_parameters=ModelRequestParameters(function_tools=tools),
                )
            except _TRANSIENT as error:
                if (delay := next(delays, None)) is None:
                    raise self._failure(error) from None
                delay = delay if error.retry_after is None else error.retry_after
                log.warning("%s will be retried: %s", self._place, self._cause(error))
            except (exceptions.AgentRunError, exceptions.UserError) as error:
                raise self._failure(error) from None
            await anyio.sleep(min(delay, _LONGEST_RETRY))

    def _cause(self, error: BaseException) -> str:
        if not isinstance(error, exceptions.ModelConnectionError):
            return describe(error)[:500]
        while (inner := error.__cause__) and str(inner):  # The SDKs say only "Connection error".
            error = inner
        return f"{network.explain(error, self._url)}."

    def _failure(self, error: Exception) -> RunFailure:
        return RunFailure(
            "model_error",
            f"{self._place} failed: {self._cause(error)} Check `model` in the config.",
        )

    def _history(self, conversation: Conversation) -> Iterator[messages.ModelMessage]:
        yield messages.ModelRequest(
            [
                messages.SystemPromptPart(conversation.instructions),
                messages.UserPromptPart(conversation.task),
            ]
        )
        for step in conversation.steps:
            yield self._response(step)
            yield messages.ModelRequest(
                [messages.UserPromptPart(step.correction)]
                if step.correction
                else [messages.ToolReturnPart(c.name, c.result, c.id) for c in step.calls]
            )

    def _response(self, step: Step) -> messages.ModelMessage:
        """The library's own form is trusted only by the release and model that wrote it."""
        if step.native and step.native.startswith(self._maker):
            native = step.native.removeprefix(self._maker)
            return messages.ModelMessagesTypeAdapter.validate_json(native)[0]
        text = [messages.TextPart(step.text)] if step.text else []
        calls = [messages.ToolCallPart(call.name, call.arguments, call.id) for call in step.calls]
        return messages.ModelResponse([*text, *calls])

    def _step(self, response: messages.ModelResponse) -> Step:
        step = Step(
            text=storable(response.text or ""),
            calls=[
                Call(
                    id=storable(call.tool_call_id),
                    name=storable(call.tool_name),
                    arguments=storable(call.args)
                    if isinstance(call.args, str)
                    else json.dumps(call.args or {}),
                )
                for call in response.tool_calls
            ],
            tokens=response.usage.total_tokens,
            cut_off=response.finish_reason == "length",
        )
        with suppress(ValueError):
            native = messages.ModelMessagesTypeAdapter.dump_json([response])
            step.native = self._maker + native.decode()
        return step


def storable(text: str) -> str:
    """JSON can spell half of a surrogate pair, which UTF-8 cannot hold."""
    return text.encode(errors="replace").decode()
