"""Check a config where its variables are not set, as in a pull request.

The one reader of configs does the checking. Each missing value gets the first stand-in that the
reader accepts in its place, so no second description of the format has to be kept.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from askgate.core.config.files import parse_with_gaps
from askgate.core.config.sections import read_config
from askgate.core.errors import InvalidInput
from askgate.core.model.config import Config
from askgate.core.parsing.documents import Scalar, decode, read_bytes
from askgate.core.parsing.nodes import Node
from askgate.core.platform import PLATFORMS

_GAP = re.compile("\ue000(\\w+)\ue001")


@dataclass
class _Gap:
    holder: Any
    key: str | int
    node: Node
    stand_ins: Iterator[str]

    def fill_with_next(self) -> bool:
        if (stand_in := next(self.stand_ins, None)) is None:
            return False
        value = self.holder[self.key] = Scalar(_GAP.sub(lambda _: stand_in, self.node.value))
        value.line = self.node.line
        return True


def load_offline(path: Path) -> tuple[Config, dict[str, list[str]]]:
    """The config, fit only to be looked at, and the variables that are unset at each place."""
    document = parse_with_gaps(decode(read_bytes(path), str(path)), path, "\ue000{}\ue001")
    root = Node(document, str(path))
    sections = {key.lower(): node.value for key, node in root.entries().items()}
    named = (sections.get(key) for key in ("people", "routes"))
    names = [name for each in named if isinstance(each, dict) for name in list(each)[:1]]
    gaps = [
        _Gap(holder, key, node, _stand_ins(number, names))
        for number, (holder, key, node) in enumerate(_unset(root), 900_000_001)
    ]
    unset = {gap.node.path: _GAP.findall(gap.node.value) for gap in gaps}
    for each in gaps:
        each.fill_with_next()
    while True:
        try:
            return read_config(root, path), unset
        except InvalidInput as error:
            gap = next((each for each in gaps if f": {each.node.path}: " in str(error)), None)
            if gap is None or "unknown key" in str(error):
                raise
            if not gap.fill_with_next():  # A choice of words, whose default will do.
                gaps.remove(gap)
                if not isinstance(gap.holder, dict):
                    variables = ", ".join(unset[gap.node.path])
                    raise InvalidInput(f"{error} No stand-in for {variables} fits there.") from None
                del gap.holder[gap.key]


def _unset(node: Node) -> Iterator[tuple[Any, str | int, Node]]:
    children: dict[Any, Node] = {}
    if isinstance(node.value, dict):
        children = node.entries()
    elif isinstance(node.value, list):
        children = dict(enumerate(node.items()))
    for key, child in children.items():
        if isinstance(child.value, str) and _GAP.search(child.value):
            yield node.value, key, child
        yield from _unset(child)


def _stand_ins(number: int, names: list[str]) -> Iterator[str]:
    """`number` keeps one person's accounts and aliases apart from another's."""
    ids = [f"U{number}", f"S{number}", str(number)]
    yield from (f"whsec_{number:044}", f"https://{number}.invalid", "1", *ids, "1h", "true", "UTC")
    yield from ("sqlite:///unset.db", "localhost:1", "owner/name", *names)
    yield from (f"{platform}:{each}" for platform in PLATFORMS for each in ids)
