"""Put the files of an answer in a folder. People chose their names. Internal."""

import os
from collections.abc import Iterable
from hashlib import sha256
from itertools import count
from pathlib import Path

from askgate.clients.base import Client
from askgate.core.errors import InvalidInput, Unavailable
from askgate.core.model.asks import File
from askgate.core.parsing.documents import checked_path
from askgate.core.parsing.file_names import safe_name


def prepare(folder: Path) -> None:
    """Called before asking too, so that nobody answers in vain."""
    try:
        checked_path(folder).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InvalidInput(f"Cannot make the folder {folder}: {error.strerror}.") from None
    if not os.access(folder, os.W_OK | os.X_OK):
        raise InvalidInput(f"Cannot write in {folder}. Name another folder.")


def save(client: Client, files: Iterable[File], folder: Path) -> list[Path]:
    prepare(folder)
    paths = []
    for file in files:
        data = client.download(file.id)
        if sha256(data).hexdigest() != file.sha256:
            raise Unavailable(f"{file.id} arrived damaged. Check any proxy, and fetch it again.")
        try:
            paths.append(_write(folder, safe_name(file.name), data))
        except OSError as error:
            raise InvalidInput(
                f"Cannot write in {folder}: {error.strerror}. The files are kept: "
                "`askgate show ID --save-to DIR` fetches them again."
            ) from None
    return paths


def _write(folder: Path, name: str, data: bytes) -> Path:
    """Never over a file, and never through a link."""
    first = path = folder / name
    for number in count(2):
        try:
            with path.open("xb") as file:
                file.write(data)
            break
        except FileExistsError:
            is_alike = path.is_file() and not path.is_symlink() and path.stat().st_size == len(data)
            if is_alike and path.read_bytes() == data:
                break
        path = first.with_stem(f"{first.stem}-{number}")
    return path
