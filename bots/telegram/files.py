"""Files to and from Telegram. A file's address holds the token, so only its id is ever kept."""

from typing import Any
from urllib.parse import quote

from telegram import InputFile

from askgate.bots.telegram.client import TelegramClient
from askgate.bots.telegram.platform import TelegramSettings
from askgate.core import limits
from askgate.core.bot import TRANSFER_TIMEOUT, DeliveryError, Offered, TooBig, Upload
from askgate.core.transfers import transfer

_PATIENT: dict[str, Any] = {"read_timeout": TRANSFER_TIMEOUT, "write_timeout": TRANSFER_TIMEOUT}


def upload(client: TelegramClient, chat: int, file: Upload, place: dict[str, Any]) -> str:
    """The message's id. A picture that Telegram will not show as one goes as a document."""
    content = InputFile(file.data, file.name)
    options = place | _PATIENT
    if file.is_picture:
        try:
            sending = client.bot.send_photo(chat, content, **options)
            return str(client.start(sending, TRANSFER_TIMEOUT).result().message_id)
        except DeliveryError as error:
            if error.may_pass or error.failure == "moved":
                raise
    sending = client.bot.send_document(chat, content, **options)
    return str(client.start(sending, TRANSFER_TIMEOUT).result().message_id)


def download(client: TelegramClient, settings: TelegramSettings, offered: Offered) -> bytes:
    try:
        # Raw, since the library's own object would carry the token into logs.
        file = client.run(client.bot.do_api_request("getFile", {"file_id": offered.id}))
    except DeliveryError as error:
        raise TooBig() if "too big" in str(error) else error from None
    if (size := file.get("file_size") or offered.size) > limits.FILE_BYTES:
        raise TooBig
    home = f"{settings.api_url}/file/bot{settings.token}/"
    _, data = transfer(home + quote(file.get("file_path", "")), lambda url: url.startswith(home))
    if size and len(data) != size:
        raise DeliveryError("unsure", "Telegram sent a file of another size.")
    return data
