"""Files in the Slack stand-in, driven by the real slack-sdk."""

import time

import httpx
import pytest
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError, SlackRequestError

from askgate.sandbox.host import Sandbox
from askgate.sandbox.values import SharedFile
from tests.sandbox.pictures import png
from tests.support.oracles import check_slack

BINARY = bytes(range(256)) * 4000


@pytest.fixture
def box():
    with Sandbox() as box:
        yield box


@pytest.fixture
def web(box):
    return WebClient(box.slack.bot_token, box.slack.settings()["api_url"], retry_handlers=[])


@pytest.fixture
def http():
    with httpx.Client(trust_env=False, verify=False) as client:
        yield client


def upload(web, name="a.txt", data=b"hello", **more):
    return web.files_upload_v2(**{"channel": "C01"} | more, filename=name, file=data)["file"]["id"]


def error_of(method, *args, **params):
    with pytest.raises(SlackApiError) as caught:
        method(*args, **params)
    return caught.value.response["error"]


def download(http, box, file, token=None):
    bearer = {"authorization": f"Bearer {token or box.slack.bot_token}"}
    return http.get(file["url_private_download"], headers=bearer)


@pytest.mark.parametrize(("channel", "side"), [("C01", "public"), ("D01", "private")])
def test_an_upload_lands_in_its_thread(box, web, http, channel, side):
    card = web.chat_postMessage(channel=channel, text="Card")["ts"]
    place = {"channel": channel, "thread_ts": card, "initial_comment": "For <@U01>"}
    id = upload(web, "a b/é.bin", BINARY, title="Dump", **place)
    (message,) = box.until(lambda: box.slack.messages()[1:])
    assert message.files == [SharedFile("a b/é.bin", BINARY)]
    assert (message.thread, message.text, message.pings) == (card, "For @ana", ["<@U01>"])
    wire = web.conversations_replies(channel=channel, ts=card)["messages"][1]
    assert (wire["subtype"], wire["bot_id"]) == ("file_share", "B01")
    assert wire["files"][0]["title"] == "Dump"
    file = web.files_info(file=id)["file"]
    assert file["shares"] == {side: {channel: [{"ts": message.id, "thread_ts": card}]}}
    assert download(http, box, file).content == BINARY
    assert len(repr(box.slack.calls) + box.dump()) < 10_000
    assert check_slack(box.slack) == 2


def test_ok_does_not_mean_shared(box, web):
    box.slack.holds_shares = True
    id = upload(web, "chart.png", png(4, 4))
    time.sleep(5 * box.slack.scan_seconds)
    assert (box.slack.messages(), web.files_info(file=id)["file"]["shares"]) == ([], {})
    box.slack.release_shares()
    assert box.until(box.slack.messages)[0].files[0].picture


@pytest.mark.parametrize(
    ("params", "error"),
    [
        ({"length": 0}, "missing_argument"),
        ({"length": 10**9 + 1}, "file_upload_size_restricted"),
        ({"length": 10**6 + 1, "snippet_type": "diff"}, "snippet_too_large"),
        ({"snippet_type": "log"}, "unknown_snippet_type"),
        ({"alt_txt": "x" * 1001}, "alt_txt_too_large"),
    ],
)
def test_limits_are_checked_before_any_bytes_move(web, params, error):
    allowed = {"filename": "a", "length": 10**6, "snippet_type": "diff", "alt_txt": "x" * 1000}
    web.files_getUploadURLExternal(**allowed)
    assert error_of(web.files_getUploadURLExternal, **allowed | params) == error


def test_the_workspace_can_rule_an_upload_out(box, web):
    assert error_of(upload, web, channel="C03") == "not_in_channel"
    assert error_of(upload, web, channel="U01") == "channel_not_found"
    box.slack.uploads = "pictures"
    assert error_of(upload, web) == "file_uploads_except_images_disabled"
    picture = upload(web, "a.png", png(4, 4))
    box.slack.uploads = "none"
    assert error_of(upload, web, "a.png", png(4, 4)) == "file_uploads_disabled"
    box.slack.scopes -= {"files:write", "files:read"}
    assert error_of(upload, web) == error_of(web.files_info, file=picture) == "missing_scope"


def test_a_file_is_completed_once_and_only_with_all_its_bytes(box, web, http):
    slot = web.files_getUploadURLExternal(filename="a", length=5)
    done = {"files": [{"id": slot["file_id"]}], "channel_id": "C01"}
    assert http.post(slot["upload_url"], content=b"hell").status_code == 400
    assert error_of(web.files_completeUploadExternal, **done) == "file_not_found"
    assert len(box.slack.refusals) == 2
    assert http.post(slot["upload_url"], content=b"hello").status_code == 200
    assert web.api_call("files.completeUploadExternal", json=done)["ok"]
    assert error_of(web.files_completeUploadExternal, **done) == "file_not_found"


def test_faults_reach_the_bytes(box, web, http):
    box.slack.fail("upload", 500)
    with pytest.raises((SlackRequestError, OSError), match="500"):
        upload(web)
    file = web.files_info(file=upload(web))["file"]
    box.slack.fail("download", 503)
    assert [download(http, box, file).status_code for _ in range(2)] == [503, 200]


def test_a_download_without_rights_is_a_login_page(box, http):
    (file,) = box.slack.say("ana", "C01", "", files=[("a.txt", b"secret")]).wire["files"]
    pages = [download(http, box, file, "xoxb-wrong")]
    box.slack.download_redirect = f"{box.url}/elsewhere"
    assert download(http, box, file).headers["location"] == f"{box.url}/elsewhere"
    box.slack.scopes.remove("files:read")
    pages.append(download(http, box, file))
    assert all(page.status_code == 200 and "Sign in" in page.text for page in pages)


@pytest.mark.parametrize("how", [{"voice": True}, {"file": True}, {"files": [("a", BINARY)] * 2}])
@pytest.mark.parametrize("stubs", [False, True])
def test_peoples_files_can_be_fetched(box, web, http, how, stubs):
    message = box.slack.say("guest", "C01", "", stub_files=stubs, **how)
    event = box.slack.sent[-1]["event"]
    assert event["subtype"] == "file_share"
    for listed, shared in zip(event["files"], message.files, strict=True):
        assert (listed["file_access"] == "check_file_info") == stubs == ("name" not in listed)
        file = web.files_info(file=listed["id"])["file"]
        assert (download(http, box, file).content, file["size"]) == (shared.data, len(shared.data))
