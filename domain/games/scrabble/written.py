"""The moves of a transcribed game: lines of a score sheet, as written.

    play 8D WINDY +32 32 rack DINNVWY next AEJNOSV

The points and the running total follow what was done. `rack` is what the line
says the player held, and `next` what the record shows them holding afterwards.
Either is left out where it is not known.
"""

import re

import msgspec

from domain.errors import IllegalMove, MistypedMove, quoted
from domain.games.scrabble.commands import Exchange, Pass
from domain.games.scrabble.grid import Grid, Placement, read_square
from domain.games.scrabble.laying import laid_by, placement_of
from domain.games.scrabble.racks import read_tiles
from domain.games.scrabble.tiles import RACK_SIZE, TileSet

WITHDRAW, CHALLENGE, OVERTIME = "withdraw", "challenge", "overtime"
OUT, LEFT = "out", "left"

_LINE = re.compile(
    r"(?P<action>.+?) (?P<points>[+-][0-9]{1,6}) (?P<total>-?[0-9]{1,6})"
    r"(?: rack (?P<rack>\S+))?(?: next (?P<next>\S+))?"
)


class HiddenExchange(msgspec.Struct, frozen=True):
    count: int

    def __str__(self) -> str:
        return f"exchange {self.count}"


class Adjustment(msgspec.Struct, frozen=True):
    """A line that is nobody's turn."""

    kind: str
    tiles: str = ""
    """Those unplayed, for `OUT` and `LEFT`."""

    def __str__(self) -> str:
        return f"{self.kind} {self.tiles}".strip()


Action = Placement | Exchange | HiddenExchange | Pass | Adjustment


class Written(msgspec.Struct, frozen=True):
    action: Action
    points: int
    total: int
    rack: str = ""
    next_rack: str = ""

    def __str__(self) -> str:
        figures = f"{self.points:+} {self.total}"
        return (
            f"{self.action} {figures}{spelt_racks(self.rack, self.next_rack)}"
        )


def spelt_racks(rack: str, next_rack: str) -> str:
    return f" rack {rack}" * bool(rack) + f" next {next_rack}" * bool(next_rack)


def is_written(text: str) -> bool:
    return _LINE.fullmatch(text) is not None


def read_written(text: str, grid: Grid, tiles: TileSet) -> Written:
    line = _LINE.fullmatch(text)
    if line is None:
        raise not_a_line(text)
    return Written(
        _read_action(line["action"], grid, tiles),
        int(line["points"]),
        int(line["total"]),
        read_rack(line["rack"] or "", tiles),
        read_rack(line["next"] or "", tiles),
    )


def read_rack(text: str, tiles: TileSet) -> str:
    rack = read_tiles(text, tiles)
    if len(rack) > RACK_SIZE:
        raise IllegalMove(
            f"A rack holds {RACK_SIZE} tiles at most, and {quoted(text)} is "
            f"{len(rack)}."
        )
    return rack


def overheard(move: str) -> str:
    """A logged move, played or transcribed, without the tiles it names."""
    public = (
        re.sub(r" (rack|next) \S+", "", move) if _LINE.match(move) else move
    )
    return re.sub(
        r"^exchange ([^\s0-9]+)", lambda m: f"exchange {len(m[1])}", public
    )


def _read_action(text: str, grid: Grid, tiles: TileSet) -> Action:
    match text.split():
        case ["play", square, word]:
            written = Placement(*read_square(square), word)
            return placement_of(laid_by(written, grid, tiles), grid)
        case ["exchange", count] if re.fullmatch("[0-9]+", count):
            return HiddenExchange(int(count))
        case ["exchange", some]:
            return Exchange(read_rack(some, tiles))
        case ["pass"]:
            return Pass()
        case [kind] if kind in (WITHDRAW, CHALLENGE, OVERTIME, OUT, LEFT):
            return Adjustment(kind)
        case [kind, some] if kind in (OUT, LEFT):
            return Adjustment(kind, read_rack(some, tiles))
    raise not_a_line(text)


def not_a_line(text: str) -> MistypedMove:
    return MistypedMove(
        f"{quoted(text)} is not a line of a score sheet, and this game was "
        "played elsewhere."
    )
