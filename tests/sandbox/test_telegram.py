"""The Telegram stand-in, driven by the real python-telegram-bot."""

import asyncio
import subprocess
import sys
import threading
from random import Random
from types import SimpleNamespace

import pytest
from starlette.responses import Response
from starlette.routing import Route
from telegram import Bot, ForceReply, InlineKeyboardButton, InlineKeyboardMarkup, error
from telegram.request import HTTPXRequest

from askgate.sandbox.host import Sandbox
from tests.support.oracles import check_telegram


class Blocking:
    """A bot whose calls block, or with `begin` run in the background."""

    def __init__(self, box):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        # Loading certificates would take longer than most of these tests.
        self._request = HTTPXRequest(connection_pool_size=8, httpx_kwargs={"verify": False})
        self._bot = Bot(
            box.telegram.token,
            base_url=f"{box.telegram.settings()['api_url']}/bot",
            base_file_url=f"{box.url}/file/bot",
            request=self._request,
            get_updates_request=self._request,
        )

    def begin(self, method, *args, **params):
        call = getattr(self._bot, method)(*args, **params)
        return asyncio.run_coroutine_threadsafe(call, self._loop)

    def run(self, call):
        return asyncio.run_coroutine_threadsafe(call, self._loop).result()

    def __getattr__(self, method):
        return lambda *args, **params: self.begin(method, *args, **params).result()

    def stop(self):
        self.run(self._request.shutdown())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


@pytest.fixture
def world():
    return SimpleNamespace(now=1_800_000_000.0, pushed=[], statuses=[])


@pytest.fixture
def box(world):
    async def hook(request):
        secret = request.headers.get("x-telegram-bot-api-secret-token")
        world.pushed.append((secret, await request.json()))
        return Response(status_code=world.statuses.pop() if world.statuses else 200)

    with Sandbox(lambda: world.now, [Route("/hook", hook, methods=["POST"])]) as box:
        yield box


@pytest.fixture
def tg(box):
    return box.telegram


@pytest.fixture
def bot(box):
    bot = Blocking(box)
    yield bot
    bot.stop()


def keys(rows=1, columns=1, data="go"):
    return InlineKeyboardMarkup([[InlineKeyboardButton("Go", callback_data=data)] * columns] * rows)


def card(tg, bot, chat="1001", **params):
    bot.send_message(chat, "Card", reply_markup=keys(), **params)
    return tg.messages(chat)[-1]


@pytest.mark.parametrize(
    ("most", "params"),
    [
        (4096, lambda n: {"text": "&lt;" * n, "parse_mode": "HTML"}),
        (4681, lambda n: {"text": "a" + "<b></b>" * n, "parse_mode": "HTML"}),
        (32, lambda n: {"text": "a", "reply_markup": keys(data="é" * n)}),
        (8, lambda n: {"text": "a", "reply_markup": keys(columns=n)}),
        (100, lambda n: {"text": "a", "reply_markup": keys(rows=n)}),
    ],
)
def test_a_limit_holds_at_its_boundary(tg, bot, most, params):
    bot.send_message(1001, **params(most))
    with pytest.raises(error.BadRequest):
        bot.send_message(1001, **params(most + 1))
    assert len(tg.refusals) == len(tg.messages()) == 1


@pytest.mark.parametrize("html", ["a < b", "<b>a", "<b><i>a</b></i>", "<p>a</p>", "a</b>", " "])
def test_bad_html_is_refused(tg, bot, html):
    with pytest.raises(error.BadRequest):
        bot.send_message(1001, html, parse_mode="HTML")
    assert tg.refusals


@pytest.mark.parametrize(
    ("html", "seen", "pings"),
    [
        ("<b>&lt;a&gt;</b> &amp;amp; &nbsp;&#33;", "<a> &amp; &nbsp;!", []),
        ("😀 @everyone /start a/b", "😀 @everyone /start a/b", ["@everyone", "/start"]),
        (" 😀 <code>@everyone</code> <pre>/start</pre>", "😀 @everyone /start", []),
        ('<a href="tg://user?id=1001">Ana</a>', "Ana", ["tg://user?id=1001"]),
        ("<b>a</b>" * 100 + " <code>@everyone</code>", "a" * 100 + " @everyone", ["@everyone"]),
    ],
)
def test_what_people_see(tg, bot, html, seen, pings):
    bot.send_message(1001, html, parse_mode="HTML")
    assert (tg.messages()[0].text, tg.messages()[0].pings) == (seen, pings)


