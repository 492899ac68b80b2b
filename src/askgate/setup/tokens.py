"""Get each token from a flag, the environment, `.env` or a hidden prompt, and try it at once."""

import os
import re
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

import typer

from askgate.core.bot import DeliveryError
from askgate.core.errors import InvalidInput, Unavailable
from askgate.core.platform import Token
from askgate.core.secrets import protect
from askgate.setup import files
from askgate.stderr import note


def allow_replacing(what: str, force: bool) -> None:
    if not force and not (sys.stdin.isatty() and typer.confirm(f"Replace {what}?", err=True)):
        raise InvalidInput(f"Kept {what}. Use --force to replace it, or --config for a new place.")


class Tokens:
    """The tokens of one `askgate init`, on their way to a `.env`."""

    def __init__(
        self, tokens: Mapping[str, Token], env_file: Path, flags: dict[str, str | None], force: bool
    ) -> None:
        self._tokens, self._env_file, self._flags, self._force = tokens, env_file, flags, force
        self._saved = files.read_env(env_file)
        self.accepted: dict[str, str] = {}  # By key.

    def get(self, key: str, steps: str, check: Callable[[str], str]) -> str:
        """`steps` say how to come by it. `check` tries it, and says whose it is."""
        token = self._tokens[key]
        value, source = self._given(token)
        if value:
            try:
                note(f"✓ {source}: {check(_well_formed(token, value))}")
            except (InvalidInput, DeliveryError) as error:
                offline = isinstance(error, DeliveryError) and error.failure != "refused"
                raise (Unavailable if offline else InvalidInput)(f"{source}: {error}") from None
        else:
            note(f"\n{steps}")
            value = self._prompt(token, check)
        if self._saved.get(token.variable, value) != value:
            allow_replacing(f"{token.variable} in {self._env_file}", self._force)
        self.accepted[key] = value
        return value

    def _given(self, token: Token) -> tuple[str, str]:
        flag = (self._flags[token.flag] or "").strip()
        exported = os.environ.get(token.variable, "").strip()
        if token.variable in os.environ and (not exported or flag not in ("", exported)):
            raise InvalidInput(
                f"{token.variable} is exported with {'another' if exported else 'an empty'} "
                "value, which would override the .env. Unset it."
            )
        if flag:
            return flag, token.flag
        if exported:
            return exported, token.variable
        source = f"{token.variable} in {self._env_file}"
        if (saved := self._saved.get(token.variable)) and (
            not sys.stdin.isatty() or typer.confirm(f"Use {source}?", default=True, err=True)
        ):
            return saved, source
        return "", ""

    def _prompt(self, token: Token, check: Callable[[str], str]) -> str:
        if not sys.stdin.isatty():
            raise InvalidInput(f"No {token.label}. Set {token.variable}, or pass {token.flag}.")
        while True:
            asking = f"{token.label} ({token.example}, hidden)"
            value: str = typer.prompt(asking, hide_input=True, err=True).strip()
            try:
                note(f"✓ {check(_well_formed(token, value))}")
                return value
            except (InvalidInput, DeliveryError) as error:
                note(f"✗ {error}")


def _well_formed(token: Token, value: str) -> str:
    if not re.fullmatch(token.pattern, value, re.ASCII):
        raise InvalidInput(f"Expected a token that looks like {token.example} Copy it again.")
    return protect(value)
