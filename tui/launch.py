"""Starting the app on one of its screens."""

import locale
import os
import sys

from rich.console import Console

from domain.play.game import Game
from domain.play.viewers import Viewer
from storage.log import Log
from storage.settings import load_settings
from tui.app import ParlourApp
from tui.house import House
from tui.requests import GoBack, OpenReplay, OpenTable

# A thinking bot must hand the interpreter back long before a frame is due.
SWITCH_INTERVAL = 0.0005


def run_lobby(log: Log) -> None:
    _run(log, GoBack())


def run_table(log: Log, game: Game) -> None:
    _run(log, OpenTable(game))


def run_replay(log: Log, game_id: str, viewer: Viewer | None) -> None:
    _run(log, OpenReplay(game_id, viewer))


def _run(log: Log, first: GoBack | OpenTable | OpenReplay) -> None:
    """A crash is raised again once the terminal has been restored."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    settings, warning = load_settings()
    house = House(log, settings, _colours(), _has_unicode())
    app = ParlourApp(house, first, warning)
    app.run()
    if app.crash is not None:
        raise app.crash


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
