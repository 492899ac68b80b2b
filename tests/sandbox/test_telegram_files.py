"""Files in the Telegram stand-in, driven by the real python-telegram-bot."""

import httpx
import pytest
from telegram import ReplyParameters, error

from askgate.sandbox.host import Sandbox
from askgate.sandbox.values import SharedFile
from tests.sandbox.pictures import gif_header, jpeg_header, png
from tests.sandbox.test_telegram import Blocking
from tests.support.oracles import check_telegram

# Every byte, and the line ends that a multipart parser could take for its own.
BINARY = b"\r\n\r\n--" + bytes(range(256)) * 4000 + b"\r\n"
MB = 2**20


@pytest.fixture
def box():
    with Sandbox(lambda: 1_800_000_000.0) as box:
        yield box


@pytest.fixture
def bot(box):
    bot = Blocking(box)
    yield bot
    bot.stop()


def fetch(bot, attachment):
    return bytes(bot.run(bot.get_file(attachment.file_id).download_as_bytearray()))


def test_a_document_arrives_whole_and_in_its_place(box, bot):
    card = bot.send_message(-1001, "Card", message_thread_id=42, disable_notification=True)
    reply = {"reply_parameters": ReplyParameters(card.id), "message_thread_id": 42}
    caption = {"caption": "<b>For</b> @ana", "parse_mode": "HTML"}
    sent = bot.send_document(-1001, BINARY, filename="é; 1.bin", **reply, **caption)
    first, message = box.telegram.messages()
    assert message.files == [SharedFile("é; 1.bin", BINARY)]
    assert (message.reply_to, message.thread, message.pings) == (first.id, "42", ["@ana"])
    assert (first.silent, message.silent, sent.caption) == (True, False, "For @ana")
    assert fetch(bot, sent.document) == BINARY
    assert len(repr(box.telegram.calls) + box.dump()) < 10_000
    check_telegram(box.telegram)
    with pytest.raises(error.BadRequest, match="no text in the message"):
        bot.edit_message_text("New", -1001, sent.id)


@pytest.mark.parametrize("picture", [png, gif_header, jpeg_header])
def test_a_photos_dimensions_are_read_from_its_header(box, bot, picture):
    largest = bot.send_photo(1001, picture(200, 10), disable_notification=True).photo[-1]
    assert (largest.width, largest.height) == (200, 10)
    assert box.telegram.messages()[0].files[0].picture
    assert box.telegram.messages()[0].silent
    check_telegram(box.telegram)
    with pytest.raises(error.BadRequest, match=r"(?i)PHOTO_INVALID_DIMENSIONS"):
        bot.send_photo(1001, picture(10, 201))
    with pytest.raises(error.BadRequest, match=r"(?i)IMAGE_PROCESS_FAILED"):
        bot.send_photo(1001, picture(10, 10)[:9])


LIMITS = {
    "caption is too long": (1024, lambda bot, n: bot.send_document(1001, b"x", "c" * n)),
    "Too Large": (50 * MB, lambda bot, n: bot.send_document(1001, bytes(n))),
    "too big for a photo": (10 * MB, lambda bot, n: bot.send_photo(1001, png(2, 2).ljust(n))),
    "invalid_dimensions": (5000, lambda bot, n: bot.send_photo(1001, gif_header(5000, n))),
    "non-empty": (0, lambda bot, n: bot.send_document(1001, b"x"[n:])),
    "is too big": (20 * MB, lambda bot, n: fetch(bot, bot.send_document(1001, bytes(n)).document)),
}


@pytest.mark.parametrize("problem", LIMITS)
def test_a_limit_holds_at_its_boundary(bot, problem):
    most, attempt = LIMITS[problem]
    attempt(bot, most)
    with pytest.raises(error.NetworkError, match=f"(?i){problem}"):
        attempt(bot, most + 1)


def test_files_need_a_right_and_share_the_pace_of_messages(box, bot, monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "1")
    box.telegram.chats["-1001"].may_send_files = False
    for kind in ("document", "photo"):
        with pytest.raises(error.BadRequest, match=f"enough rights to send {kind}s"):
            getattr(bot, f"send_{kind}")(-1001, png(2, 2))
    box.telegram.enforce_rates = True
    bot.send_message(1001, "x")
    bot.send_photo(1001, png(2, 2))
    bot.send_document(1001, b"x")
    with pytest.raises(error.RetryAfter):
        bot.send_document(1001, b"x")


def test_an_album_is_separate_replies(box, bot):
    bot.send_message(-1001, "Card")
    files = [("a.png", png(900, 600)), ("b.csv", b"a,b")]
    first = box.telegram.say("ana", "-1001", "Both", box.telegram.messages()[0], files=files)
    photo, document = (update.message for update in bot.get_updates())
    assert (str(photo.id), photo.caption, document.caption) == (first.id, "Both", None)
    assert photo.media_group_id == document.media_group_id is not None
    assert document.reply_to_message.text == "Card"
    assert [fetch(bot, size) == files[0][1] for size in photo.photo] == [False, False, True]
    assert (document.document.mime_type, fetch(bot, document.document)) == ("text/csv", b"a,b")
    check_telegram(box.telegram)


def test_a_download_needs_its_path_and_token(box, bot):
    said = box.telegram.say("ana", "1001", "", voice=True)
    voice = bot.get_updates()[0].message.voice
    assert fetch(bot, voice) == said.files[0].data
    url = bot.get_file(voice.file_id).file_path
    box.telegram.fail("download", 502)
    with httpx.Client(trust_env=False, verify=False) as http:
        urls = (url, f"{url}x", url.replace("sandbox-token", "other"))
        assert [http.get(each).status_code for each in urls] == [502, 404, 401]
    with pytest.raises(error.BadRequest, match="file_id"):
        bot.get_file("unknown")
