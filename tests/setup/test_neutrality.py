"""Only bots/ knows which platforms there are, and registering them loads none of their code."""

import re
import subprocess
import sys
import tokenize

import pytest

from askgate.core.platform import PLATFORMS
from tests.support.world import ROOT

NAMED = re.compile("|".join(PLATFORMS), re.IGNORECASE)
# Masks know many vendors' tokens by their shape, whether or not askgate talks to that vendor.
MASKED_VENDOR = re.compile(r"\(\?P<\w+>")


def texts(path):
    """Each line's number and text. In Python a comment may give a fact about a platform."""
    if path.suffix != ".py":
        return enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    with path.open("rb") as source:
        tokens = [t for t in tokenize.tokenize(source.readline) if t.type != tokenize.COMMENT]
    return [(token.start[0], MASKED_VENDOR.sub("", token.string)) for token in tokens]


@pytest.mark.parametrize(
    "pattern", ["core/**/*", "src/askgate/setup/*", "src/askgate/cli/commands/setup.py"]
)
def test_no_platform_is_named(pattern):
    paths = [p for p in ROOT.glob(pattern) if p.is_file() and "__pycache__" not in p.parts]
    assert paths
    assert not [f"{p}:{line}" for p in paths for line, text in texts(p) if NAMED.search(text)]


def test_importing_loads_only_each_platforms_value():
    code = "import sys, askgate.cli.main, askgate.setup.manifests; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    values = {f"askgate.bots.{name}{tail}" for name in PLATFORMS for tail in ("", ".platform")}
    assert set(filter(NAMED.search, loaded)) == values
