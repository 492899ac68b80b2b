"""The two files that `askgate init` writes: a short config, and the `.env` beside it."""

import io
import json
import os
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from askgate.core.bot import Inbound
from askgate.core.errors import InvalidInput
from askgate.core.inbound.chat_commands import config_name
from askgate.core.model.destinations import Destination
from askgate.core.parsing.documents import decode, read_bytes
from askgate.core.platform import PLATFORMS

_CONFIG = """\
# Check your edits with `askgate doctor`. `askgate manifest config` shows what else can go here.
{database}
# ${{NAME}} reads the environment, then the .env beside this file.
{platform}:
{settings}

# A teammate gets their line from `{whoami}`, while askgate is waiting or serving.
people:
  {person}

routes:
  default:
    to: ["{destination}"]
    # Only these people can decide a gate. Anyone in the chat can answer a question.
    {approvers}
"""


def config_text(
    destination: Destination,
    settings: Mapping[str, str],
    paired: Inbound | None,
    database: str | None,
) -> str:
    platform = destination.platform
    person, approvers = f"# NAME: {{{platform}: ID}}", "# approvers: [NAME]"
    if paired:
        name = config_name(paired.name)
        person, approvers = f"{name}: {{{platform}: {paired.user}}}", f"approvers: [{name}]"
    return _CONFIG.format(
        database=f"\ndatabase: {json.dumps(database, ensure_ascii=False)}\n" if database else "",
        platform=platform,
        settings="\n".join(f"  {key}: {_quoted(value)}" for key, value in settings.items()),
        whoami=f"{PLATFORMS[platform].command_prefix}whoami",
        person=person,
        destination=destination,
        approvers=approvers,
    )


def _quoted(value: str) -> str:
    return value if value.startswith("${") else json.dumps(value, ensure_ascii=False)


def _bindings(path: Path) -> list[Binding]:
    text = decode(read_bytes(path), str(path)) if path.exists() else ""
    return list(parse_stream(io.StringIO(text)))


def read_env(path: Path) -> dict[str, str]:
    return {each.key: each.value for each in _bindings(path) if each.key and each.value}


def write_env(path: Path, values: Mapping[str, str]) -> None:
    """Sets these variables, and keeps every other line."""
    kept = "".join(each.original.string for each in _bindings(path) if each.key not in values)
    kept += "\n" if kept and not kept.endswith("\n") else ""
    write(path, kept + "".join(f"{name}={value}\n" for name, value in values.items()), 0o600)


def write(path: Path, text: str, mode: int) -> None:
    """All or nothing, since a running askgate may read it at any moment."""
    target = path.resolve()
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as private:
            draft = Path(private, target.name)
            draft.write_bytes(text.encode())
            draft.chmod(mode)
            draft.replace(target)
    except OSError as error:
        raise InvalidInput(
            f"Cannot write {path}: {error.strerror}. Choose another place with --config."
        ) from None


def set_aside(path: Path) -> Path:
    """Keep a copy, which may hold secrets, under a name that is free."""
    try:
        handle, name = tempfile.mkstemp(".bak", f"{path.name}.", path.parent)
        with open(handle, "wb") as copy:
            copy.write(path.read_bytes())
    except OSError as error:
        raise InvalidInput(f"Cannot keep a copy of {path}: {error.strerror}.") from None
    return Path(name)


def check_writable(path: Path) -> None:
    """Before anyone goes to the trouble of creating a bot."""
    folder = next(parent for parent in path.parents if os.path.exists(parent))
    if os.path.isdir(path) or not folder.is_dir() or not os.access(folder, os.W_OK):
        raise InvalidInput(f"Cannot write {path}. Name a file in a folder that you can write.")


def could_be_committed(path: Path) -> bool:
    """Whether it is in a git repository that does not ignore it."""
    command = ["git", "check-ignore", "--quiet", path.name]
    try:
        return subprocess.run(command, cwd=path.parent, capture_output=True).returncode == 1
    except OSError:
        return False
