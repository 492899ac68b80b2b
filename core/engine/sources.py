"""Ask the source of a live group who is in it. This is slow, so no transaction may be open."""

import threading
from collections.abc import Collection
from dataclasses import replace

from askgate.core.bot import DeliveryError, TokenRejected
from askgate.core.config.files import load_config
from askgate.core.errors import AskgateError
from askgate.core.model.config import Config
from askgate.core.model.groups import CALENDAR, Roster, Source
from askgate.core.platform import PLATFORMS, Directory
from askgate.core.secrets import redact


class Sources:
    def __init__(self) -> None:
        self.stop = threading.Event()
        self._directories: dict[object, Directory] = {}  # By the settings that each was made from.

    def read(
        self, config: Config, source: Source, last: Roster, now: float, voters: Collection[str] = ()
    ) -> Roster:
        """After a failure it is the `last` one, with the problem."""
        try:
            if source.kind == CALENDAR:
                from askgate.core.calendars.reading import read_calendar

                found = read_calendar(source.address, last, now, self.stop)
            else:
                found = self._from_platform(config, source, last, now, voters)
        except (AskgateError, DeliveryError) as error:
            return replace(last, problem=redact(str(error)))
        except (LookupError, TypeError, AttributeError) as error:
            return replace(last, problem=f"Its answer makes no sense ({type(error).__name__}).")
        return replace(found, read_at=now)

    def _from_platform(
        self, config: Config, source: Source, last: Roster, now: float, voters: Collection[str]
    ) -> Roster:
        settings, make = config.platforms[source.kind], PLATFORMS[source.kind].make_directory
        assert make is not None
        known = self._directories.get(settings)
        directory = known or self._directories.setdefault(settings, make(settings))
        try:
            return directory.read(source.address, last, now, voters)
        except TokenRejected:  # A new one in `.env` leaves the config's own file as it was.
            renewed = load_config(config.path).platforms.get(source.kind)
            if renewed in (None, settings):
                raise
        directory = self._directories[settings] = make(renewed)
        return directory.read(source.address, last, now, voters)