def test_a_click_is_answered_once_and_a_card_edited(tg, bot):
    message = card(tg, bot)
    ack = tg.click("ana", message, "Go", wait=False)
    [update] = bot.get_updates()
    with pytest.raises(error.BadRequest):
        bot.answer_callback_query(update.callback_query.id, "x" * 201)
    bot.answer_callback_query(update.callback_query.id, "Noted")
    assert (ack.wait().ok, ack.text, tg.told("ana")) == (True, "Noted", ["Noted"])
    with pytest.raises(error.BadRequest, match="too old"):
        bot.answer_callback_query(update.callback_query.id)
    with pytest.raises(error.BadRequest, match="not modified"):
        bot.edit_message_text("Card", 1001, int(message.id), reply_markup=keys())
    bot.edit_message_text("Card", 1001, int(message.id), reply_markup=keys(2))
    bot.edit_message_text("Done", 1001, int(message.id))
    assert (message.text, message.buttons, message.edits) == ("Done", [], 2)


def test_offsets_expiry_and_redelivery(world, tg, bot):
    tg.click("ana", card(tg, bot), "Go", wait=False)
    tg.say("ana", "1001", "hello")
    assert len(bot.get_updates()) == len(bot.get_updates()) == 2
    world.now += 151
    [update] = bot.get_updates()
    after = update.update_id + 1
    assert not bot.get_updates(after, allowed_updates=["callback_query"])
    tg.redeliver(wait=False)
    tg.say("ana", "1001", "unwanted")
    assert bot.get_updates(after) == (update,)
    assert not bot.get_updates(after)


def test_a_long_poll_ends_on_news_a_rival_or_a_disconnect(box, tg, bot):
    first = bot.begin("get_updates", timeout=30)
    box.until(lambda: tg.connected)
    second = bot.begin("get_updates", timeout=30)
    assert isinstance(first.exception(), error.Conflict)
    tg.say("ana", "1001", "hello")
    third = bot.begin("get_updates", second.result()[0].update_id + 1, timeout=30)
    box.until(lambda: tg.connected)
    tg.disconnect()
    assert isinstance(third.exception(), error.NetworkError)


def test_a_killed_poller_is_noticed(box, tg):
    url = f"{box.url}/bot{tg.token}/getUpdates?timeout=50"
    code = f"import urllib.request as u; u.build_opener(u.ProxyHandler({{}})).open({url!r})"
    with subprocess.Popen([sys.executable, "-c", code]) as poller:
        try:
            box.until(lambda: tg.connected)
        finally:
            poller.kill()
    box.until(lambda: not tg.connected)


def test_a_webhook_is_retried_with_its_secret(world, box, tg, bot):
    for url, secret in (("https://bot.invalid/hook", "s"), (f"{box.url}/hook", "a b")):
        with pytest.raises(error.BadRequest):
            bot.set_webhook(url, secret_token=secret)
    world.statuses = [500]
    tg.say("ana", "1001", "early")
    bot.set_webhook(f"{box.url}/hook", secret_token="s3")
    assert tg.command("ana", "1001", "pending").ok
    texts = [(secret, update["message"]["text"]) for secret, update in world.pushed]
    assert texts == [("s3", "early"), ("s3", "early"), ("s3", "/pending")]
    with pytest.raises(error.Conflict):
        bot.get_updates()
    bot.delete_webhook()
    assert not bot.get_updates()


