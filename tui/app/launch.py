"""Starting the app on one of its screens."""

import asyncio
import io
import locale
import os
import sys
from contextlib import suppress
from functools import partial

from rich.console import Console

from parlour.services.library import GameStore
from parlour.services.settings import load_settings
from tui.app.app import ParlourApp
from tui.app.app_context import AppContext
from tui.app.openings import Opening
from tui.signals import Stopped, on_stop

# A thinking bot must hand the interpreter back long before a frame is due.
SWITCH_INTERVAL = 0.0005

if sys.platform != "win32":
    from textual.drivers.linux_driver import LinuxDriver

    class _Driver(LinuxDriver):
        def write(self, data: str) -> None:
            """Textual's own writer waits for ever on a closed terminal."""
            rest = data.encode(locale.getencoding(), "replace")
            with suppress(OSError):
                while rest:
                    rest = rest[os.write(2, rest) :]


def run_app(store: GameStore, first: Opening) -> None:
    """A crash or a signal is raised once the terminal has been restored."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    settings, warning = load_settings()
    context = AppContext(store, settings, _colours(), _has_unicode())
    app, unprinted = ParlourApp(context, first, warning), io.StringIO()
    app.error_console = Console(file=unprinted)
    if sys.platform != "win32":
        app.driver_class = _Driver
    with on_stop(partial(_stop, app)):
        app.run()
    if app.crash or app.return_code:
        raise app.crash or RuntimeError(unprinted.getvalue())


def _stop(app: ParlourApp, stop: Stopped) -> None:
    """The app leaves as on Ctrl+Q, so no move is cut in half."""
    app.crash = stop
    try:
        asyncio.get_running_loop().call_soon_threadsafe(app.exit)
    except RuntimeError:  # It has not started yet, or is over.
        raise stop from None


def _colours() -> int:
    if os.environ.get("NO_COLOR"):
        return 0
    # Textual takes even an empty NO_COLOR for a wish, against the standard.
    os.environ.pop("NO_COLOR", None)
    system = Console(force_terminal=True, legacy_windows=False).color_system
    return 16 if system in ("standard", "windows") else 2**24


def _has_unicode() -> bool:
    """Windows' console is Unicode whatever its code page."""
    encoding = locale.getencoding().lower().replace("-", "")
    return sys.platform == "win32" or encoding == "utf8"
