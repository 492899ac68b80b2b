"""Files to and from Slack. An upload is scanned first, so it is in the chat only later, if ever."""

import json
from urllib.parse import urlsplit

from askgate.bots.slack.client import PROXIES, Json, SlackClient
from askgate.core import limits
from askgate.core.bot import Address, DeliveryError, Offered, Posted, TooBig, Upload
from askgate.core.transfers import transfer

_DOMAINS = (".slack.com", ".slack-gov.com")


def is_own(url: str, api_url: str) -> bool:
    """Slack's own hosts, or the one that stands in for its API."""
    target, api = urlsplit(url), urlsplit(api_url)
    if (target.scheme, target.netloc) == (api.scheme, api.netloc):
        return True
    domains = tuple(each for each in _DOMAINS if f".{api.hostname}".endswith(each))
    plain = target.scheme == "https" and target.netloc == target.hostname
    return plain and f".{target.hostname}".endswith(domains)


def upload(client: SlackClient, to: Address, file: Upload) -> str:
    place = client.call("files.getUploadURLExternal", filename=file.name, length=len(file.data))
    headers = {"Content-Type": "application/octet-stream"}
    _transfer(client, place["upload_url"], headers, file.data)
    client.call(
        "files.completeUploadExternal",
        files=json.dumps([{"id": place["file_id"], "title": file.name}]),
        channel_id=client.channel(to.chat),
        thread_ts=to.parent,
    )
    return str(place["file_id"])


def shared(client: SlackClient, to: Address, file_id: str) -> Posted | None:
    shares: Json = client.call("files.info", file=file_id)["file"].get("shares") or {}
    for places in shares.values():
        for share in places.get(client.channel(to.chat), ()):
            return Posted(share["ts"], to.parent or share["ts"])
    return None


def download(client: SlackClient, offered: Offered) -> tuple[str, bytes]:
    """By its id alone, since an event from a shared channel says nothing else."""
    file = client.call("files.info", file=offered.id)["file"]
    if (file.get("size") or 0) > limits.FILE_BYTES:
        raise TooBig
    if not (url := file.get("url_private_download")):
        raise DeliveryError("refused", "Slack offers no download of it.")
    kind, data = _transfer(client, url, {"Authorization": f"Bearer {client.web.token}"})
    # A refused token gets 200 and a login page.
    if len(data) != file.get("size") or (kind == "text/html" and not _is_html(file)):
        raise DeliveryError("refused", "Slack sent something else. Check the scope files:read.")
    return file.get("name") or offered.name, data


def _is_html(file: Json) -> bool:
    return file.get("mimetype") == "text/html" or file.get("filetype") == "html"


def _transfer(
    client: SlackClient, url: str, headers: dict[str, str], body: bytes | None = None
) -> tuple[str, bytes]:
    api_url = client.web.base_url
    return transfer(
        url, lambda each: is_own(each, api_url), headers=headers, body=body, proxies=PROXIES
    )
