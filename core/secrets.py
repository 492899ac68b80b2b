"""Keep secrets off cards and out of logs.

`mask` is for text that people judge, and hides only what cannot be syntax. `redact` is for text
that nobody approves, and hides more. An action needs `shell.mask_action`.
"""

import logging
import re
from typing import Any

MASK = "••••••"

# Each shape is one named group, which stays, and then the value. They compile on first use.
_TOKENS = r"""
    (?P<bot>(?<![0-9])[0-9]{6,12}:AA)[A-Za-z0-9_-]{30,40}
    | (?:(?<![A-Za-z0-9_])|(?<=\\[nrt]))(?:
        (?P<slack>(?:xox[abeprs]|xapp)-)[A-Za-z0-9-]{10,200}
        | (?P<github>gh[pousr]_|github_pat_)[A-Za-z0-9_]{20,255}
        | (?P<gitlab>glpat-)[A-Za-z0-9_-]{20,64}
        | (?P<model>(?<![/.-])sk-(?:ant-|proj-))[A-Za-z0-9_-]{20,200}
        | (?P<legacy>sk-)[A-Za-z0-9]{32,64}
        | (?P<stripe>[sr]k_(?:live|test)_)[A-Za-z0-9]{16,128}
        | (?P<signing>whsec_)[A-Za-z0-9+/=]{24,90}
        | (?P<aws>AKIA|ASIA)[A-Z0-9]{16}
        | (?P<google>AIza)[A-Za-z0-9_-]{35}
        | (?P<own>agk_)[A-Za-z0-9_-]{20,64}
        | (?P<jwt>(?<!-)eyJ)[A-Za-z0-9_-]{8,512}\.eyJ[A-Za-z0-9_-]{8,4096}\.[A-Za-z0-9_-]{8,1024}
    )
"""
_ON_CARDS = rf"""(?x)
    (?P<header>
        (?i:authorization)(?:["']?[ ]?:[ ]|["']?[ ]?[:=][ ]?["'])(?i:bearer|basic|token)[ ]
        | (?<=["'])(?i:authorization:(?:bearer|basic|token))[ ]
    )(?![a-z_.-]{{1,64}}/)[A-Za-z0-9][A-Za-z0-9._~+/-]{{5,4096}}
    | (?P<login>://[A-Za-z0-9._~%+-]{{0,128}}:)(?!~)[A-Za-z0-9._~%+-]{{1,256}}(?=[!=]{{0,3}}@)
    | (?<!\$)(?:{_TOKENS})
    | (?P<aws_secret>(?i:aws_secret_access_key)(?:=|[ ]=[ ]?|[ ]?:[ ]?)["']?)[A-Za-z0-9/+]{{40}}
    | (?P<postgres>\bPGPASSWORD=["']?)[A-Za-z0-9._%+/@-]{{1,256}}+
        (?=[!=]{{0,3}}["']{{0,2}}(?:[\s;&|),]|\Z))
    | (?P<sql>\b(?i:(?:create|alter)\s{{1,40}}(?:user|role)\s{{1,40}}
        (?:[\w"]{{1,64}}+\s{{1,40}}+){{1,12}}?password)[ ]')
        [A-Za-z0-9._%+/@-]{{1,256}}(?=[!=]{{0,3}}'(?!'))
"""
_IN_LOGS = rf"""(?x)
    (?P<header>(?i:authorization)["']?[ ]?(?::[ ]?["']?|=[ ]?["'])(?i:bearer|basic|token)[ ])
        (?![a-z_.-]{{1,64}}/)[A-Za-z0-9][A-Za-z0-9._~+/=-]{{5,4096}}
    | (?P<login>://[A-Za-z0-9._~%+-]{{0,128}}:)[A-Za-z0-9._~%+=!,:-]{{1,256}}(?=@)
    | {_TOKENS}
    | (?P<aws_secret>(?i:aws_secret_access_key)[ ]?[:=][ ]?["']?)[A-Za-z0-9/+]{{40}}
"""
_PASSWORDS_IN_LOGS = r"""(?x)
    (?P<postgres>PGPASSWORD=)(?!"?\$)(?:'[^']*'|"[^"]*"|\S)++
    | (?P<sql>\b(?i:password)[ ]')(?:[^']|'')++(?=')
"""
# As far as this reaches, every quote pairs with the next, whatever the dialect.
_PAIRED_QUOTES = r"(?:[^'\\]|\\[^']|'[\w.%+/@:!=-]*+')*+"
_SECRET_KEY = r"(?i)(?:passw(?:or)?d|secret|token|(?:api|private|access).?key)\Z"
_SHORTEST_SHAPE = 6
_known: frozenset[str] = frozenset()


