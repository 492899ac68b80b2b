"""The Bot API through python-telegram-bot, callable from threads, with its failures sorted."""

import asyncio
import threading
import warnings
from collections.abc import Coroutine
from concurrent.futures import Future
from contextlib import suppress
from datetime import timedelta
from typing import Any, TypeVar

import httpx
from telegram import Bot, error
from telegram.request import HTTPXRequest

from askgate.bots.telegram.platform import TelegramSettings
from askgate.core import network
from askgate.core.bot import REQUEST_TIMEOUT, DeliveryError, Failure, TokenRejected
from askgate.core.errors import ConfigError
from askgate.core.secrets import protect, safe_logger

Json = dict[str, Any]
T = TypeVar("T")

_CONNECT = 4
# Every request looks at each idle connection, so keeping many would slow a burst to a crawl.
_POOL = httpx.Limits(max_connections=256, max_keepalive_connections=10)
_CHECK = "Add the bot to the chat, and check the id in the route's `to`."
_CAUSES: dict[str, tuple[Failure, str]] = {
    "message to edit not found": ("gone", ""),
    "message can't be edited": ("gone", ""),
    "message_id_invalid": ("gone", ""),
    "can't parse entities": ("malformed", ""),
    "too long": ("malformed", ""),
    "too_long": ("malformed", ""),
    "button": ("malformed", ""),
    "markup": ("malformed", ""),
    "chat not found": ("refused", f"{_CHECK} For a DM, the person must send the bot /start."),
    "thread not found": ("refused", "Check the topic's id in the route's `to`."),
    "topic_closed": ("refused", "Reopen the topic."),
    "initiate conversation": ("refused", "The person must send the bot /start first."),
    "blocked": ("refused", "The person must unblock the bot."),
    "rights": ("refused", "Let the bot send messages in that chat."),
    "kicked": ("refused", _CHECK),
    "not a member": ("refused", _CHECK),
}


class TelegramClient:
    def __init__(self, settings: TelegramSettings) -> None:
        # The token is in every URL, which these log.
        for name in ("httpx", "telegram.Bot", "telegram.request.BaseRequest"):
            safe_logger(name)
        warnings.filterwarnings("ignore", r"Please use 'Bot\.get(Updates|File)'|.*`retry_after`")
        self._url, self._unusable = settings.api_url, ""
        self.rejection: str | None = None
        try:
            options = network.httpx_options(self._url, httpx)
        except ConfigError as problem:  # Every call says so, and what was asked waits.
            options, self._unusable = {"trust_env": False}, str(problem)
        self._request = HTTPXRequest(
            read_timeout=REQUEST_TIMEOUT,
            connect_timeout=_CONNECT,
            httpx_kwargs=options | {"limits": _POOL},
        )
        self.bot = Bot(
            protect(settings.token),
            base_url=f"{settings.api_url}/bot",
            request=self._request,
            get_updates_request=self._request,
        )
        self._identity: Json = {}
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def start(self, call: Coroutine[Any, Any, T], wait: int = 0) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(self._sorting_errors(call, wait), self._loop)

    def run(self, call: Coroutine[Any, Any, T]) -> T:
        return self.start(call).result()

    def identity(self) -> Json:
        self._identity = self._identity or self.run(self.bot.get_me()).to_dict()
        return self._identity

    def check_token(self) -> None:
        self.run(self.bot.get_me())
        self.rejection = None

    def updates(self, wait: int, **arguments: Any) -> Future[list[Json]]:
        """Raw updates, since one that the library cannot parse would block all after it."""
        return self.start(
            self.bot.do_api_request(
                "getUpdates", {"timeout": wait, **arguments}, read_timeout=wait + REQUEST_TIMEOUT
            ),
            wait,
        )

    def close(self) -> None:
        with suppress(TimeoutError):
            asyncio.run_coroutine_threadsafe(self._shut_down(), self._loop).result(3)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(1)
        if not self._loop.is_running():
            self._loop.close()

    async def _shut_down(self) -> None:
        if others := asyncio.all_tasks() - {asyncio.current_task()}:
            _, late = await asyncio.wait(others, timeout=0.5)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)
        await self._request.shutdown()

    async def _sorting_errors(self, call: Coroutine[Any, Any, T], wait: int) -> T:
        if self._unusable:
            call.close()
            raise DeliveryError("busy", self._unusable)
        try:
            # httpx gives a SOCKS handshake no timeout.
            async with asyncio.timeout(wait + _CONNECT + REQUEST_TIMEOUT):
                return await call
        except TimeoutError:
            raise _sorted(error.TimedOut(), self._url) from None
        except error.TelegramError as failure:
            found = _sorted(failure, self._url)
            if isinstance(found, TokenRejected):
                self.rejection = str(found)
            raise found from None


def _sorted(failure: error.TelegramError, url: str) -> DeliveryError:
    said = failure.message.rstrip(".")
    if isinstance(failure, error.RetryAfter):
        wait = failure.retry_after
        seconds = wait.total_seconds() if isinstance(wait, timedelta) else wait
        return DeliveryError("busy", "Telegram is limiting the rate.", retry_after=seconds)
    if isinstance(failure, error.ChatMigrated):
        return DeliveryError("moved", said, new_chat=str(failure.new_chat_id))
    if isinstance(failure, error.InvalidToken):
        return TokenRejected("Telegram rejected the token (401). Get it again from BotFather.")
    if isinstance(failure, error.Conflict):
        return DeliveryError(
            "busy",
            f"Telegram answered 409: {said}. Another program polls this bot, or it has a webhook. "
            "Stop that program, or give this database a bot of its own.",
        )
    # BadRequest is a kind of NetworkError, so it is picked out before the rest are retried.
    if isinstance(failure, error.BadRequest | error.Forbidden):
        known = (cause for words, cause in _CAUSES.items() if words in said.lower())
        kind, fix = next(known, ("refused", "Run `askgate doctor`."))
        return DeliveryError(kind, f"Telegram answered: {said}. {fix}".strip())
    unsent = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError)
    cause = network.explain(said.rstrip(": "), url)
    return DeliveryError(
        "busy" if isinstance(failure.__cause__, unsent) else "unsure",
        f"Cannot reach Telegram: {cause}. Check the network and `telegram.api_url`.",
    )
