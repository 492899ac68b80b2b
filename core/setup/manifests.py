"""Read the files that ship in manifests/."""

from importlib.resources import files


def read(path: str) -> str:
    return (files("askgate") / "manifests" / path).read_text(encoding="utf-8")
