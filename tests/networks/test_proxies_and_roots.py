"""Every client takes the same proxy and trusts the same roots."""

import asyncio
import socket
import threading
from contextlib import ExitStack, closing

import pytest
import uvicorn
from starlette.responses import JSONResponse
from starlette.routing import Route

from askgate.bots.slack.client import SlackClient
from askgate.bots.slack.platform import SlackSettings
from askgate.bots.slack.socket import open_socket
from askgate.bots.telegram import client as telegram
from askgate.bots.telegram.platform import TelegramSettings
from askgate.clients.transport import Transport
from askgate.core import network
from askgate.core.bot import DeliveryError
from askgate.core.delivery import webhooks
from askgate.core.errors import ConfigError
from askgate.core.model.config import ModelSettings
from askgate.sandbox.host import Sandbox
from askgate.setup import skills
from askgate.setup.doctor import examine
from tests.support import tool_server
from tests.support.proxies import Authority, Front, Proxy

ODD = "fd00::/8, [::1]:80,10.0.0.0/8;x,*.corp.example,<local>,http://,[,é"


@pytest.fixture(scope="module")
def authority(tmp_path_factory):
    return Authority(tmp_path_factory.mktemp("authority"))


@pytest.fixture(scope="module")
def served(authority):
    def models(request):
        return JSONResponse({"data": [{"id": "small"}]})

    with (
        Sandbox(routes=[Route("/models", models, methods=["GET", "POST"])]) as box,
        Front(box.url, authority) as front,
    ):
        yield box, front.url


def slack_web(box, url):
    settings = SlackSettings(**box.slack.settings() | {"api_url": f"{url}/api/"})
    return SlackClient(settings).identity()["user"] == "askgate"


def slack_socket(box, url):
    ticket = box.slack.delivery.socket_url().partition("/link")[2]
    with open_socket(f"ws{url.removeprefix('http')}/link{ticket}") as connection:
        return "hello" in connection.recv(10)


def telegram_bot(box, url):
    settings = TelegramSettings(token=box.telegram.token, api_url=url)
    with closing(telegram.TelegramClient(settings)) as client:
        return client.identity()["is_bot"]


def thin(box, url):
    return Transport(url, "key").poll(dict, "/models", 0)["data"]


def thin_async(box, url):
    return asyncio.run(Transport(url, "key").poll_async(dict, "/models", 0))["data"]


def webhook(box, url):
    return asyncio.run(webhooks._request(f"{url}/models", "{}", {})).is_success


def doctors_model(box, url):
    return "serves" in skills._served(ModelSettings(provider="openai", name="small"), url)


CLIENTS = [slack_web, slack_socket, telegram_bot, thin, thin_async, webhook, doctors_model]


@pytest.mark.parametrize("client", CLIENTS)
@pytest.mark.parametrize("scheme", ["http", "https", "socks5"])
def test_each_kind_of_proxy_is_used_unless_a_range_exempts(
    served, authority, monkeypatch, client, scheme
):
    box, url = served
    with Proxy(url, authority=authority if scheme == "https" else None) as proxy:
        monkeypatch.setenv("SSL_CERT_FILE", str(authority.file))
        monkeypatch.setenv("HTTPS_PROXY", proxy.url(scheme))
        monkeypatch.setenv("NO_PROXY", ODD)
        assert client(box, url) and len(proxy.ports) == 1
        monkeypatch.setenv("NO_PROXY", f"{ODD},127.0.0.0/8")
        assert client(box, url) and len(proxy.ports) == 1


@pytest.mark.parametrize("client", CLIENTS)
def test_a_company_ca_is_trusted_once_it_is_in_openssls_store(
    served, authority, monkeypatch, client
):
    with pytest.raises(Exception, match="CERTIFICATE_VERIFY_FAILED"):
        client(*served)
    monkeypatch.setenv("SSL_CERT_DIR", str(authority.folder))
    assert client(*served)


