"""The config's JSON Schema, held to the loader and the docs."""

import re
from dataclasses import fields

import jsonschema
import pytest
import yaml

from askgate.core.config.files import load_config
from askgate.core.errors import ConfigError
from askgate.core.model import config
from askgate.core.model.events import EVENT_NAMES
from askgate.core.parsing.host_forms import FORMS
from askgate.setup import manifests
from tests.support.world import ROOT

SCHEMA = manifests.data("schema")
# Where each of the schema's objects stands in a config.
PLACES = {
    None: "{}",
    "slack": "slack: {}",
    "telegram": "telegram: {}",
    "person": "people: {ana: {}}",
    "route": "routes: {a: {}}",
    "escalation": "routes: {a: {to: session, escalate: {}}}",
    "identity": "identities: {a: {}}",
    "when": "routes: {a: {to: session, when: [{}]}}",
    "source": "groups: {a: {}}",
    "model": "model: {}",
    "tool": "tools: {a: {}}",
    "webhook": "webhooks: [{}]",
    "console": "console: {}",
    "limits": "limits: {}",
}


def test_every_object_in_the_schema_has_a_place():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    objects = {name for name, each in SCHEMA["$defs"].items() if "properties" in each}
    assert {None, *objects} == set(PLACES)


def keys(name):
    return set((SCHEMA["$defs"][name] if name else SCHEMA)["properties"])


@pytest.mark.parametrize("name", PLACES)
def test_the_schemas_keys_are_the_loaders(name, tmp_path):
    path = tmp_path / "askgate.yaml"
    path.write_text(PLACES[name].replace("{}", "{'0': x}"))
    with pytest.raises(ConfigError, match="unknown key") as refusal:
        load_config(path)
    assert keys(name) == set(str(refusal.value).split("Use one of: ")[1].rstrip(".").split(", "))


def test_the_schemas_choices_are_the_loaders():
    assert SCHEMA["$defs"]["event"]["enum"] == list(EVENT_NAMES)
    assert SCHEMA["properties"]["hosts"]["additionalProperties"]["enum"] == list(FORMS)
    assert keys("route") == {field.name for field in fields(config.Route)}


def test_the_reference_names_every_key():
    page = (ROOT / "docs/config.md").read_text()
    assert not [
        key for name in PLACES for key in keys(name) if not re.search(rf"[`.]{key}[`.]", page)
    ]


def examples():
    example = manifests.text("config")
    head, _, tail = example.partition("\n# skills:")
    yield example
    yield head + "\nskills:" + tail.replace("\n# ", "\n")
    for page in ("config", "slack", "telegram"):
        yield from re.findall(r"```yaml\n(.*?)```", (ROOT / f"docs/{page}.md").read_text(), re.S)


@pytest.mark.parametrize("text", list(examples()), ids=lambda text: text[:20])
def test_example_configs_load_and_fit_the_schema(text, tmp_path, monkeypatch):
    for name in re.findall(r"\$\{(\w+)\}", text):
        monkeypatch.setenv(name, "A" * 40)
    (tmp_path / "askgate.yaml").write_text(text)
    assert load_config(tmp_path / "askgate.yaml").routes
    jsonschema.validate(yaml.safe_load(text), SCHEMA)


@pytest.mark.parametrize(
    "text",
    ["rotues: {}", "routes: {a: {to: 'slack:#ops'}}", "routes: {a: {}}", "slack: {bot_token: x}"],
)
def test_the_schema_catches_mistakes(text):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(text), SCHEMA)
