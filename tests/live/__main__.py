"""`make test-live`."""

import os
import sys

from tests.live.suite import Terminal, main

try:
    sys.exit(main(os.environ, Terminal()))
except KeyboardInterrupt:
    sys.exit(130)
