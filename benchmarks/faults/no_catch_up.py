"""The askgate command with one safeguard removed: it confirms a gate without catching up."""

from unittest.mock import patch

from askgate.__main__ import main
from askgate.core.rules import confirming

if __name__ == "__main__":
    with patch.object(confirming, "_could_miss_something", lambda turn, votes: False):
        main()
