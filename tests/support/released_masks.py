"""The masks of the first release, which wrote trails that are still in use. Never edit them."""

import re

MASK = "••••••"

_SHAPES = re.compile(
    r"""
    (?P<header>(?i:authorization)["']?[ ]?(?::[ ]?["']?|=[ ]?["'])(?i:bearer|basic|token)[ ])
        (?![a-z_.-]{1,64}/)[A-Za-z0-9][A-Za-z0-9._~+/=-]{5,4096}
    | (?P<login>://[A-Za-z0-9._~%+-]{0,128}:)[A-Za-z0-9._~%+=!,:-]{1,256}(?=@)
    | (?P<bot>(?<![0-9])[0-9]{6,12}:AA)[A-Za-z0-9_-]{30,40}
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
    | (?P<aws_secret>(?i:aws_secret_access_key)[ ]?[:=][ ]?["']?)[A-Za-z0-9/+]{40}
    """,
    re.VERBOSE,
)


def mask(text: str) -> str:
    """Hide the values of well-known secret shapes, keeping the prefix that says what they are."""
    return _SHAPES.sub(lambda match: match[match.lastgroup or 0] + MASK, text)
