"""One thin package per platform. Internal: not covered by the compatibility promise."""

from askgate.bots.slack.platform import SLACK
from askgate.bots.telegram.platform import TELEGRAM
from askgate.core.platform import register

register(SLACK)
register(TELEGRAM)
