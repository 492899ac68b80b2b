"""A short name for an agent session. It follows from the session's id, so nothing is stored."""

from askgate.core.codec import digest

_FIRST = (
    "amber azure bold brave brisk calm civil clear coral crisp dusky eager early fair fleet fond "
    "frank fresh glad grand green hardy hazel icy ivory jade jolly keen kind lively lucid lunar "
    "merry mild misty neat nimble noble olive pale plain proud quick quiet rapid rosy ruby rusty "
    "sandy shy sleek snowy solar spry steady sunny swift tall tidy vivid warm wild wise young"
)
_SECOND = (
    "badger bat bear beaver bee bison camel cat colt crab crane crow deer dingo dove duck eagle "
    "eel elk falcon ferret finch fox frog gecko goat goose gull hare hawk heron ibis koala lark "
    "lemur lion llama lynx mole moose moth newt orca otter owl panda puma quail raven robin seal "
    "shark sloth snail stork swan tapir tiger toad trout whale wolf wren yak"
)


def session_name(session: str) -> str:
    """One of 4,096, such as `calm-otter`."""
    first, second = bytes.fromhex(digest(session))[:2]
    return f"{_FIRST.split()[first % 64]}-{_SECOND.split()[second % 64]}"
