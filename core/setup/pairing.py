"""Learn a chat and a person from one command that holds a random code.

Whoever sends the code becomes the approver, so nothing else pairs.
"""

import hmac
import secrets
from typing import NoReturn

from askgate.core.bot import Inbound
from askgate.core.errors import AskgateError

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that look alike.


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(10))


def is_command(inbound: Inbound, words: str) -> bool:
    typed = " ".join((inbound.text or "").strip("`").lower().split())
    return inbound.kind == "command" and hmac.compare_digest(typed.encode(), words.encode())


def give_up() -> NoReturn:
    raise AskgateError("The code did not arrive, so nothing was written. Run `askgate init` again.")
