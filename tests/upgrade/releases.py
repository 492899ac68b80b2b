"""The releases that today's code must stay compatible with, and how to run their code."""

import compileall
import os
import subprocess
import sys
from pathlib import Path

from tests.support.world import ROOT

RELEASES = {"0.1.0": "8f100aaa478b9a7a680d8b7e4d02e97dc350ff99"}
FIXTURES = Path(__file__).parent / "fixtures"


class Release:
    """A release's source, unpacked from this checkout's history."""

    def __init__(self, name, folder):
        self.name, self.folder = name, folder
        archive = subprocess.check_output(["git", "archive", RELEASES[name]], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        for package in ("src", "core", "bots"):
            compileall.compile_dir(folder / package, quiet=1)
        self.env = {"PYTHONPATH": str(folder / "src")}
        imported = self.python("-c", "import askgate.core as core; print(core.__file__)")
        assert Path(imported.strip()).resolve().is_relative_to(folder.resolve()), imported

    def python(self, *arguments, env=None):
        """What Python prints with this release as its `askgate`."""
        return subprocess.check_output(
            [sys.executable, *map(str, arguments)],
            env=os.environ | self.env | (env or {}),
            cwd=self.folder,
            text=True,
        )


def is_in_checkout(name):
    """False in a shallow clone or an sdist. Any other trouble with git is an error."""
    if not (ROOT / ".git").exists():
        return False
    command = ["git", "rev-parse", "--verify", "--quiet", f"{RELEASES[name]}^{{commit}}"]
    found = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert found.returncode in (0, 1), found.stderr
    return found.returncode == 0
