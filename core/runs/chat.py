"""The chat commands `run` and `skills`, for listed people and the skills of that chat's routes."""

import re
from functools import partial

from askgate.core.cards.text import clip, prose
from askgate.core.engine import outbox, outside
from askgate.core.engine.base import Engine
from askgate.core.errors import InvalidInput
from askgate.core.inbound.chat_commands import Command, Handler, Outcome
from askgate.core.model.callers import Caller
from askgate.core.model.config import Config
from askgate.core.model.destinations import Destination
from askgate.core.model.records import Origin
from askgate.core.model.views import Part, View
from askgate.core.platform import PLATFORMS
from askgate.core.reader.packs import phrase
from askgate.core.rules.groups import Groups
from askgate.core.runs import starting
from askgate.core.runs.requests import parse_pairs, parse_run_request
from askgate.core.skills.catalog import list_skills
from askgate.core.skills.loader import slugify
from askgate.core.skills.values import Skill
from askgate.core.store.database import Transaction

_WORD = re.compile(
    r"""\s*(?:(?P<name>[\w-]+)=(?P<quoted>["“„«][^"“”«»]*["“”»]|['‘][^'‘’]*['’])(?!\S)
    | (?P<plain>\S+))""",
    re.VERBOSE,
)


def handlers(check: starting.Check) -> dict[str, Handler]:
    return {"run": partial(_run, check), "skills": _skills}


def _allowed(engine: Engine, config: Config, command: Command) -> dict[str, str]:
    """Slug → the first route that lets this person start it here."""
    person, found = command.sender.person, dict[str, str]()
    places = {command.destination, Destination.of(command.destination.platform, command.back.chat)}
    with engine.database.read() as tx:
        groups = Groups(config, outside.read_rosters(tx, config, config.groups), tx.now)
    names = {person, *filter(groups.is_trusted, groups.of(command.sender.who))}
    for name, route in config.routes.items():
        if person and places & set(route.to) and names & set(route.responders or (person,)):
            found = {slugify(skill): name for skill in route.skills} | found
    return found


def _skills(engine: Engine, command: Command) -> Outcome:
    config = engine.config(strict=True)
    allowed = _allowed(engine, config, command)
    entries = list_skills(config) if allowed else []
    found = {entry.slug: entry.skill for entry in reversed(entries) if entry.slug in allowed}
    lines = [_line(skill) for _, skill in sorted(found.items()) if skill]
    if not lines:
        return Outcome([Part(phrase(command.language, "no_skills"))])
    return Outcome([Part(phrase(command.language, "skills")), Part("\n".join(lines))])


def _line(skill: Skill) -> str:
    usage = " ".join([skill.slug, *(f"{name}=…" for name in skill.inputs)])
    return prose(f"• {usage}" + (f": {clip(skill.description, 100)}" if skill.description else ""))


def _run(check: starting.Check, engine: Engine, command: Command) -> Outcome:
    config, person = engine.config(strict=True), command.sender.person
    allowed = _allowed(engine, config, command)
    name, rest, *_ = [*command.arguments.split(maxsplit=1), "", ""]
    if not allowed or person is None:
        return Outcome([Part(phrase(command.language, "no_skills"))])
    if (route := allowed.get(slugify(name))) is None:
        example = f"{PLATFORMS[command.destination.platform].command_prefix}run SKILL NAME=VALUE"
        usage = Part(phrase(command.language, "run_usage", example=example))
        return Outcome([usage, *_skills(engine, command).told])
    language = config.people[person].language or config.routes[route].language or config.language
    caller = Caller(id=f"chat:{person}", label=person, person=person)
    with engine.database.read() as tx:
        now = tx.now
    try:
        body = {
            "skill": name,
            "inputs": _inputs(rest.strip()),
            "route": route,
            "language": language,
        }
        run = starting.prepare(config, caller, parse_run_request(body), check, now)
    except InvalidInput as error:
        return Outcome(
            [Part(prose(phrase(language, "run_failed", skill=slugify(name), error=error)))]
        )
    started = Part(prose(phrase(language, "run_started", name=person, skill=run.skill.name)))
    view = View(body=(started,), footer=(Part(run.id, "note"),))

    def store(tx: Transaction) -> None:
        under = outbox.send(tx, command.destination.platform, command.back, view)
        run.origin = Origin(destination=command.destination, person=person, under=under)
        starting.begin(engine, tx, run)

    return Outcome(store=store)


def _inputs(text: str) -> dict[str, object]:
    """A value runs up to the next NAME=, so it needs no quotes, which phones curl."""
    pairs: list[str] = []
    for word in _WORD.finditer(text):
        if word["name"]:
            pairs.append(f"{word['name']}={word['quoted'][1:-1]}")
        elif not pairs or re.match(r"[\w-]+=", word["plain"]):
            pairs.append(word["plain"])
        else:
            pairs[-1] += word[0]
    return parse_pairs(pairs)
