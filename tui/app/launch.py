"""Starting the app on one of its screens."""

import asyncio
import io
import locale
import os
import sys
from contextlib import suppress
from functools import partial
from typing import Any

from rich.console import Console

from domain.engine.events import Viewer
from parlour.api.game import Game
from storage.log import Log
from storage.settings import load_settings
from storage.signals import Stopped, on_stop
from tui.app.app import ParlourApp
from tui.app.house import House
from tui.app.requests import GoBack, OpenReplay, OpenTable

# A thinking bot must hand the interpreter back long before a frame is due.
SWITCH_INTERVAL = 0.0005


def run_lobby(log: Log) -> None:
    _run(log, GoBack())


def run_table(log: Log, game: Game) -> None:
    _run(log, OpenTable(game))


def run_replay(log: Log, game_id: str, viewer: Viewer | None) -> None:
    _run(log, OpenReplay(game_id, viewer))


def _run(log: Log, first: GoBack | OpenTable | OpenReplay) -> None:
    """A crash or a signal is raised once the terminal has been restored."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    settings, warning = load_settings()
    house = House(log, settings, _colours(), _has_unicode())
    app = ParlourApp(house, first, warning)
    if sys.platform != "win32":
        terminal = io.BufferedWriter(_Terminal(2, "w", closefd=False))
        drawn_on = io.TextIOWrapper(terminal, sys.stderr.encoding, "replace")
        sys.__stderr__ = drawn_on  # type: ignore[misc]
    with on_stop(partial(_stop, app)):
        app.run()
    if app.crash is not None:
        raise app.crash


def _stop(app: ParlourApp, stop: Stopped) -> None:
    """The app leaves as on Ctrl+Q, so no move is cut in half."""
    app.crash = stop
    try:
        asyncio.get_running_loop().call_soon_threadsafe(app.exit)
    except RuntimeError:  # It has not started yet, or is over.
        raise stop from None


class _Terminal(io.FileIO):
    """Once a write to a closed terminal has failed, Textual waits for ever."""

    def write(self, data: Any) -> int:
        with suppress(OSError):
            return super().write(data)
        return len(data)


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