@pytest.mark.parametrize("client", [each for each in CLIENTS if each is not slack_socket])
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("HTTPS_PROXY", "socks4://me:secret@{}"),
        ("HTTPS_PROXY", "socks5://me:secret@{}"),
        ("https_proxy", "http://me:secret@{}"),
        ("SSL_CERT_FILE", "absent.pem"),
    ],
)
def test_what_cannot_work_names_its_variable(served, monkeypatch, client, name, value):
    with Proxy() as proxy, pytest.raises(Exception, match=name) as raised:
        monkeypatch.setenv(name, value.format(proxy.address))
        client(*served)
    assert "secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("value", "read"),
    [
        (" proxy:3128 ", "http://proxy:3128"),
        ("SOCKS://[::1]/", "socks5h://[::1]:1080"),
        ("http://me@proxy", "http://me:@proxy:80"),
        *((bad, None) for bad in ("http://", "p:x", "[", "'p:1'", "p/a.pac", "me:1#2@p", "a b")),
    ],
)
def test_how_a_proxy_may_be_written(monkeypatch, value, read):
    monkeypatch.setenv("ALL_PROXY", value)
    if read:
        assert network.proxy_for("https://a.example").url == read
    else:
        with pytest.raises(ConfigError, match="ALL_PROXY"):
            network.proxy_for("https://a.example")


@pytest.mark.parametrize(
    ("host", "exempt"),
    [
        *((host, True) for host in ("[fd00::1]", "[::1]:80", "a.corp.example", "CORP.example")),
        *((host, False) for host in ("[fe00::1]", "[::1]:81", "notcorp.example", "10.0.0.1")),
    ],
)
def test_what_no_proxy_covers(monkeypatch, host, exempt):
    monkeypatch.setenv("ALL_PROXY", "proxy:1")
    monkeypatch.setenv("NO_PROXY", ODD)
    assert (network.proxy_for(f"https://{host}") is None) == exempt


def test_a_key_for_this_machine_is_not_given_to_a_catch_all_proxy(served, monkeypatch):
    box, _ = served
    with Proxy(box.url) as proxy:
        monkeypatch.setenv("ALL_PROXY", proxy.url("socks5"))
        assert thin(box, box.url) and thin_async(box, box.url) and proxy.ports == []


def test_a_socks_proxy_that_says_nothing_is_given_up_on(box, monkeypatch):
    monkeypatch.setattr(telegram, "REQUEST_TIMEOUT", 0.1)
    monkeypatch.setattr(telegram, "_CONNECT", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{silent.getsockname()[1]}")
        with pytest.raises(DeliveryError, match="ALL_PROXY"):
            telegram_bot(box, box.url)


def test_a_gate_is_approved_on_both_platforms_through_socks(world, box, monkeypatch):
    with Proxy(box.url) as proxy:
        monkeypatch.setenv("ALL_PROXY", proxy.url("socks5"))
        ask = world.gate()
        box.slack.click("ana", world.card("slack"), "Yes")
        box.telegram.click("bo", world.card("telegram"), "Yes")
        assert world.ended(ask).approved and len(proxy.ports) > 4
        world.stop()


def test_doctor_names_a_proxy_that_cannot_be_used(world, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "ftp://proxy")
    failed = {each.check: each.detail for each in examine(world.path) if each.status != "ok"}
    assert list(failed) == ["slack token", "telegram token"]
    assert all("ALL_PROXY" in detail for detail in failed.values())


def test_a_run_reaches_its_model_and_tools_through_socks(stage, authority, monkeypatch):
    app = tool_server.build(lambda: stage.ledger).streamable_http_app()
    with ExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1))
        (thread := threading.Thread(target=server.run, args=([listener],), daemon=True)).start()
        stack.callback(thread.join)
        stack.callback(setattr, server, "should_exit", True)
        address, settings = f"http://127.0.0.1:{listener.getsockname()[1]}", stage.model.settings()
        tools = stack.enter_context(Front(f"{address}/mcp", authority))
        model = stack.enter_context(Front(settings["base_url"], authority))
        proxy = stack.enter_context(Proxy(tools.url, model.url))
        monkeypatch.setenv("ALL_PROXY", proxy.url("socks"))
        monkeypatch.setenv("NO_PROXY", ODD)
        monkeypatch.setenv("SSL_CERT_DIR", str(authority.folder))
        stage.world.configure(
            model=settings | {"base_url": model.url}, tools={"ops": {"url": tools.url}}
        )
        stage.skill("Done.", tools="ops")
        assert stage.go().status == "completed" and len(set(proxy.ports)) == 2
        monkeypatch.setenv("ALL_PROXY", "ftp://proxy")
        assert "ALL_PROXY" in str(stage.go())


def test_slacks_socket_gives_up_on_a_tls_server_that_says_nothing(authority, monkeypatch):
    monkeypatch.setenv("SSL_CERT_DIR", str(authority.folder))
    with socket.create_server(("127.0.0.1", 0)) as mute:
        url = f"http://127.0.0.1:{mute.getsockname()[1]}"
        with Front(url, authority) as front, pytest.raises(TimeoutError):
            open_socket(f"ws{front.url.removeprefix('http')}")
