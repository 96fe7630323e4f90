"""What one viewer knows of a game. Bots and screens get nothing else."""

import msgspec

from domain.engine.events import Viewer
from domain.games.scrabble.grid import Grid
from domain.games.scrabble.laying import Field


class Turn(msgspec.Struct, frozen=True):
    """A line of the score sheet: a turn, or an adjustment."""

    seat: int
    text: str
    """Such as `8D RETAINS`, `exchange 3`, `pass` or `out EGO`."""
    points: int
    total: int
    miscounted: bool = False


class View(msgspec.Struct, frozen=True):
    viewer: Viewer
    to_move: int | None
    """None once the game is over."""
    grid: Grid
    racks: tuple[str | None, ...]
    """Sorted, or None if hidden. A transcribed rack may lack tiles."""
    rack_sizes: tuple[int, ...]
    bag_count: int
    unseen: str
    """Sorted: every tile that is not on the board or on a known rack."""
    scores: tuple[int, ...]
    last_play: tuple[Field, ...] = ()
    """The `(x, y)` of the tiles that the latest play laid."""
    sheet: tuple[Turn, ...] = ()
    scoreless: int = 0
    """Turns in a row."""
    transcribed: bool = False

    @property
    def rack(self) -> str:
        """The tiles of the seat to move, as far as the viewer knows them."""
        return "" if self.to_move is None else self.racks[self.to_move] or ""
