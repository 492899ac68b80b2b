"""Name the repository that asks. Git is not run, since a repository's config can run programs."""

import re
from contextlib import suppress
from pathlib import Path

_ORIGIN = re.compile(r'^\[remote "origin"\][^\[]*?^\s*url\s*=\s*(\S+)', re.MULTILINE)
_MOST_CHARACTERS = 65_536


def repository_name(cwd: str) -> str:
    """Such as `acme/api (main)`; outside a repository, the folder's name."""
    folder = Path(cwd)
    with suppress(OSError, ValueError):
        for root in (folder, *folder.parents):
            if (root / ".git").exists():
                return _name(root)
    return folder.name or cwd


def _name(root: Path) -> str:
    git = root / ".git"
    if link := _read(git):  # A worktree or a submodule.
        git = root / link.removeprefix("gitdir: ")
    origin = _ORIGIN.search(_read(git / _read(git / "commondir") / "config"))
    # Only the path, since the rest may hold a password.
    path = re.split("[/:]", origin[1].rpartition("@")[2].partition("?")[0])[1:] if origin else []
    name = "/".join(list(filter(None, path))[-2:]).removesuffix(".git") or root.name
    branch = _read(git / "HEAD").partition("ref: refs/heads/")[2]
    return f"{name} ({branch})" if branch else name


def _read(path: Path) -> str:
    if not path.is_file():
        return ""
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(_MOST_CHARACTERS).strip()
