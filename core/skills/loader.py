"""Read one SKILL.md. Keys that belong to other tools pass untouched; slips in ours do not."""

import os
import re
from collections.abc import Collection
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import get_args

from askgate.core.errors import InvalidInput, suggest
from askgate.core.parsing.documents import decode, read_bytes
from askgate.core.parsing.nodes import Fields, Node
from askgate.core.parsing.requests import parse_questions
from askgate.core.skills import frontmatter
from askgate.core.skills.parameters import is_given, typed
from askgate.core.skills.values import Clarification, Entry, Parameter, Skill, Type

KEYS = (
    *("slug", "name", "version", "description", "intent", "inputs", "outputs"),
    *("clarifying_questions", "allow_mid_run_clarification", "max_clarification_questions"),
    "allowed-tools",
)
_OUTPUT_KEYS = ("name", "type", "required", "description")
_INPUT_KEYS = (*_OUTPUT_KEYS, "default")
# As in `Read, Bash(git add:*) github/get_issue`.
_TOOL = re.compile(r"[^\s,(]+(?:\([^()]*\))?")


def slugify(name: str) -> str:
    return re.sub(r"[^\w.]+", "-", name.lower()).strip("-.")


def load(path: Path) -> Entry:
    entry = Entry(path=path, slug=slugify(_folder(path).name))
    try:
        entry.skill = _Reader(entry).skill()
    except InvalidInput as error:
        entry.error = str(error)
    return entry


class _Reader:
    def __init__(self, entry: Entry) -> None:
        self._entry, self._source = entry, str(entry.path)

    def skill(self) -> Skill:
        entry, source = self._entry, self._source
        text = decode(read_bytes(entry.path), source)
        head, playbook = frontmatter.split(text, source, KEYS, entry.warnings)
        root = Node(head, source, line=1)
        given = self._fields(root, KEYS)
        name = given["name"].optional_name()
        entry.slug = slugify(given["slug"].optional_name() or name or "") or entry.slug
        if not entry.slug:
            root.fail("nothing names this skill. Give it a `name`.")
        if not playbook:
            self._warn(root, "has no playbook. Write the steps below the frontmatter.")
        inputs = self._parameters(given["inputs"], _INPUT_KEYS)
        cap = given["max_clarification_questions"]
        return Skill(
            slug=entry.slug,
            name=name or entry.slug,
            playbook=playbook,
            folder=str(_folder(entry.path)),
            version=given["version"].optional_name(),
            description=(given["description"].optional_text() or "").strip() or None,
            intent=given["intent"].optional_text(),
            inputs=inputs,
            outputs=self._parameters(given["outputs"], _OUTPUT_KEYS),
            clarifications=self._clarifications(given["clarifying_questions"], inputs),
            allow_mid_run_clarification=given["allow_mid_run_clarification"].flag(False),
            max_clarification_questions=cap.count(1) if cap else None,
            allowed_tools=tuple(
                tool for item in given["allowed-tools"].items() for tool in _tools(item)
            ),
        )

    def _warn(self, node: Node, problem: str) -> None:
        parts = (f"{self._source}:{node.line}", node.path, problem)
        self._entry.warnings.append(": ".join(filter(None, parts)))

    def _fields(self, node: Node, known: Collection[str], *, closed: bool = False) -> Fields:
        """Our keys among a mapping's. Where the mapping is `closed`, any other gets a warning."""
        spellings = {_spelling(key): key for key in known}
        found = Fields(node)
        entries = node.entries()
        for written, value in entries.items():
            spelling = _spelling(written)
            if key := spellings.get(spelling):
                if key != written and key in entries:
                    self._warn(value, f"is ignored, since {key!r} is there too. Keep one.")
                    continue
                if key in found:
                    value.fail(f"{key!r} is given twice. Keep one.")
                if key != written:
                    self._warn(value, f"was read as {key!r}. Spell it that way.")
                found[key] = value
            elif near := _near(spelling, spellings):
                self._warn(value, f"is ignored. Did you mean {spellings[near]!r}?")
            elif closed:
                self._warn(value, f"is ignored. {suggest(written, known)}")
        return found

    def _parameters(self, node: Node, keys: Collection[str]) -> dict[str, Parameter]:
        """Name → a type or its settings; or, as other tools write them, a list."""
        if isinstance(node.value, dict):
            return {name: self._parameter(each, keys) for name, each in node.entries().items()}
        found = {}
        for item in node.items():
            if not isinstance(item.value, dict):
                found[item.name()] = Parameter()
            elif name := item.entries().get("name"):
                found[name.name()] = self._parameter(item, keys)
            else:
                found |= self._parameters(item, keys)
        return found

    def _parameter(self, node: Node, keys: Collection[str]) -> Parameter:
        if not isinstance(node.value, dict):
            return Parameter(type=node.choice(get_args(Type), "string"))
        given = self._fields(node, keys, closed=True)
        kind: Type = given["type"].choice(get_args(Type), "string")
        return Parameter(
            type=kind,
            required=given["required"].flag(False),
            default=typed(given["default"], kind) if is_given(given["default"]) else None,
            description=given["description"].optional_text(),
        )

    def _clarifications(
        self, node: Node, inputs: dict[str, Parameter]
    ) -> tuple[Clarification, ...]:
        found: dict[str, Clarification] = {}
        questions = parse_questions(node, ["input_parameter"])
        for question, item in zip(questions, node.items(), strict=True):
            target = item.entries().get("input_parameter")
            name = target.name() if target else question.key
            if name in found:
                (target or item).fail(f"two questions fill the input {name!r}. Keep one.")
            if target and inputs and name not in inputs:
                self._warn(target, f"{name!r} is not in `inputs`. {suggest(name, inputs)}")
            if question.allow_files:
                item.fail("a skill cannot read files that people send. Remove `allow_files`.")
            if parameter := inputs.get(name):
                if parameter.type == "date" and not question.options:
                    question = replace(question, type="date")
                if question.multi_select and parameter.type != "array":
                    item.fail(f"is multi-select, so give the input {name!r} `type: array`.")
                for option in question.options:
                    place = f"{item.path}.options"
                    typed(Node(option.value, self._source, place, item.line), parameter.type)
            found[name] = Clarification(question=question, input=name)
        return tuple(found.values())


def _folder(path: Path) -> Path:
    return Path(os.path.realpath(path.parent))


def _tools(node: Node) -> list[str]:
    return _TOOL.findall(node.optional_text() or "")


def _spelling(key: str) -> str:
    return re.sub(r"[-_ ]", "", key[:100].lower())


def _near(spelling: str, known: Collection[str]) -> str | None:
    swapped = (each for each in known if sorted(each) == sorted(spelling))
    return next(iter(get_close_matches(spelling, known, 1, 0.8) or swapped), None)
