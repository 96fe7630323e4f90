"""What one viewer knows of a game. Bots and screens get nothing else."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from domain.engine.contracts import BaseView
from domain.engine.events import Viewer
from domain.games.scrabble.grid import Field, Grid
from domain.games.scrabble.tiles import TileSet, without
from domain.message import Message, label, verbatim

_KINDS = {
    "tiles-exchanged": label("exchange"),
    "passed": label("pass"),
    "play-withdrawn": label("withdrawn"),
    "challenge-failed": label("challenge"),
    "turn-lost": label("lost turn"),
    "ran-over-time": label("overtime"),
    "went-out": label("out"),
    "left-with-tiles": label("left"),
}


class Turn(msgspec.Struct, frozen=True, gc=False):
    """A line of the score sheet: a turn, or an adjustment."""

    seat: int
    kind: str
    """The stored name of its event, such as `word-played`."""
    detail: str
    """A square and a word, or tiles, or a count of hidden tiles, or empty."""
    points: int
    total: int
    miscounted: bool = False

    @property
    def text(self) -> Message:
        """Such as `8D RETAINS`, `exchange 3`, `pass` or `out EGO`."""
        if not self.detail:
            return _KINDS[self.kind]
        if self.kind == "word-played":
            return verbatim(self.detail)
        return label("{kind} {it}", kind=_KINDS[self.kind], it=self.detail)


class View(BaseView, frozen=True):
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
    may_challenge: bool = False
    """The latest play is open to a challenge, be it true or false."""

    @property
    def awaits_verdict(self) -> bool:
        """A play has gone out, and must be challenged or let stand."""
        return self.may_challenge and not all(self.rack_sizes)

    @property
    def rack(self) -> str:
        """The tiles of the seat to move, as far as the viewer knows them."""
        return "" if self.to_move is None else self.racks[self.to_move] or ""

    def with_rack(self, rack: str, tiles: TileSet) -> "View":
        """The seat to move holds that, and what it held is unseen again."""
        racks = list(self.racks)
        racks[self.to_move or 0] = rack
        unseen = tiles.sort(without(self.unseen + self.rack, rack))
        return replace(self, racks=tuple(racks), unseen=unseen)

    def held_by(self, seat: int) -> Sequence[str]:
        return list(self.racks[seat] or "")

    @property
    def own_seat(self) -> int:
        """The viewer's, which need not be the seat to move."""
        return (
            self.viewer if isinstance(self.viewer, int) else self.to_move or 0
        )
