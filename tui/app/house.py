"""What every screen shares: the log, the settings and the look."""

from dataclasses import dataclass
from typing import Protocol, cast

from textual.message_pump import MessagePump

from storage.log import Log
from storage.settings import Settings, save_settings
from tui.app.drawing.look import COLOURLESS, DARK, LIGHT, SIXTEEN, Look

_SLOWNESS = {"slow": 1.7, "normal": 1.0, "fast": 0.4}


@dataclass
class House:
    log: Log
    settings: Settings
    colours: int = 2**24
    """How many the terminal has; 0 under `NO_COLOR`."""
    has_unicode: bool = True

    def __post_init__(self) -> None:
        self.look = self._look()

    def paced(self, seconds: float) -> float:
        return seconds * _SLOWNESS[self.settings.pace]

    def adopt(self, settings: Settings) -> None:
        self.settings = settings
        self.look = self._look()

    def keep(self, settings: Settings) -> None:
        """They hold for this run even if saving them raises."""
        self.adopt(settings)
        save_settings(settings)

    def _look(self) -> Look:
        if not self.colours:
            return COLOURLESS
        look = LIGHT if self.settings.theme == "light" else DARK
        look = SIXTEEN if self.colours <= 16 else look
        return look.in_four_colours() if self.settings.four_colour else look


class _Host(Protocol):
    house: House


def house_of(node: MessagePump) -> House:
    return cast(_Host, node.app).house
