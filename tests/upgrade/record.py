"""Make a release's fixtures with that release's own code, once:

    python -m tests.upgrade.record 0.1.0

The release is first named in `releases.py`. Needs PostgreSQL's binaries.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from tests.upgrade.releases import FIXTURES, Release


def record(name):
    target = FIXTURES / name
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        release = Release(name, Path(folder))
        # These scripts then import the release's `askgate` and its `tests.support`.
        shutil.copytree(FIXTURES.parent, release.folder / "tests/upgrade", dirs_exist_ok=True)
        release.python("-m", "tests.upgrade.scenes", target)
        (target / "surface.json").write_text(release.python("-m", "tests.upgrade.surface"))


if __name__ == "__main__":
    record(*sys.argv[1:])
