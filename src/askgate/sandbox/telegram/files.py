"""The files that Telegram holds, and its limits on them."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from askgate.sandbox.media import measure, media_type
from askgate.sandbox.telegram.markup import bad_request
from askgate.sandbox.values import Json, Refusal, SharedFile, Violation

MAX_DOCUMENT, MAX_PHOTO, MAX_DOWNLOAD = 50 * 2**20, 10 * 2**20, 20 * 2**20
MAX_SIDES, MAX_RATIO = 10_000, 20
_THUMBNAIL_SIDES = (90, 320)


@dataclass
class File:
    wire: Json  # What getFile reports.
    data: bytes = field(repr=False)


def check_upload(file: SharedFile) -> None:
    size = len(file.data)
    if not size:
        raise bad_request("file must be non-empty")
    if size > MAX_DOCUMENT:
        raise Violation("Request Entity Too Large", 413)
    if not file.picture:
        return
    if size > MAX_PHOTO:
        raise bad_request(f"file of size {size} bytes is too big for a photo")
    if not (measured := measure(file.data)):
        # Only decoding shows that a picture is sound, so this is not held against the bot.
        raise Refusal("Bad Request: IMAGE_PROCESS_FAILED", 400)
    short, long = sorted(measured[1:])
    if not short or short + long > MAX_SIDES or long > short * MAX_RATIO:
        raise Refusal("Bad Request: PHOTO_INVALID_DIMENSIONS", 400)


class Files(dict[str, File]):
    """By file id."""

    def content(self, file: SharedFile) -> Json:
        """Keep a file, and return the field that puts it in a message."""
        if not file.picture:
            named = {"file_name": file.name, "mime_type": media_type(file.name, file.data)}
            suffix = PurePosixPath(file.name).suffix
            suffix = suffix if suffix[1:].isalnum() else ""
            return {"document": self.keep("documents", suffix, file.data) | named}
        _, width, height = measure(file.data) or ("", 1280, 960)
        sizes, longest = [], max(width, height, 1)
        for side in _THUMBNAIL_SIDES:
            # Thumbnails hold other bytes, so that taking the wrong size shows.
            scale = min(side / longest, side / 640)
            size = {"width": int(width * scale), "height": int(height * scale)}
            sizes.append(
                self.keep("photos", ".jpg", file.data[: int(len(file.data) * scale)]) | size
            )
        whole = self.keep("photos", ".jpg", file.data) | {"width": width, "height": height}
        return {"photo": [*sizes, whole]}

    def keep(self, folder: str, suffix: str, data: bytes) -> Json:
        number = len(self)
        ids = {"file_id": f"file{number}", "file_unique_id": f"u{number}", "file_size": len(data)}
        self[f"file{number}"] = File(ids | {"file_path": f"{folder}/file_{number}{suffix}"}, data)
        return ids

    def describe(self, params: Json) -> Json:
        if (file := self.get(params["file_id"])) is None:
            raise Refusal("Bad Request: invalid file_id", 400)
        if len(file.data) > MAX_DOWNLOAD:
            raise Refusal("Bad Request: file is too big", 400)
        return dict(file.wire)

    def read(self, path: str) -> bytes:
        for file in list(self.values()):
            if file.wire["file_path"] == path and len(file.data) <= MAX_DOWNLOAD:
                return file.data
        raise Refusal("Not Found", 404)
