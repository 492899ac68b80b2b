"""`askgate init`: from no bot at all to a working config. It writes only once all is checked."""

import os
from dataclasses import dataclass
from pathlib import Path

from askgate.core.bot import DeliveryError
from askgate.core.config.files import NAME, find_config, load_config, parse_config, user_config_path
from askgate.core.errors import AskgateError, InvalidInput
from askgate.core.model.destinations import Destination
from askgate.core.parsing.documents import decode, read_bytes
from askgate.core.platform import Platform
from askgate.core.setup.pairing import give_up
from askgate.core.setup.wizard import Wizard
from askgate.setup import files
from askgate.setup.adding import Addition, add_platform
from askgate.setup.tokens import Tokens, allow_replacing
from askgate.stderr import note


@dataclass(frozen=True, kw_only=True)
class Plan:
    platform: Platform
    config: Path | None
    token_flags: dict[str, str | None]
    api_url: str | None
    to: Destination | None  # Known already, so there is no pairing.
    seconds: float
    force: bool


@dataclass(frozen=True, kw_only=True)
class Written:
    config: Path
    env: Path
    destination: Destination
    route: str


def set_up(plan: Plan) -> Written:
    # Not ./askgate.yaml, which `askgate mcp` and `askgate hook` skip.
    path = find_config(plan.config, trust_cwd=False) or user_config_path()
    env_file = path.parent / ".env"
    files.check_writable(path)
    adding = path.exists() and _can_add(path, plan)
    tokens = plan.platform.tokens
    secrets = Tokens(tokens, env_file, plan.token_flags, plan.force)
    wizard = Wizard(
        api_url=plan.api_url, to=plan.to, seconds=plan.seconds, note=note, token=secrets.get
    )
    try:
        paired = plan.platform.connect(wizard)
    except DeliveryError as error:
        raise AskgateError(str(error)) from None
    destination = paired.place if paired else plan.to or give_up()
    if paired:
        note(f"✓ Paired with {paired.name}, in {destination}")
    settings = {key: f"${{{tokens[key].variable}}}" for key in secrets.accepted}
    settings |= {"api_url": plan.api_url} if plan.api_url else {}
    variables = {tokens[key].variable: value for key, value in secrets.accepted.items()}
    files.write_env(env_file, variables)
    mode = path.stat().st_mode & 0o777 if path.exists() else 0o644
    if adding:  # Read again, since pairing can take minutes.
        config = add_platform(path, _text(path), variables, settings, destination, paired)
    else:
        text = files.config_text(destination, settings, paired, _database_in_use(path))
        config = Addition(text=text)
        if path.exists():
            config.notes.append(f"The old config is in {files.set_aside(path)}")
    files.write(path, config.text, mode)
    note(f"✓ {'Added to' if adding else 'Wrote'} {path}, and the tokens to {env_file}")
    for line in config.notes:
        note(f"! {line}")
    _warn(path, env_file)
    return Written(config=path, env=env_file, destination=destination, route=config.route)


def _text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def _can_add(path: Path, plan: Plan) -> bool:
    """Only a config that does not load is replaced whole."""
    coming = {token.variable: "unset" for token in plan.platform.tokens.values()}
    try:
        config = parse_config(_text(path), path, coming)
    except InvalidInput as error:
        note(f"! The config does not load, so nothing can be added to it. {error}")
        allow_replacing(str(path), plan.force)
        return False
    if plan.platform.name in config.platforms:
        allow_replacing(f"the {plan.platform.title} set-up in {path}", plan.force)
    return True


def _database_in_use(path: Path) -> str | None:
    """What was asked before there was any config must still be there afterwards."""
    url = load_config(None).database
    first = path == user_config_path() and not path.with_name("askgate.db").exists()
    return url if first and Path(url.removeprefix("sqlite:///")).exists() else None


def _warn(path: Path, env_file: Path) -> None:
    if files.could_be_committed(env_file):
        note(f"! Git does not ignore {env_file}. Add .env and askgate.db* to .gitignore.")
    if path not in (find_config(), find_config(trust_cwd=False)):
        note(f"! To use this config, export ASKGATE_CONFIG={path}")
    elif path != find_config():
        note(f"! In this folder, commands read ./{NAME} instead.")
    elif path != find_config(trust_cwd=False):
        note(f"! For other folders, MCP and hooks, export ASKGATE_CONFIG={path}")
    if os.environ.get("ASKGATE_URL"):
        note("! ASKGATE_URL is set, so commands use that server. Unset it to use this config.")