def test_privacy_mode_and_topics(tg, bot):
    message = card(tg, bot, "-1001", message_thread_id=42)
    tg.say("ana", "-1001", "chatter", topic=42)
    tg.say("ana", "-1001", "yes", reply_to=message)
    tg.command("ana", "-1001", "pending", topic=42, wait=False)
    reply, command = (update.message for update in bot.get_updates())
    assert (reply.message_thread_id, reply.reply_to_message.reply_markup) == (42, keys())
    assert (command.reply_to_message.message_id, command.entities[0].type) == (42, "bot_command")
    with pytest.raises(error.BadRequest, match="thread not found"):
        bot.send_message(-1001, "a", message_thread_id=1)


def test_unreachable_chats(tg, bot):
    new_id = tg.migrate("-2002")
    with pytest.raises(error.ChatMigrated, match=new_id):
        bot.send_message(-2002, "a")
    bot.send_message(new_id, "a")
    tg.block("bo")
    tg.kick("-1001")
    for chat, reason in ((1099, "initiate"), (1002, "blocked"), (-1001, "kicked")):
        with pytest.raises(error.Forbidden, match=reason):
            bot.send_message(chat, "a")
    assert not tg.refusals


@pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")
@pytest.mark.parametrize(
    ("fault", "raised"),
    [
        (429, error.RetryAfter),
        (502, error.NetworkError),
        (401, error.InvalidToken),
        (409, error.Conflict),
        ("Forbidden: user is deactivated", error.Forbidden),
        ("chat not found", error.BadRequest),
        ("lost", error.NetworkError),
    ],
)
def test_faults(tg, bot, fault, raised):
    tg.fail("sendMessage", fault, chat="1001")
    with pytest.raises(raised):
        bot.send_message(1001, "a")
    assert len(tg.messages()) == (fault == "lost")
    bot.send_message(1001, "a")


@pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")
def test_a_group_takes_twenty_messages_a_minute(world, tg, bot):
    tg.enforce_rates = True
    for _ in range(20):
        world.now += 1
        bot.send_message(-2002, "a")
    world.now += 1
    with pytest.raises(error.RetryAfter, match="40"):
        bot.send_message(-2002, "a")


def test_chaos_repeats_and_reorders_updates(box, tg):
    tg.chaos(Random(1), 0.5)
    for number in range(40):
        tg.say("ana", "1001", str(number))
    box.until(lambda: len(tg.sent) == 40 < len(tg.delivery.waiting()))
    order = [int(update["message"]["text"]) for update in tg.sent]
    assert order != sorted(order) == list(range(40))


def test_the_oracle_accepts_every_kind_of_traffic_and_can_fail(tg, bot):
    bot.get_me()
    bot.get_updates(allowed_updates=[])
    bot.get_webhook_info()
    bot.get_chat(-1001)
    bot.get_chat_member(-1001, 1001)
    bot.set_my_commands([("pending", "Open asks")])
    bot.send_chat_action(1001, "typing")
    message = card(tg, bot, "-1001", message_thread_id=42, disable_web_page_preview=True)
    bot.send_message(-1001, "Why?", reply_to_message_id=int(message.id), reply_markup=ForceReply())
    for variant in ({"forward": True}, {"bot": True}, {"anonymous": True}, {"quote": "Card"}):
        tg.edit(tg.say("ana", "-1001", "yes", message, **variant), "no")
    tg.delivery.allowed = ["message_reaction", "callback_query", "message", "my_chat_member"]
    tg.react("ana", message)
    tg.click("ana", message, "Go", wait=False)
    tg.migrate("-2002")
    tg.block("ana")
    assert len(bot.get_updates()) == 13
    assert check_telegram(tg) > 13
    bot.send_message(1002, "a", api_kwargs={"parse_mod": "HTML"})
    with pytest.raises(AssertionError, match="parse_mod"):
        check_telegram(tg)
    tg.calls.clear()
    tg.sent.append({"update_id": 1, "callback_query": {"id": "1"}})
    with pytest.raises(AssertionError, match="aiogram rejects an update"):
        check_telegram(tg)


def test_only_a_whole_pre_takes_a_language(tg, bot):
    code = '<code class="language-sh">ls</code>'
    sent = bot.send_message(1001, f"<pre>{code}</pre> {code}", parse_mode="HTML")
    assert [(each.type, each.language) for each in sent.entities] == [("pre", "sh"), ("code", None)]
