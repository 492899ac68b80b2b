"""Whether this process has what a run needs. Nothing is loaded or started."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

from askgate.core.errors import ConfigError, suggest
from askgate.core.model.config import Config
from askgate.core.runs.records import RunRecord

# The module that each provider needs, and the variables in which it looks for a key.
_PROVIDERS = {
    "openai": ("openai", ("OPENAI_API_KEY", "OPENAI_BASE_URL")),
    "anthropic": ("anthropic", ("ANTHROPIC_API_KEY",)),
    "google": ("google.genai", ("GOOGLE_API_KEY", "GEMINI_API_KEY")),
}


def check_model(config: Config) -> None:
    """Raise unless this process could call the config's model. Calls nothing."""
    if (model := config.model) is None:
        raise ConfigError(
            f"Running a skill needs a model. Add one to {config.path or 'askgate.yaml'}, such as:\n"
            '  model: {provider: openai, name: MODEL, base_url: "http://localhost:11434/v1"}'
        )
    if model.provider not in _PROVIDERS:
        known = suggest(model.provider, _PROVIDERS)
        raise ConfigError(
            f"model.provider: unknown provider {model.provider!r}. {known} Any server that speaks "
            "Chat Completions works as `openai` with a `base_url`."
        )
    module, variables = _PROVIDERS[model.provider]
    if not (find_spec(module.partition(".")[0]) and find_spec(module)):
        raise ConfigError(f"model.provider: install askgate with its `{model.provider}` extra.")
    keyless = model.provider == "openai" and model.base_url
    if not (model.api_key or keyless or any(map(os.environ.get, variables))):
        raise ConfigError(f"model.api_key is missing. Give it, or set {variables[0]}.")


def check_run(config: Config, run: RunRecord) -> None:
    """Raise unless this process has the run's model and tools."""
    check_model(config)
    for name in run.servers:
        if name not in config.tools:
            raise ConfigError(f"{run.id} calls the tools of {name!r}. Add it to `tools`.")
        if config.tools[name].command:
            find_program(config, name)


def find_program(config: Config, server: str) -> str:
    program = config.tools[server].command[0]
    if found := shutil.which(tools_folder(config) / program if os.sep in program else program):
        return str(found)
    raise ConfigError(f"tools.{server}: cannot find {program}. Install it, or give its path.")


def tools_folder(config: Config) -> Path:
    return config.path.parent if config.path else Path()
