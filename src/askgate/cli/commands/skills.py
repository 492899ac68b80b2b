"""List skills, and check that they load."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument

from askgate.cli import options as flag
from askgate.cli.output import Exit, emit, emit_json
from askgate.core.cards.text import clip, prose
from askgate.core.codec import as_json
from askgate.stderr import note

if TYPE_CHECKING:
    from askgate.core.skills.values import Entry

app = typer.Typer()
skills = typer.Typer(no_args_is_help=True)
app.add_typer(
    skills, name="skills", help="List and check skills.\n\n\b\nExample:\n  askgate skills list"
)


@skills.command("list")
def list_skills(json_wanted: flag.Json = False, config: flag.Config = None) -> None:
    """List the skills of this machine's config, and those that ship.

    \b
    Example:
      askgate skills list
    """
    from askgate.core.config.files import find_config, load_config
    from askgate.core.skills import catalog

    entries = catalog.list_skills(load_config(find_config(config)))
    _note_problems(entries)
    loaded = [entry.skill for entry in entries if entry.skill]
    if json_wanted:
        emit_json([_described(entry) for entry in entries])
        return
    width = max((len(skill.slug) for skill in loaded), default=0)
    for skill in loaded:
        emit(f"{skill.slug:{width}}  {clip(prose(skill.description or ''), 76)}".rstrip())


@skills.command()
def check(
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="SKILL.md files or folders.")],
    json_wanted: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Check that skills load. Warnings do not fail it.

    \b
    Example:
      askgate skills check ./skills
    """
    from askgate.core.skills.catalog import read_skills

    entries = read_skills(paths)
    _note_problems(entries)
    broken = sum(entry.skill is None for entry in entries)
    if json_wanted:
        emit_json([_described(entry) for entry in entries])
    else:
        warnings = sum(len(entry.warnings) for entry in entries)
        emit(f"{len(entries) - broken} loaded, {broken} broken, {warnings} warning(s).")
    raise typer.Exit(Exit.USAGE if broken else Exit.OK)


def _note_problems(entries: list["Entry"]) -> None:
    for entry in entries:
        for warning in entry.warnings:
            note(f"warning: {warning}")
        if entry.error:
            note(f"error: {entry.error}")


def _described(entry: "Entry") -> dict[str, Any]:
    skill = as_json(entry.skill) if entry.skill else {}
    shown = ("name", "version", "description", "inputs", "outputs")
    return {
        "slug": entry.slug,
        "path": str(entry.path),
        **{key: skill.get(key) for key in shown},
        "warnings": entry.warnings,
        "error": entry.error,
    }
