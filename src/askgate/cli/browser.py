"""Open a page that this process is about to serve."""

import os
import sys
import threading


def open_browser(url: str) -> None:
    import webbrowser

    # With no display, Python would start a text browser over this terminal.
    if sys.platform != "linux" or os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"}:
        # In a thread, since some browsers return only once they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