def mask(text: str) -> str:
    """Hide the values of well-known secret shapes, keeping the prefix that says what they are."""
    if len(text) < _SHORTEST_SHAPE or not re.search(_ON_CARDS, text):
        return text
    paired = re.match(_PAIRED_QUOTES, text)
    read_back = re.search(r"(?i)\$\{?(?:PGPASSWORD|aws_secret_access_key)", text)

    def hide(match: re.Match[str]) -> str:
        shape = match.lastgroup or 0
        if shape == "sql" and paired and match.end() > paired.end():
            return match[0]
        if shape in ("postgres", "aws_secret") and read_back:
            return match[0]
        # `=` can make a word an assignment, and `--` starts a comment in SQL.
        value = match[0].removeprefix(match[shape])
        return match[shape] + re.sub(r"(--+|=)|(?:(?!--)[^=])+", lambda m: m[1] or MASK, value)

    return re.sub(_ON_CARDS, hide, text)


def mask_json(value: Any, key: str = "") -> Any:
    """Mask all the text in a JSON value. A key may say that its own text is a secret."""
    if isinstance(value, dict):
        return {mask_json(name): mask_json(each, str(name)) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [mask_json(each, key) for each in value]
    if not isinstance(value, str):
        return value
    if value and key and (key.lower() == "authorization" or re.search(_SECRET_KEY, key[-12:])):
        return MASK
    return mask(value)


class Original(str):
    """Text that equals any masked copy of itself on its right, whichever shapes were masked."""

    def __eq__(self, copy: object) -> bool:
        if not isinstance(copy, str) or MASK not in copy:
            return super().__eq__(copy) is True
        first, *rest = map(re.escape, copy.split(MASK))
        rest[-1] += r"\Z"
        # Atomic, since the earliest fit is as good as any, and backtracking is exponential.
        pattern = first + "".join(rf"(?>[A-Za-z0-9._~%+/@=!,:•-]+?{part})" for part in rest)
        return re.match(pattern, self) is not None

    def __ne__(self, copy: object) -> bool:
        return not self == copy


def protect(secret: str) -> str:
    """Remember a configured secret, whatever its shape, so that `redact` removes it."""
    global _known
    if len(secret) >= 8:
        _known |= {secret, secret.replace(":", "%3A")}
    return secret


def redact(text: str) -> str:
    """For logs and errors. Never for cards, where it could hide code."""
    for secret in _known:
        text = text.replace(secret, MASK)
    for shapes in (_IN_LOGS, _PASSWORDS_IN_LOGS):
        text = re.sub(shapes, lambda match: match[match.lastgroup or 0] + MASK, text)
    return text


class Redactor(logging.Filter):
    """Rewrites records, tracebacks too, before any handler sees them."""

    def filter(self, record: logging.LogRecord) -> bool:
        message = record.getMessage()
        if (clean := redact(message)) != message:
            record.msg, record.args = clean, None
        if record.exc_info and record.exc_info[0]:
            trace = logging.Formatter().formatException(record.exc_info)
            record.exc_text, record.exc_info = redact(trace), None
        return True


_REDACTOR = Redactor()


def safe_logger(name: str) -> logging.Logger:
    """A logger that cannot leak a secret, whichever handlers the host program has set up."""
    logger = logging.getLogger(name)
    logger.addFilter(_REDACTOR)
    return logger
