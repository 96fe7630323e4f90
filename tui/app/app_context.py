"""What every screen shares: the games, the settings and the colours."""

from typing import TYPE_CHECKING, Any, cast

from msgspec.structs import replace
from textual.message_pump import MessagePump

from domain.catalogue import GAMES
from domain.engine.new_game import Request
from domain.message import Message, label
from parlour.services import named_tables, play
from parlour.services.library import GameStore
from parlour.services.settings import (
    Choices,
    Settings,
    load_settings,
    save_settings,
)
from parlour.session.seat import SeatsHere
from tui.app.drawing.colours import COLOURLESS, DARK, LIGHT, SIXTEEN

if TYPE_CHECKING:
    from parlour.net.sitting import Sitting
    from tui.app.app import ParlourApp

_SLOWNESS = {"slow": 1.7, "normal": 1.0, "fast": 0.4}
_OWNER = ""
"""Stands for the name in the settings, which may change."""


class AppContext:
    def __init__(
        self,
        store: GameStore,
        settings: Settings,
        colours: int = 2**24,
        has_unicode: bool = True,
    ) -> None:
        """`colours` is how many the terminal has: 0 under `NO_COLOR`."""
        self.store, self.colours, self.has_unicode = store, colours, has_unicode
        self._sitting: Sitting | None = None
        self.adopt(settings)

    def paced(self, seconds: float) -> float:
        return seconds * _SLOWNESS[self.settings.pace]

    def adopt(self, settings: Settings) -> None:
        inks = LIGHT if settings.theme == "light" else DARK
        inks = SIXTEEN if self.colours <= 16 else inks
        inks = inks.in_four_colours() if settings.four_colour else inks
        self.settings = settings
        self.inks = inks if self.colours else COLOURLESS

    def keep(self, **changes: Any) -> None:
        """They hold for this run even if saving them raises."""
        self.adopt(replace(self.settings, **changes))
        on_disk = load_settings()[0]  # A shell may have changed these two.
        kept = {"tables": on_disk.tables, "bots": on_disk.bots}
        save_settings(replace(self.settings, **kept))

    def last_choices(self, game: str) -> Choices:
        last = self.settings.games.get(game, Choices())
        players = (p or self.settings.name for p in last.players or [_OWNER])
        return replace(last, players=tuple(players))

    def last_table(self, game: str) -> Message:
        """The game's title, and the name that its last rules have, if any."""
        spec, last = GAMES[game], self.last_choices(game)
        if (name := named_tables.name_for(spec, last.options)) is None:
            return spec.title
        return label("{game} ({table})", game=spec.title, table=name)

    def keep_choices(self, game: str, chosen: Choices) -> None:
        name, games = self.settings.name, self.settings.games
        players = tuple(_OWNER if p == name else p for p in chosen.players)
        self.keep(games=games | {game: replace(chosen, players=players)})

    def start(self, request: Request) -> SeatsHere:
        return play.start(self.store, request).seats_here(sets_pace=True)

    def sit_at(self, sitting: "Sitting | None") -> None:
        """Leaves the remote table before it, if there was one."""
        before, self._sitting = self._sitting, sitting
        if before and before is not sitting:
            before.close()


def context_of(node: MessagePump) -> AppContext:
    return cast("ParlourApp", node.app).context
