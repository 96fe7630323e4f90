"""Starting the app on one of its screens."""

import asyncio
import io
import locale
import os
import sys
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from rich.console import Console

from domain.engine.events import Viewer
from parlour.services.library import GameStore
from parlour.services.settings import load_settings
from parlour.session.seat import SeatsHere
from tui.app.app import Opening, ParlourApp
from tui.app.app_context import AppContext
from tui.app.base_screen import (
    GoBack,
    OpenAnalysis,
    OpenClub,
    OpenRecording,
    OpenRemote,
    OpenReplay,
    OpenTable,
    OpenTraining,
)
from tui.signals import Stopped, on_stop

if TYPE_CHECKING:
    from parlour.net.invitation import Invitation
    from parlour.net.sitting import Sitting
    from parlour.services.analysis import Study
    from parlour.services.training.session import TrainingSession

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


def run_lobby(store: GameStore) -> None:
    _run(store, GoBack())


def run_table(store: GameStore, seats: SeatsHere) -> None:
    _run(store, OpenTable(seats))


def run_remote(store: GameStore, sitting: "Sitting") -> None:
    _run(store, OpenRemote(sitting))


def run_club(store: GameStore, club: "Invitation", name: str | None) -> None:
    _run(store, OpenClub(club, name))


def run_replay(
    store: GameStore,
    game_id: str,
    viewer: Viewer | None,
    deal: int | None = None,
) -> None:
    _run(store, OpenReplay(game_id, viewer, deal=deal))


def run_recording(store: GameStore, game_id: str) -> None:
    _run(store, OpenRecording(game_id))


def run_analysis(store: GameStore, study: "Study") -> None:
    _run(store, OpenAnalysis(study))


def run_training(store: GameStore, session: "TrainingSession") -> None:
    _run(store, OpenTraining(session))


def _run(store: GameStore, first: Opening) -> None:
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
