"""What systemd and launchd have in common: one file that names a command, and a tool to run it."""

import shlex
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from askgate.core.errors import AskgateError, Conflict, Unavailable

_LONGEST_CALL = 60  # Longer than the service is given to stop.


class Manager(ABC):
    name: str
    file: Path
    log: str  # The command that shows the service's log.
    how_to_set: str  # How a person gives the service a variable.

    def installed(self) -> list[str] | None:
        """The command in the file, if there is a file. Someone else's is never touched."""
        try:
            content = self.file.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise self._unusable(error) from None
        command = self.command_in(content)
        if not isinstance(command, list) or "--config" not in command[:-1]:
            raise Conflict(
                f"{self.file} was not written by `askgate service install`. Move it away first."
            )
        return [str(word) for word in command]

    def write(self, command: Sequence[str], variables: Mapping[str, str]) -> None:
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            draft = self.file.with_suffix(".new")
            draft.write_bytes(self.render(command, variables))
            draft.chmod(0o644)  # launchd refuses a file that others can write.
            draft.replace(self.file)
        except OSError as error:
            raise self._unusable(error) from None

    def delete(self) -> None:
        try:
            self.file.unlink(missing_ok=True)
        except OSError as error:
            raise self._unusable(error) from None

    def _unusable(self, error: OSError) -> AskgateError:
        return AskgateError(
            f"Cannot use {error.filename or self.file}: {error.strerror}. "
            "It has to be yours to read and write."
        )

    def warnings(self) -> list[str]:
        return []

    @abstractmethod
    def check(self) -> None:
        """Raise, with the fix, unless it can run a service for this user here."""

    @abstractmethod
    def render(self, command: Sequence[str], variables: Mapping[str, str]) -> bytes: ...

    @abstractmethod
    def command_in(self, content: bytes) -> object: ...

    @abstractmethod
    def start(self) -> None:
        """Run what the file says now and at each login, in place of what ran before."""

    @abstractmethod
    def remove(self) -> None:
        """Stop it for good, and delete the file."""

    @abstractmethod
    def pid(self) -> int | None: ...


def call(*command: str) -> str:
    """What it printed. Raises `Unavailable` with its complaint if it fails."""
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_LONGEST_CALL,
        )
    except OSError as error:
        cause = error.strerror
    except subprocess.TimeoutExpired:
        cause = f"it did not end within {_LONGEST_CALL} s"
    else:
        if not done.returncode:
            return done.stdout
        cause = " ".join(done.stderr.split()).rstrip(".") or f"exit status {done.returncode}"
    raise Unavailable(f"`{shlex.join(command)}` failed: {cause}.")


def output_of(*command: str) -> str | None:
    """For a question to which failing is an answer."""
    with suppress(Unavailable):
        return call(*command)
    return None
